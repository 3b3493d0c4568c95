"""Looks for many patterns, or many plain phrases, in one pass."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Any

import re2

from bot.text.patterns import PatternError, expand, options

SET_PATTERNS = 128
# A set that outgrows this forgets its states and goes on. It misses nothing.
_SET_MEMORY = 16 << 20
_PHRASES_MEMORY = 64 << 20

_Shard = tuple[Sequence[str], Any]


class PatternSet:
    """The quickest on a log that repeats itself, but slow and large on varied text."""

    def __init__(self, sources: Sequence[str], memory: int = _SET_MEMORY) -> None:
        self._shards = [
            shard
            for start in range(0, len(sources), SET_PATTERNS)
            for shard in _sets(sources[start : start + SET_PATTERNS], memory, expand)
        ]

    def found_in(self, data: bytes) -> set[str]:
        return _found_by(self._shards, data)


class PhraseSet:
    """Ignores case, and takes a space for any white space. It may find too much, never too little.

    The phrases are as `needs_of` gives them: with single spaces, and in lower case if ASCII.
    """

    def __init__(self, phrases: Collection[str]) -> None:
        self._shards = list(_sets(sorted(phrases), _PHRASES_MEMORY, _as_pattern))

    def found_in(self, data: bytes) -> set[str]:
        return _found_by(self._shards, data)


def _found_by(shards: Sequence[_Shard], data: bytes) -> set[str]:
    return {sources[index] for sources, each in shards for index in each.Match(data) or ()}


def _as_pattern(phrase: str) -> str:
    return re.escape(phrase).replace("\\ ", r"\s+")


def _sets(sources: Sequence[str], memory: int, spell: Callable[[str], str]) -> Iterator[_Shard]:
    """Halved until they fit."""
    if not sources:
        return
    chosen = options()
    chosen.max_mem = memory
    shard = re2.Set.SearchSet(chosen)
    try:
        for source in sources:
            shard.Add("(?m)" + spell(source))
        shard.Compile()
    except re2.error:
        if len(sources) == 1:
            raise PatternError(sources[0]) from None
        half = len(sources) // 2
        yield from _sets(sources[:half], memory, spell)
        yield from _sets(sources[half:], memory, spell)
    else:
        yield sources, shard
