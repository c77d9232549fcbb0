"""How often `recall` answers real prompts from other projects, and how often it finds the right note.

It uses the sources that are marked `report`, which play no part in the fitting.
"""

import argparse
import os
from collections import defaultdict
from collections.abc import Iterator, Sequence
from hashlib import sha256
from pathlib import Path
from statistics import mean

from measure import report, sandbox
from recall_corpora import Case, cases, is_gold, labelled, prompts_of

from skillmem.config.locate import locate
from skillmem.recall.pipeline import recall
from skillmem.recall.request import RecallRequest


def own_prompts(corpora: Path) -> Iterator[Case]:
    """Prompts that a project's developers typed, with the project's notes that bear on them."""
    for one in labelled("own-project.jsonl"):
        for prompt in prompts_of(corpora, one["prompts"]):
            if sha256(prompt.encode()).hexdigest().startswith(one["sha256"]):
                yield Case(corpora / "notes" / one["notebook"], prompt, "own project", (*one["gold"],))


def measure(label: str, asked: Sequence[Case], least_hits: float) -> None:
    outcomes: dict[str, dict[str, list[bool]]] = defaultdict(lambda: defaultdict(list))
    for case in asked:
        passages = recall(RecallRequest([locate(case.root)], case.prompt)).passages
        outcome = any(is_gold(passage, case) for passage in passages) if case.gold else bool(passages)
        group = "answerable" if case.gold and case.kind != "own project" else case.kind
        outcomes[group if case.whole else f"{group}, 1 to 7 notes"][case.root.name].append(outcome)
        if group == "answerable" and case.whole:
            outcomes["by form"][case.kind].append(outcome)
    targets = {"real": 0.04, "chat": 0.1, "answerable": least_hits}
    for group, parts in outcomes.items():
        every = [outcome for part in parts.values() for outcome in part]
        detail = ", ".join(f"{name} {sum(part)}/{len(part)}" for name, part in parts.items())
        detail = f"{sum(every)}/{len(every)}" + ("" if "notes" in group else f": {detail}")
        if group in targets:
            report(
                f"{label}: {group}",
                mean(every),
                targets[group],
                at_least=group == "answerable",
                detail=detail,
            )
        else:
            print(f"{label}: {group} {detail}")
    report(f"{label}: real, worst notebook", max(map(mean, outcomes["real"].values())), 0.1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, help="the folder that recall_corpora.py made")
    parser.add_argument("--model", action="append", default=[], help="measure with this model too")
    parser.add_argument("--only", nargs="+", metavar="NOTEBOOK")
    arguments = parser.parse_args()
    corpora = arguments.corpora.resolve()
    asked = [*cases(corpora, "report"), *own_prompts(corpora)]
    asked = [case for case in asked if not arguments.only or case.root.name in arguments.only]
    os.environ.setdefault("HF_HOME", str(Path.home() / ".cache" / "huggingface"))
    with sandbox():
        measure("keywords", asked, 0.87)
        for model in arguments.model:
            from skillmem.recall.semantic.embed import embed

            for root in {case.root for case in asked}:
                embed(locate(root), model, lambda done, total: None)
            measure(model, asked, 0.87)


if __name__ == "__main__":
    main()
