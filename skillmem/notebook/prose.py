"""Tell from the words around a citation whether it is an example, or is known to be gone."""

import re
from bisect import bisect
from itertools import takewhile
from posixpath import splitext
from string import ascii_letters, digits

from skillmem.notebook.citations import normal_path
from skillmem.notebook.paths import name_of
from skillmem.text.lines import BOM

_REACH = 400
_LIST_REACH = 4000
_FENCE = re.compile(
    r"\n[ \t>]*+(?:[-*+] |\d+\. )?(`{3,}+(?![^\n]*`)|~{3,}+).*?(?:\n[ \t>]*+\1|\Z)",
    re.S,
)
_ITEM = re.compile(r"\s*$|\s*(?:[-*+] |\d+[.)] |\|)|  ")
_BLOCK_END = re.compile(r"\n(?=[ \t>]*+(?:\r?\n|[-*+] |\d+[.)] |[|#]))")
# A sentence that starts with "It" or "That" goes on about the same thing.
_SENTENCE_END = re.compile(
    rf"{_BLOCK_END.pattern}|(?:[.!?](?<!e\.g\.)(?<!i\.e\.)\s++|。)(?!(?:It|That|They)\b|它|该)"
)
_NAME = re.compile(r"`[^`\n]*`|(?<![\w./-])[\w-]*+[./][\w./-]*\w", re.ASCII)
_EXAMPLE = re.compile(r"\be\.g\.|(?<![\w./-])examples?(?![\w/-])|\bsuch as\b|例如|比如|示例", re.I)
# Outside code, a name such as CLAUDE.md stands for a kind of file.
_KIND = re.compile(r"(?<!`)[A-Z]+\.md")
_GONE = re.compile(
    r"\b(?:deleted|removed|retired|renamed|moved|migrated|replaced|supersede[ds]|dropped|archived|decommissioned"
    r"|merged from|(?:is|are|now) (?:gone|absent)|no longer|former(?:ly)?|previously|originally|historical"
    r"|ha(?:s|ve) since|used to (?:be|live)|was (?:named|called)|(?:not|\w+n't) (?:exist|contain))\b"
    r"|已[删刪移]|被[删刪]|改名|更名|重命名|不再|不存在|[删刪]掉?了|[删刪移]除(?=[;；。,，)）])|退役|已(?:过时|废弃|下线)|之前[使用在是叫]",
    re.I | re.ASCII,
)
_OUTPUT = re.compile(
    r"(?:\b(?:generate[ds]|builds|outputs|emits)(?: the| an?| to)? |生成的? ?)[`*]*\Z", re.I | re.ASCII
)
_REMOVAL = re.compile(
    r"\b(?:delet|remov|decommission|deprecat)(?:e|ed|als?|ions?)?\b|[删刪移]除", re.I | re.ASCII
)
_DEAD = re.compile(
    r"\b(?:unused|dead(?: |/\w+ )(?:code|modules?)|(?:zero|no) (?:usages?|callers?))\b|死代码|未使用",
    re.I | re.ASCII,
)
_REMOVING_NAMES = re.compile(
    r"(?:\b(?:remove|delete)|[删刪移]除)(?: the)? ?(?:`[^`\n]++`(?:[,/+、 ]|and|or)*+)*+\Z", re.I
)
_HEADING = re.compile(r"^\ufeff?#+ [^\r\n]*", re.MULTILINE)
_PATH = r"`?(?<![\w./-])[\w-]*+[./][\w./-]*+`?"
_PATH_CHARACTERS = f"{ascii_letters}{digits}_./-"
_EARLIER_PATHS = re.compile(rf"(?:{_PATH}(?:[,、]?\s*+(?:and |or )?))++\Z", re.ASCII)
_VERB = r"(?:delet|remov|renam)(?:e[ds]?|ing)|replaces|supersedes|move|rm|not (?:have|create)"
# In "remove the timeout from `a.py`", the preposition shows that the file stays.
_ADJECTIVE = r"(?!(?:from|in|inside|within|into|to|of|on|at|for|with|by|per|via|under|and|see)\b)[\w'-]++"
_REMOVING = re.compile(
    rf"(?:\b(?:{_VERB}|no)\b(?: the| an?| or \w+|[ \w]*files?)?|[删刪]除)[ :：*)]*\Z"
    rf"|\b(?:{_VERB})(?: {_ADJECTIVE}){{1,2}} \Z",
    re.I,
)
# What follows a path: an order with no other object, or an arrow to another path.
_REMOVED_AFTER = re.compile(
    r"[`* ]*+(?:[(:–—-]++[ *]*+(?:delete|remove)\b\**+(?: (?:it|after|once|when)\b|\s*+(?:[).,;]|$))"
    r"|(?:→|-+>|=>|\(now\b)[ *]*+`?[\w-]*+[./][\w/])",
    re.I | re.ASCII,
)
_TO_MOVE = re.compile(
    r"\b(?:(?:mov|renam|relocat|promot)(?:e|ing|ion)|be (?:mov|renam|relocat|promot)ed|belongs? (?:in|under)"
    r"|(?:migrat|extract)(?:e|ing)?\b.*\b(?:in)?to|misplaced|wrong (?:place|location|folder|directory))\b"
    r"|(?<![已经被])(?:(?<![迁遷转])[移迁遷挪搬]|[迁遷转]移)[到至入出往动動](?!了)|[应應][该該]?放",
    re.I | re.ASCII,
)
_AFTER_CD = re.compile(r"\bcd \S+ *(?:&&|;)[^`]*\Z")
_OLD_LABEL = re.compile(
    r"[\s#*>+-]*+(?:old|before|from|was|legacy|wrong|bad|incorrect|❌|旧|舊|原|之前|错误|(?:修改|重构|迁移)前)"
    r"(?: ?(?:path|location|name|file|layout|structure|路径|位置|文件)s?)?[ *]*+(?:[:：(（`]|$)",
    re.I,
)


class Prose:
    def __init__(self, text: str) -> None:
        self._text = text
        self._examples = [
            edge for found in _FENCE.finditer(f"\n{text.removeprefix(BOM)}") for edge in found.span()
        ]

    def in_code_block(self, at: int) -> bool:
        return bisect(self._examples, at) % 2 == 1

    def is_example(self, at: int) -> bool:
        return bool(_KIND.match(self._text, at) or _EXAMPLE.search(self._sentence(at)[0]))

    def is_output(self, at: int) -> bool:
        """Whether a path is said to be generated. Such a file need not be in git."""
        return bool(_OUTPUT.search(self._text, max(at - 40, 0), at))

    def renames(self, path: str, now: str | None) -> bool:
        """Whether an arrow leads from the file's bare name to its new one."""
        old, new = (re.escape(name_of(each.rstrip("/"))) for each in (path, now or path))
        return bool(re.search(rf"(?<![\w./-]){old}[`* ]*+(?:→|-+>|=>)[`* ]*+{new}", self._text, re.ASCII))

    def mentions_removal(self, at: int, end: int) -> bool:
        """Whether the sentence tells of a removal, or what stands above its list or table does."""
        before, after = self._sentence(at)
        is_struck = self._around(at, _BLOCK_END)[0].count("~~") % 2 == 1
        if (
            is_struck
            or _is_removed(before, after[end - at :])
            or _GONE.search(_NAME.sub(" ", before + after))
        ):
            return True
        above = self._text[max(at - _LIST_REACH, 0) : at].splitlines()
        if not above or not _ITEM.match(above[-1]):
            return False
        lead = next((line for line in reversed(above) if not _ITEM.match(line)), "")
        headings = [found[0] for found in _HEADING.finditer(self._text, 0, at)]
        # A title may be a lesson's advice, such as "Delete the cache first", so it counts only for a table.
        is_row = above[-1].lstrip().startswith("|")
        labels = [*headings[1:][-1:], *([*headings[:1], before + after] if is_row else ())]
        labels += [] if lead in headings[:1] else [lead]
        return bool(_GONE.search(_NAME.sub(" ", lead)) or _REMOVAL.search(_NAME.sub(" ", " ".join(labels))))

    def removes(self, path: str) -> bool:
        """Whether any sentence deletes the path, which it may shorten or give as a link's label.

        This is stricter than `mentions_removal`, because a short name turns up in many more sentences.
        """
        name = re.escape(name_of(path.rstrip("/"))) + "/" * path.endswith("/")
        for found in re.finditer(rf"{name}(?![\w/*-]|\.\w)", self._text):
            before, after = self._sentence(found.start())
            lead = before.rstrip(_PATH_CHARACTERS)
            written = f"/{normal_path(before[len(lead) :])}{found[0]}"
            is_same = f"/{path}".endswith(written) or ("/" in path and written.endswith(f"/{path}"))
            is_deleted = _REMOVAL.search(before + after) and _is_removed(lead, after[len(found[0]) :])
            if (
                is_same
                and is_deleted
                and not (self.is_example(found.start()) or self.in_code_block(found.start()))
            ):
                return True
        return False

    def calls_dead(self, at: int) -> bool:
        """Whether the sentence, or the heading above, marks a name as dead code or orders its removal."""
        headings = [found[0] for found in _HEADING.finditer(self._text, 0, at)]
        before, after = self._sentence(at)
        is_dead = _DEAD.search(_NAME.sub(" ", f"{before}{after} {headings[-1] if headings else ''}"))
        return bool(is_dead or _REMOVING_NAMES.search(before.removesuffix("`")))

    def mentions_new_name(self, at: int, path: str, now: str | None) -> bool:
        """Whether the paragraph gives the new name, or the folder that a module was split into.

        Git misses a move that came with a rewrite, so the same name in a table's next cell counts too.
        """
        before, after = self._around(at, _BLOCK_END)
        paragraph, name = before + after, name_of(path)
        stem, extension = splitext(name)
        is_split = extension and re.search(rf"(?<![\w.-]){re.escape(stem)}/(?![\w.-])", paragraph)
        is_moved = name and re.match(rf"[^\s|]++ *\|[ `]*[^\s|]*/{re.escape(name)}(?![\w.-])", after)
        is_named = now and re.search(
            rf"(?<![\w/-]){re.escape(now.rstrip('/'))}(?![\w-]|\.\w)", paragraph, re.ASCII
        )
        return bool(is_split or is_moved or (is_named and not path.startswith(is_named[0] + "/")))

    def means_old_place(self, at: int, path: str) -> bool:
        """Whether a renamed path is cited for where it was, so that its new name would make the text false.

        That is so under a label such as "Before", in a command that has changed its folder, and in a note
        that plans to move the file or its folder.
        """
        labels = self._labels(at)
        if any(map(_OLD_LABEL.match, labels)) or _AFTER_CD.search(labels[0]):
            return True
        folder, _, name = path.rstrip("/").rpartition("/")
        names = "|".join(map(re.escape, filter(None, (folder, name))))
        mentions = re.finditer(rf"(?<![\w-])(?:{names})/?+(?![\w-]|\.\w)", self._text, re.ASCII)
        sentences = ("".join(self._sentence(each)) for each in (at, *(found.start() for found in mentions)))
        return any(_TO_MOVE.search(_NAME.sub(" ", each)) for each in sentences)

    def is_about_name(self, at: int, path: str, now: str) -> bool:
        """Whether the old name itself matters: its paragraph has the new one, or a number that it lost."""
        old, new = (name_of(normal_path(each).rstrip("/")).partition(".")[0] for each in (path, now))
        if not re.search(r"[/\\.]", path):  # A folder's bare name is as often the name of what it holds.
            return True
        if not new or old == new:
            return False
        rest = "".join(self._around(at, _BLOCK_END)).replace(path, "")
        lost = set(re.findall(r"\d+", old)) - set(re.findall(r"\d+", new))
        is_known = re.search(rf"(?<![\w.-]){re.escape(new)}\.\w", rest, re.ASCII)
        return bool(is_known or lost.intersection(re.findall(r"\d\d+", rest)))

    def _labels(self, at: int) -> list[str]:
        """The start of the line, the heading above, what leads its list, and its column's head in a table."""
        *above, line = self._text[:at].split("\n")
        above = [each.strip("\r\ufeff") for each in reversed(above)]
        labels = [line, next((each for each in above if each.startswith("#")), "")]
        labels.append(
            next((each for each in above if not _ITEM.match(each)), "") if _ITEM.match(line) else ""
        )
        if rows := list(takewhile(lambda each: "|" in each, above)):
            labels += rows[-1].split("|")[line.count("|") :][:1]
        return labels

    def _sentence(self, at: int) -> tuple[str, str]:
        return self._around(at, _SENTENCE_END)

    def _around(self, at: int, end: re.Pattern[str]) -> tuple[str, str]:
        return end.split(self._text[max(at - _REACH, 0) : at])[-1], end.split(self._text[at : at + _REACH])[0]


def _is_removed(before: str, after: str) -> bool:
    """Whether the path between the two texts, alone or in a list, is what gets deleted or moved."""
    lead = _EARLIER_PATHS.sub("", before.removesuffix("`").removesuffix("["))
    return bool(_REMOVING.search(lead[-50:]) or _REMOVED_AFTER.match(after))
