"""Write skillmem/text/traditional.txt from OpenCC's dictionaries.

Run it with `uv run --no-project --with opencc scripts/traditional_table.py`.
"""

from importlib.metadata import version
from pathlib import Path

from opencc import OpenCC

TABLE = Path(__file__).parent.parent / "skillmem" / "text" / "traditional.txt"
HAN = [chr(code) for code in range(0x3400, 0xA000)]
STANDARD, TAIWAN, HONG_KONG = map(OpenCC, ("t2s", "tw2s", "hk2s"))


def simplified(character: str) -> str:
    # The regional tables also rewrite characters of simplified text, such as 么, which GB 2312 lists.
    # 著 is the one of those that traditional text uses often: it stands for 着.
    regional = character == "著" or not character.encode("gb2312", "ignore")
    converters = (STANDARD, TAIWAN, HONG_KONG) if regional else (STANDARD,)
    forms = (converter.convert(character) for converter in converters)
    return next((form for form in forms if form != character and "\u3400" <= form < "\ua000"), character)


def main() -> None:
    # Some results have a simpler form of their own.
    table = {old: new for old in HAN if (new := simplified(simplified(old))) != old}
    lines = (
        f"Written by scripts/traditional_table.py from the dictionaries of OpenCC {version('opencc')},",
        "https://github.com/BYVoid/OpenCC, by Carbo Kuo and contributors, under the Apache License 2.0",
        "(see traditional.LICENSE). Changed: reduced to one simplified form for each single character.",
        "".join(table),
        "".join(table.values()),
    )
    TABLE.write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
