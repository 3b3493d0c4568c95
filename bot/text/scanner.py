"""Tells which of many patterns a text holds, without trying each.

It finds the phrases that the patterns need, and only a pattern whose phrases are there is compiled
and tried.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from functools import cached_property, lru_cache
from itertools import chain, groupby

from bot.text.cleaning import has_line_prefix, valid_unicode
from bot.text.patterns import compiled
from bot.text.phrases import Groups, Needs, are_met, folded, in_single_words, needs_of
from bot.text.sets import SET_PATTERNS, PatternSet, PhraseSet
from bot.text.skimming import first_sightings, stretches

# Looking for each phrase in this much text takes about as long as building their automaton.
PLAIN_CHARS = 16_000
_LEAST_CHARS = 1000  # What a search costs, however short its text.
_FREQUENT_BLOCKS, _FIRST_FEW = 100, 4
# A real report has the phrases of a few dozen patterns.
CROWD_PATTERNS = 150
MOST_CROWDED_BLOCKS = 20
_PART_CHARS, _OVERLAP_CHARS = 8192, 2048
_SPANS_LINES = re.compile(r"\[\\s\\S\]|\(\?\w*s")
# In a crowd, only the patterns with the longest phrases are tried.
_MOST_TRIES, _FEWEST_TRIES_A_PART = 3000, 100

# One way for a pattern to match: a rarest phrase, the pattern, and the other groups that it needs.
_Way = tuple[str, str, Groups]


class Scanner:
    def __init__(self, sources: Iterable[str], known: Mapping[str, Needs] | None = None) -> None:
        """`known` has, by pattern, the needs that were worked out before."""
        known = known or {}
        self._needs = {source: known.get(source) or needs_of(source) for source in sources}
        self._plain_chars_left = PLAIN_CHARS
        # A thread's post is asked about several times in a row.
        self.found_in = lru_cache(maxsize=2)(self._found_in)

    @cached_property
    def _always(self) -> dict[str, int]:
        return {source: 0 for source, ways in self._needs.items() if not all(ways)}

    @cached_property
    def _by_rarest(self) -> dict[str, list[_Way]]:
        by_rarest: dict[str, list[_Way]] = {}
        for source, ways in self._needs.items():
            for groups in filter(None, ways):
                for phrase in groups[0]:
                    by_rarest.setdefault(phrase, []).append((phrase, source, groups[1:]))
        return by_rarest

    @cached_property
    def _phrases(self) -> PhraseSet:
        groups = (group for ways in self._needs.values() for way in ways for group in way)
        return PhraseSet(set(chain.from_iterable(groups)))

    @cached_property
    def _of_words(self) -> "Scanner":
        words = {source: in_single_words(ways) for source, ways in self._needs.items()}
        return Scanner(self._needs, words)

    def _found_in(self, text: str) -> frozenset[str]:
        """A pattern is tried only on those parts of a long text that have its phrases.

        One that is written to run over many lines is tried on the whole.
        """
        self._plain_chars_left -= max(len(text), _LEAST_CHARS)
        if self._plain_chars_left > 0 and len(text) <= _PART_CHARS:
            return self._found_one_by_one(text)
        found: set[str] = set()
        starts = range(0, max(len(text) - _OVERLAP_CHARS, 1), _PART_CHARS)
        most = max(_MOST_TRIES // len(starts), _FEWEST_TRIES_A_PART)
        parts = [text[start : start + _PART_CHARS + _OVERLAP_CHARS] for start in starts]
        by_part = [self._phrases.found_in(part.encode(errors="replace")) for part in parts]
        ways = self._ways_in(set().union(*by_part))
        for part, phrases in zip(parts, by_part, strict=True):
            possible = self._possible(_open_with(phrases, ways))
            untried = sorted(possible.keys() - found, key=lambda each: (-possible[each], each))
            found.update(source for source in untried[:most] if compiled(source).search(part))
        if len(starts) > 1:
            possible = self._possible(ways)
            spanning = sorted(filter(_SPANS_LINES.search, possible.keys() - found))
            found.update(each for each in spanning[:most] if compiled(each).search(text))
        return frozenset(found)

    def _found_one_by_one(self, text: str) -> frozenset[str]:
        plain = folded(valid_unicode(text))
        possible = (source for source, needs in self._needs.items() if are_met(needs, plain))
        return frozenset(source for source in possible if compiled(source).search(text))

    def found_in_each(self, blocks: Sequence[bytes], clean: Callable[[str], str]) -> list[Set[str]]:
        """For the blocks of a long log. Only one with the phrases of a rare pattern is cleaned.

        A pattern that the log is full of may be named only for its first few blocks. The list ends
        early for a text that is made of the patterns' own words.
        """
        frequent: set[str] = set()  # These are tried together, on the log as it is.
        possible: list[Set[str]] = []
        crowded = 0
        for sources in self._possible_in_each(blocks, frequent):
            possible.append(sources)
            crowded += len(sources) > CROWD_PATTERNS
            if crowded == MOST_CROWDED_BLOCKS:
                break
        scan = PatternSet(sorted(frequent)).found_in
        common = first_sightings(scan, blocks[: len(possible)], _FIRST_FEW)
        return [
            found if frequent.issuperset(each) else self._found_in(clean(block.decode()))
            for block, each, found in zip(blocks, possible, common, strict=False)
        ]

    def _possible_in_each(self, blocks: Sequence[bytes], frequent: set[str]) -> Iterator[Set[str]]:
        """A pattern that is possible in stretch after stretch goes into `frequent` instead."""
        counts: Counter[str] = Counter()
        # A timestamp can stand inside a message that runs over two lines.
        for has_prefix, run in groupby(blocks, has_line_prefix):
            scanner = self._of_words if has_prefix else self
            scan = scanner._phrases.found_in
            for stretch, phrases in stretches(scan, list(run)):
                ways = [way for way in scanner._ways_in(phrases) if way[1] not in frequent]
                opened = (_open_with(scan(block), ways) if ways else () for block in stretch)
                by_block = [scanner._possible(each).keys() for each in opened]
                yield from by_block
                for source in scanner._possible(ways):
                    # A frequent pattern sees no cleaned text, which a prefix may call for.
                    counts[source] += sum(source in each or not has_prefix for each in by_block)
                    if counts[source] > _FREQUENT_BLOCKS and len(frequent) < SET_PATTERNS:
                        frequent.add(source)

    def possible_in(self, data: bytes) -> dict[str, int]:
        """The patterns whose phrases are there, each with the length of its rarest."""
        return self._possible(self._ways_in(self._phrases.found_in(data)))

    def _possible(self, ways: Iterable[_Way]) -> dict[str, int]:
        return self._always | {source: len(phrase) for phrase, source, _ in ways}

    def _ways_in(self, phrases: Set[str]) -> list[_Way]:
        ways = (way for each in sorted(phrases, key=len) for way in self._by_rarest.get(each, ()))
        return _open_with(phrases, ways)


def _open_with(phrases: Set[str], ways: Iterable[_Way]) -> list[_Way]:
    return [way for way in ways if way[0] in phrases and not any(map(phrases.isdisjoint, way[2]))]
