"""List the real prompts that count as corrections, for a reader to judge. At most 1% of all may be none."""

import argparse
import json
from pathlib import Path

from skillmem.curate.corrections import correction_in
from skillmem.recall.user_text import user_text


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path, help="JSON lists of prompts")
    prompts = [one for file in parser.parse_args().files for one in json.loads(file.read_text("utf-8"))]
    corrections = [prompt for prompt in prompts if correction_in(user_text(prompt))]
    for prompt in corrections:
        print(" ".join(prompt.split())[:200])
    print(f"\n{len(corrections)} of {len(prompts)} prompts ({len(corrections) / len(prompts):.1%})")


if __name__ == "__main__":
    main()
