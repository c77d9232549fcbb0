"""Find the lessons to promote, merge, rewrite or retire."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from skillmem.config.settings import Settings
from skillmem.curate.advice import BLANK, Advice, Delivery, Kind
from skillmem.curate.cited import GoneFile
from skillmem.curate.lesson_order import newer_of
from skillmem.detect.sanitize import sanitize
from skillmem.lessons.compare import WORDING, Match, find_matches
from skillmem.lessons.confirmations import confirmed_on, promoted, rank, stale_since
from skillmem.lessons.files import home_of, skill_of
from skillmem.lessons.model import TEXT_FIELDS, Lesson
from skillmem.lessons.query import active_lessons, listed_lessons
from skillmem.lessons.runs import Run, read_runs
from skillmem.lessons.vague import vagueness_of
from skillmem.notebook.notebook import Notebook
from skillmem.text.plural import counted

_RUNS_NAMED = 5


def review_lessons(
    notebook: Notebook, settings: Settings, gone: Iterable[GoneFile] = (), deliveries: Sequence[Delivery] = ()
) -> list[Advice]:
    """Its commands hold no secret."""
    files = (notebook, settings.lessons.files, settings.ignore)
    lessons = active_lessons(*files)
    pairs = [_on_pair(match, notebook, settings.team) for match in find_matches(lessons)]
    found = [*pairs, *_promotions(lessons), *_rewrites(lessons), *map(_on_gone, gone)]
    found += _retirements(listed_lessons(*files), settings.lessons.stale_days)
    advised = {lesson.id for advice in found for lesson in advice.lessons}
    found += _unused([lesson for lesson in lessons if lesson.id not in advised], deliveries)
    found += _overgrown(lessons, settings.lessons.max_lessons)
    found += _idle(read_runs(notebook, settings.lessons.files))
    return found


def _retiring(kind: Kind, message: str, *lessons: Lesson) -> Advice:
    return Advice(kind, message, lessons, (("lesson", "retire", lessons[0].id),))


def _on_pair(match: Match, notebook: Notebook, team: bool) -> Advice:
    lesson, earlier, relation = match
    if relation == "repeat":
        return _on_repeat(*match.kept_and_retired())
    kind: Kind = "merge" if relation == "similar" else "conflict"
    newer = lesson if relation == "switch" else newer_of(lesson, earlier, notebook.root, team)
    if newer is None:
        message = (
            f"{lesson.id} {WORDING[relation]} {earlier.id}, and skillmem cannot tell which is the newer. "
            f"Retire the one that {'the other covers' if kind == 'merge' else 'no longer holds'}."
        )
        return Advice(kind, message, (earlier, lesson), (("lesson", "retire", BLANK),))
    older = earlier if newer is lesson else lesson
    advice = (
        "If it covers that one, retire the older."
        if kind == "merge"
        else "Retire the one that no longer holds."
    )
    found = _retiring(kind, f"{newer.id} {WORDING[relation]} the older {older.id}. {advice}", older, newer)
    return found._replace(alternative=(("lesson", "retire", newer.id),))


def _on_repeat(kept: Lesson, repeat: Lesson) -> Advice:
    steps = [("lesson", "retire", repeat.id, "--reason", f"merged into {kept.id}")]
    if repeat.evidence and repeat.evidence not in (kept.evidence or "") and kept.shape != "row":
        steps.append(
            ("lesson", "confirm", kept.id, "--evidence", " ".join(sanitize(repeat.evidence).split()))
        )
    return Advice("merge", f"{repeat.id} repeats {kept.id}.", (repeat, kept), tuple(steps))


def _promotions(lessons: list[Lesson]) -> Iterator[Advice]:
    for lesson in lessons:
        times = len(confirmed_on(lesson))
        if rank(earned := promoted("low", times)) > rank(lesson.confidence):
            message = f"Confirmed {counted(times, 'time')}, which earns {earned} confidence."
            yield Advice(
                "promote", message, (lesson,), (("lesson", "set", lesson.id, "--confidence", earned),)
            )


def _rewrites(lessons: list[Lesson]) -> Iterator[Advice]:
    for lesson in lessons:
        if lack := vagueness_of(lesson):
            step = ("lesson", "set", lesson.id, "--conclusion", BLANK)
            yield Advice("rewrite", f"The conclusion is vague: {lack}.", (lesson,), (step,))


def _on_gone(gone: GoneFile) -> Advice:
    lesson, cited, now = gone
    if now is None:
        return _retiring("gone", f"It cites {cited}, which has since been deleted.", lesson)
    texts = {name: text for name in TEXT_FIELDS if cited in (text := getattr(lesson, name) or "")}
    options = (
        part for name, text in texts.items() for part in (f"--{name}", sanitize(text).replace(cited, now))
    )
    message = f"It cites {cited}, which has since been renamed to {now}."
    return Advice("gone", message, (lesson,), (("lesson", "set", lesson.id, *options),))


def _retirements(lessons: list[Lesson], stale_days: int) -> Iterator[Advice]:
    for lesson in lessons:
        if lesson.status != "active":
            yield _retiring(
                "retire", f"Marked {lesson.status}, and still in the file that agents read.", lesson
            )
        elif day := stale_since(lesson, stale_days):
            yield _retiring("retire", f"A stale guess: nothing has confirmed it since {day}.", lesson)


def _unused(lessons: list[Lesson], deliveries: Sequence[Delivery]) -> Iterator[Advice]:
    # A conversation starts with the brief whatever its task is, so that shows no use.
    recalled = {name for delivery in deliveries if delivery.event != "start" for name in delivery.lesson_ids}
    prompts = [delivery.time.date() for delivery in deliveries if delivery.event == "prompt"]
    for lesson in lessons:
        days = [day for day in prompts if day >= (lesson.date or day)]
        if days and lesson.id not in recalled:
            message = (
                f"Never recalled, in {counted(len(days), 'prompt')} that recall answered since {min(days)}."
            )
            yield _retiring("unused", message, lesson)


def _overgrown(lessons: list[Lesson], limit: int) -> Iterator[Advice]:
    for path, count in Counter(home_of(lesson.path) for lesson in lessons).items():
        if count > limit:
            message = f"{path} holds {count} active lessons, over the limit of {limit}."
            yield Advice("prune", message, (), (("lesson", "list", "--status", "active"),))


def _idle(runs: list[Run]) -> Iterator[Advice]:
    for path in sorted({run.path for run in runs}):
        logged = [run for run in runs if run.path == path]
        named = (f"{run.time.date()}{run.task and f' ({run.task})'}" for run in logged[-_RUNS_NAMED:])
        skill = skill_of(path)
        message = (
            f"{counted(len(logged), 'run')}{f' of {skill}' if skill else ''} produced nothing new"
            f"{', the latest on' if len(logged) > _RUNS_NAMED else ':'} {', '.join(named)}."
        )
        yield Advice("runs", message, (), (("show", logged[-1].file),))
