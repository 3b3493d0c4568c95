"""Runs every parser over a cleaned text, and puts the root failure first."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from itertools import filterfalse, islice

from bot.report.failures import (
    build_script,
    build_tool,
    cmake,
    compiler,
    ctest,
    exception,
    installer,
    linker,
    loader,
    npm,
    nuget,
    other,
    runtime,
    shell,
)
from bot.report.failures.kinds import Failure, Place
from bot.report.failures.noise import has_a_margin, is_no_failure, is_only_noise
from bot.report.failures.wording import Depth, Sighting, Wording
from bot.text.known_needs import known_needs
from bot.text.scanner import Scanner

PARSERS = (
    installer, loader, cmake, compiler, linker, build_tool, build_script, ctest, nuget, npm,
    runtime, shell, exception, other,
)  # fmt: skip
WORDINGS: Sequence[Wording] = sorted(
    (wording for parser in PARSERS for wording in parser.WORDINGS), key=lambda each: each.depth
)
# Of each wording. A compiler goes on for thousands of errors, and a log quotes as many warnings.
_MOST_FAILURES, _MOST_SIGHTINGS, _MOST_WITH_QUOTED = 12, 300, 3000
_LONG_TEXT = 16_000


@lru_cache(maxsize=8)  # A report is copied as its facts change, and its text stays.
def read_failures(text: str, title_length: int = 0) -> tuple[Failure, ...]:
    """A title often holds a shortened copy of the error, so it counts last."""
    found = [failure for _, failure in failures_worded(text, _possible_wordings(text))]
    in_body = [each for each in found if each.place.start >= title_length]
    in_title = [each for each in found if each.place.start < title_length]
    ordered = _root_first(in_body)
    kinds = {each.kind for each in ordered}
    # Unless it is the body that cuts the line short.
    fullest = (next((t for t in in_title if e != t and e.repeats(t)), e) for e in ordered)
    return (*dict.fromkeys(fullest), *(e for e in _root_first(in_title) if e.kind not in kinds))


def _possible_wordings(text: str) -> Sequence[Wording]:
    """On a long text, one scan for every wording's phrases spares most of them their own."""
    if len(text) <= _LONG_TEXT:
        return WORDINGS
    possible = _scanner().possible_in(text.encode(errors="replace"))
    return [each for each in WORDINGS if each.pattern.source in possible]


@cache
def _scanner() -> Scanner:
    return Scanner((each.pattern.source for each in WORDINGS), known_needs())


def failures_worded(text: str, wordings: Iterable[Wording]) -> Iterator[tuple[Wording, Failure]]:
    """The wordings come deepest first, since a message counts as the deepest that it holds."""
    taken: list[tuple[Depth, Place]] = []
    for wording in wordings:
        deeper = [place for depth, place in taken if depth < wording.depth]
        for failure in islice(_failures(text, wording, deeper), _MOST_FAILURES):
            taken.append((wording.depth, failure.place))
            yield wording, failure


def _failures(text: str, wording: Wording, deeper: Sequence[Place]) -> Iterator[Failure]:
    carried = list(deeper)
    matches = islice(wording.pattern.finditer(text), _MOST_WITH_QUOTED)
    sightings = (Sighting(text, found) for found in matches)
    for seen in islice(filterfalse(has_a_margin, sightings), _MOST_SIGHTINGS):
        if is_no_failure(seen) or any(_overlap(seen.place, place) for place in carried):
            continue
        if not wording.is_conclusive and is_only_noise(seen):
            continue
        if failure := wording.read(seen):
            if wording.depth > Depth.CAUSE:
                carried.append(seen.place)
            yield replace(failure, place=seen.place)


def _overlap(one: Place, other: Place) -> bool:
    first, second = sorted((one, other), key=lambda place: place.start - place.offset)
    return second.start - second.offset < first.start - first.offset + len(first.statement)


def _root_first(failures: Iterable[Failure]) -> list[Failure]:
    """Tools report the cause before what follows from it."""
    kept: list[Failure] = []
    for failure in sorted(failures, key=lambda each: (each.is_vague, each.place.start)):
        same = next((i for i, each in enumerate(kept) if each.repeats(failure)), None)
        if any(failure.repeats(each) or _is_same_match(failure, each) for each in kept):
            continue
        if same is None:
            kept.append(failure)
        else:  # The reporter's own summary came before the tool's fuller line.
            kept[same] = failure
    return kept


def _is_same_match(one: Failure, other: Failure) -> bool:
    """Two wordings of one tool can both fit."""
    a, b = one.place, other.place
    return one.kind == other.kind and a.start < b.end and b.start < a.end
