"""Scans the blocks of a long log on two cores. RE2 lets go of the interpreter while it reads."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

_Block = TypeVar("_Block")
_Found = TypeVar("_Found")

# For each thread at a time. A caller that stops early leaves the rest unread.
SHARE_BLOCKS = 128


def scanned(scan: Callable[[_Block], _Found], blocks: Sequence[_Block]) -> Iterator[_Found]:
    """As `map` does."""
    for start in range(0, len(blocks), 2 * SHARE_BLOCKS):
        middle = start + SHARE_BLOCKS
        ours, theirs = blocks[start:middle], blocks[middle : middle + SHARE_BLOCKS]
        if not theirs:
            yield from map(scan, ours)
            return
        from concurrent.futures import ThreadPoolExecutor  # Few reports are this long.

        with ThreadPoolExecutor(1) as other:
            later = other.submit(list, map(scan, theirs))
            found = [*map(scan, ours), *later.result()]
        yield from found
