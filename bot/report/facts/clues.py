"""A clue is a pattern or a failure that gives away a fact. In a list, the first found decides."""

from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice
from typing import Generic, Protocol, TypeVar

from bot.immutable import immutable
from bot.report.environment import Fact
from bot.report.facts.listings import ListedItem
from bot.report.failures.kinds import Failure
from bot.text.known_needs import known_needs
from bot.text.patterns import Match, Pattern
from bot.text.scanner import Scanner
from bot.text.secrets.masking import masked_excerpt

TEXT, TITLE, COMMAND = "text", "title", "command"
FACT_EVIDENCE_CHARS = 96
_MATCHES_TRIED = 20
_SHORT_VERSION = Pattern(r"\d+(?:\.\d+)?")

SEARCHED_PLACES: set[str] = set()
_EVERY_PATTERN: set[str] = set()

Normaliser = Callable[[str], str | None]
_Failure = TypeVar("_Failure", bound=Failure)


@immutable
class Sources:
    """What clues are looked for in: the text, the title, the command and the form's answers."""

    searchable: Mapping[str, str]  # With what is not about this machine blanked out.
    verbatim: Mapping[str, str]  # Of the same lengths, for the evidence.
    failures: tuple[Failure, ...]
    with_asides: str  # The searchable text, with its comparisons and workarounds.
    entries: Sequence[ListedItem]  # Of its lists and tables.
    possible: Container[str] | None = None  # No other pattern is in the text, where that is known.

    def fact(self, value: str, place: str, start: int, end: int) -> Fact:
        evidence = masked_excerpt(self.verbatim[place], start, end, FACT_EVIDENCE_CHARS)
        return Fact(value, "stated", evidence)


class AnyClue(Protocol):
    def facts(self, sources: Sources) -> Iterator[Fact]: ...


class Clue:
    """`value` is the fact itself, or a function that reads the first group that matched."""

    def __init__(
        self, pattern: str, value: str | Normaliser = str, within: str | tuple[str, ...] = TEXT
    ) -> None:
        self._pattern = Pattern(pattern)
        _EVERY_PATTERN.add(pattern)
        self._value = value
        self._within = (within,) if isinstance(within, str) else within
        SEARCHED_PLACES.update(self._within)

    def facts(self, sources: Sources) -> Iterator[Fact]:
        for place, found in self.matches(sources):
            stated = next(filter(None, found.groups()), found.group())
            value = self._value if isinstance(self._value, str) else self._value(stated)
            if value:
                yield sources.fact(value, place, found.start(), found.end())

    def matches(self, sources: Sources) -> Iterator[tuple[str, Match]]:
        for place in self._within:
            text = sources.searchable.get(place)
            possible = sources.possible if place == TEXT else None
            if text and (possible is None or self._pattern.source in possible):
                for found in islice(self._pattern.finditer(text), _MATCHES_TRIED):
                    yield place, found


class FailureClue(Generic[_Failure]):
    """`read` gives the fact that a failure of this kind shows, if any."""

    def __init__(self, kind: type[_Failure], read: Callable[[_Failure], str | None]) -> None:
        self._kind, self._read = kind, read

    def facts(self, sources: Sources) -> Iterator[Fact]:
        for failure in sources.failures:
            if isinstance(failure, self._kind) and (value := self._read(failure)):
                statement, start = failure.place.statement, failure.place.offset
                end = min(start + failure.place.end - failure.place.start, len(statement))
                yield Fact(
                    value, "stated", masked_excerpt(statement, start, end, FACT_EVIDENCE_CHARS)
                )


def possible_in(text: str) -> Container[str]:
    """On a long text, one scan for every clue's phrases spares most of them their own."""
    return _scanner(frozenset(_EVERY_PATTERN)).possible_in(text.encode(errors="replace"))


@lru_cache(maxsize=1)
def _scanner(sources: frozenset[str]) -> Scanner:
    return Scanner(sources, known_needs())


def _all_facts(clues: Iterable[AnyClue], sources: Sources) -> Iterator[Fact]:
    return (fact for clue in clues for fact in clue.facts(sources))


def first_fact(clues: Iterable[AnyClue], sources: Sources) -> Fact | None:
    return next(_all_facts(clues, sources), None)


def fullest_fact(
    clues: Iterable[AnyClue], sources: Sources, accept: Callable[[str], bool] = bool
) -> Fact | None:
    """The first fact found, with any further digits that a later clue adds to its version."""
    facts = (fact for fact in _all_facts(clues, sources) if accept(str(fact.value)))
    first = next(facts, None)
    if first is None or not _SHORT_VERSION.fullmatch(str(first.value)):
        return first
    if f"{first.value}." not in sources.searchable[TEXT]:
        return first
    return next((fact for fact in facts if str(fact.value).startswith(f"{first.value}.")), first)


def each_of(patterns: Mapping[str, str], within: str | tuple[str, ...] = TEXT) -> list[Clue]:
    return [Clue(pattern, value, within) for value, pattern in patterns.items()]


def earliest_of(patterns: Mapping[str, str], within: str | tuple[str, ...] = TEXT) -> Clue:
    """One clue for rival values, of which the one named first counts."""
    compiled = {value: Pattern(pattern) for value, pattern in patterns.items()}

    def value_of(stated: str) -> str | None:
        return next((value for value, pattern in compiled.items() if pattern.search(stated)), None)

    return Clue(f"({'|'.join(patterns.values())})", value_of, within)


def majors(lowest: int, highest: int, parts: int = 3) -> Normaliser:
    """Accepts a version whose first number is plausible, and keeps `parts` numbers of it."""

    def accept(stated: str) -> str | None:
        numbers = stated.replace("_", ".").replace("-", ".").split(".")[:parts]
        return ".".join(numbers) if lowest <= int(numbers[0]) <= highest else None

    return accept


# What may stand between a name and its version: "CUDA 12", "cuda==12", "**CUDA version**: v12".
GAP = (
    r"[\x20\t*`'\"_:=|(-]{0,30}?"
    r"(?:(?:version(?: (?:I|we) (?:have|use))?|ver\.?|is|of|版本[为是]?)"
    r"[\x20\t*`'\":=|(]{0,20}){0,2}v?"
)
NUMBER = r"(\d{1,4}(?:\.\d{1,8}){0,3})"
DOTTED = r"(\d{1,4}(?:\.\d{1,8}){1,3})"
