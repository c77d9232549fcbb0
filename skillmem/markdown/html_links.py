"""Set the URL of each link and image in rendered HTML. Every destination on a page goes through here."""

import re
from collections.abc import Callable
from html import escape, unescape
from typing import NamedTuple

LINK_SCHEMES = ("http", "https", "mailto", "tel", "xmpp", "ftp", "irc", "ircs")
# The renderer and the sanitiser both write every attribute as name="value", with `<`, `>` and `"` escaped.
_TAG = re.compile(r'<(a|img|source|input|/a)((?: [\w-]+="[^"]*")*)>')
_ATTRIBUTE = re.compile(r' ([\w-]+)="([^"]*)"')
_CANDIDATE = re.compile(r"([^\s,](?:\S*[^\s,])?)(\s+[\d.]+[wx])?")


class Address(NamedTuple):
    url: str = ""
    """Empty when there is nothing to open."""
    embeddable: bool = False
    """Whether the page may load it as an image."""
    remark: str = ""
    dead: bool = False


Addresser = Callable[[str, bool], Address]
"""Takes a destination as `Link.target` spells it, and whether it is a wikilink's."""


def address_links(html: str, address: Addresser) -> str:
    in_link = False

    def rewrite(match: re.Match[str]) -> str:
        nonlocal in_link
        tag, attributes = match[1], dict(_ATTRIBUTE.findall(match[2]))
        if tag == "input":
            return _checkbox("checked" in attributes)
        if tag == "source":
            return _source(attributes, address)
        if tag != "img":
            in_link = tag == "a"
        written = attributes.pop("href" if tag == "a" else "src", None)
        wikilink = attributes.pop("data-wikilink", None)
        if tag != "img" and written is None and wikilink is None:
            return match[0]
        target = unescape(wikilink or written or "").strip()
        found = address(target, wikilink is not None)
        if tag == "a":
            return _link(attributes, found)
        if found.embeddable:
            return _open("img", {"alt": "", **attributes, "src": escape(found.url)})
        label = attributes.get("alt") or escape(target[:200]) or "image"
        return f"<span>{label}</span>" if in_link else f"{_link({'class': 'not-shown'}, found)}{label}</a>"

    return _TAG.sub(rewrite, html)


def _link(attributes: dict[str, str], address: Address) -> str:
    if address.url and not address.url.startswith("data:"):
        attributes["href"] = escape(address.url)
    if address.dead:
        attributes["class"] = "dead-link"
    if address.remark:
        attributes["title"] = escape(address.remark)
    return _open("a", attributes)


def _source(attributes: dict[str, str], address: Addresser) -> str:
    """One of a `<picture>`'s choices, with only the images that the page may load."""
    kept = []
    for candidate in _CANDIDATE.finditer(unescape(attributes.pop("srcset", ""))):
        found = address(candidate[1], False)
        if found.embeddable:
            kept.append(found.url + (candidate[2] or ""))
    return _open("source", {**attributes, "srcset": escape(", ".join(kept))}) if kept else ""


def _checkbox(checked: bool) -> str:
    state = 'checked aria-label="Done"' if checked else 'aria-label="Not done"'
    return f'<input type="checkbox" disabled {state}>'


def _open(tag: str, attributes: dict[str, str]) -> str:
    return f"<{tag}" + "".join(f' {name}="{value}"' for name, value in attributes.items()) + ">"
