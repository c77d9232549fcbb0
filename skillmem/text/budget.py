"""Sharing a size budget among texts."""

from collections.abc import Callable, Sequence
from typing import TypeVar

Item = TypeVar("Item")


def share_budget(
    items: Sequence[Item], budget: int, size: Callable[[Item], int], cut: Callable[[int, int], Item]
) -> list[Item]:
    """Short items stay whole, and the long ones share what is left. `cut(position, share)` shortens one."""
    fitted = list(items)
    for done, at in enumerate(sorted(range(len(items)), key=lambda at: size(items[at]))):
        share = budget // (len(items) - done)
        if size(items[at]) > share:
            fitted[at] = cut(at, share)
        budget -= size(fitted[at])
    return fitted
