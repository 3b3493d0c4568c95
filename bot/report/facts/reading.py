"""Prepares a report's text for the clues, and reads every fact from it."""

from collections.abc import Iterable, Mapping

from bot.report.environment import Environment
from bot.report.facts.asides import Aside, asides_in
from bot.report.facts.clues import COMMAND, SEARCHED_PLACES, TEXT, TITLE, Sources, possible_in
from bot.report.facts.digressions import digressions_in
from bot.report.facts.distractions import blanked, without_distractions
from bot.report.facts.listings import read_listing
from bot.report.facts.registry import FACTS
from bot.report.facts.spec import Reader
from bot.report.parsed import Report

_LONG_TEXT = 16_000


def read_environment(report: Report, text: str, answers_only: str) -> Environment:
    """`text` is what is left to read of the report's, and `answers_only` lacks its form's words."""
    command = report.build_command.one_line() if report.build_command else ""
    fields = {key: answer for key, answer in report.fields.items() if key in SEARCHED_PLACES}
    parts = {**fields, TITLE: report.title, COMMAND: command}
    whole = {
        place: without_distractions(part) for place, part in {**parts, TEXT: answers_only}.items()
    }
    asides = {place: list(asides_in(whole[place])) for place in whole.keys() - {COMMAND}}
    for place in (TITLE, TEXT):
        asides[place] += digressions_in(whole[place])
    possible = possible_in(whole[TEXT]) if len(report.text) > _LONG_TEXT else None

    def reader(hidden: Mapping[str, Iterable[Aside]]) -> Reader:
        searchable = {
            place: blanked(part, [(each.start, each.end) for each in hidden.get(place, ())])
            for place, part in whole.items()
        }
        listing = read_listing(searchable[TEXT])
        searchable |= listing.answers
        verbatim = {**parts, **listing.answers, TEXT: text}
        sources = Sources(
            searchable, verbatim, report.failures, whole[TEXT], listing.entries, possible
        )
        return Reader(FACTS, report, sources)

    facts = reader(asides).environment()
    if not any(aside.may_be_theirs for each in asides.values() for aside in each):
        return facts
    certain = {place: [a for a in each if not a.may_be_theirs] for place, each in asides.items()}
    return _with_gaps_filled(facts, reader(certain))


def _with_gaps_filled(facts: Environment, wider: Reader) -> Environment:
    """Not with a provider that works, nor with the version of an OS that does."""
    disputed = {
        outdated
        for name, fact in facts.items()
        if FACTS[name].outdates and wider.value(name) != fact.value
        for outdated in FACTS[name].outdates
    }
    gaps = FACTS.keys() - facts.keys() - disputed - {"providers"}
    found = {name: wider.fact(name) if name in gaps else facts.get(name) for name in FACTS}
    return Environment({name: fact for name, fact in found.items() if fact})
