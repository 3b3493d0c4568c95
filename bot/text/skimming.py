"""Scans a long log in stretches of many blocks, and block by block only where that is of use."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence, Set
from itertools import repeat

STRETCH_BLOCKS = 32
# A caller that stops early leaves the rest unread.
STRETCHES_AT_ONCE = 16

_Scan = Callable[[bytes], Set[str]]


def skimmed(
    scan: _Scan, blocks: Sequence[bytes], is_of_use: Callable[[Set[str]], object]
) -> Iterator[Set[str]]:
    """What each block holds, or nothing where its whole stretch holds nothing of use.

    That is asked only once the caller has had every earlier block.
    """
    for stretch, found in stretches(scan, blocks):
        yield from map(scan, stretch) if is_of_use(found) else repeat(frozenset(), len(stretch))


def first_sightings(scan: _Scan, blocks: Sequence[bytes], times: int) -> Iterator[Set[str]]:
    """Names each pattern for at least its first so many blocks."""
    counts: Counter[str] = Counter()
    for found in skimmed(scan, blocks, lambda seen: any(counts[each] < times for each in seen)):
        counts.update(found)
        yield found


def stretches(scan: _Scan, blocks: Sequence[bytes]) -> Iterator[tuple[Sequence[bytes], Set[str]]]:
    """On two cores, since RE2 lets go of the interpreter while it reads."""
    from concurrent.futures import ThreadPoolExecutor  # Few reports are this long.

    every = [blocks[at : at + STRETCH_BLOCKS] for at in range(0, len(blocks), STRETCH_BLOCKS)]
    for start in range(0, len(every), STRETCHES_AT_ONCE):
        some = every[start : start + STRETCHES_AT_ONCE]
        with ThreadPoolExecutor(2) as cores:
            found = list(cores.map(lambda stretch: scan(b"\n".join(stretch)), some))
        yield from zip(some, found, strict=True)
