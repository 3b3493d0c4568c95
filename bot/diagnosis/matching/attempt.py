"""Holds one signature against one report."""

from collections.abc import Container, Mapping

from bot.diagnosis.matching.other_products import why_not_for
from bot.diagnosis.matching.reasons import (
    quoted,
    what_is_lacking,
    what_set_it_off,
    why_it_does_not,
    why_it_fits,
)
from bot.diagnosis.matching.remedies import advice_for
from bot.diagnosis.matching.subject import why_beside_the_point
from bot.diagnosis.matching.triggers import Trigger, triggers_in
from bot.diagnosis.outcome import Finding
from bot.diagnosis.questions import question_for
from bot.diagnosis.rules import rule_named
from bot.diagnosis.rules.base import RuleInput
from bot.diagnosis.signature import conditions
from bot.diagnosis.signature.schema import Signature
from bot.diagnosis.signature.template import Filler, UnknownNameError
from bot.diagnosis.tables.together import Tables
from bot.immutable import immutable
from bot.report.environment import Environment
from bot.report.facts.asides import is_in_passing
from bot.report.facts.packages import is_separate
from bot.report.facts.registry import FACTS
from bot.report.parsed import Report
from bot.text.patterns import Match, Pattern, compiled
from bot.text.secrets.masking import masked_excerpt

# A comment shows only the first few sources, so ONNX Runtime's and NVIDIA's own come first.
_FIRST_HAND = Pattern(
    r"https://(?:github\.com/(?:microsoft/onnxruntime|NVIDIA)[\w-]*"
    r"|(?:[\w.-]+\.)?(?:onnxruntime\.ai|nvidia\.com))/"
)
_MOST_IN_PASSING = 5


@immutable
class MatchInput:
    report: Report
    environment: Environment
    tables: Tables
    error_lines_only: bool
    present: Container[str]  # No other trigger is in the report.


@immutable
class Candidate:
    finding: Finding
    signature: Signature
    position: int
    confirmations: int
    reason: str
    values: conditions.Values


@immutable
class Rejection:
    reason: str
    evidence: str
    is_beside_the_point: bool
    is_out_of_range: bool


class _RuledOutError(Exception):
    pass


class _BesideThePointError(_RuledOutError):
    pass


class _OutOfRangeError(_RuledOutError):
    pass


def try_signature(
    name: str, signature: Signature, case: MatchInput
) -> Candidate | Rejection | None:
    """None when nothing in the report sets it off."""
    first_rejection = None
    for trigger in triggers_in(case.report, signature, case.present):
        try:
            return _candidate(name, signature, case, trigger)
        except _RuledOutError as reason:
            is_aside = isinstance(reason, _BesideThePointError)
            by_release = isinstance(reason, _OutOfRangeError)
            first_rejection = first_rejection or Rejection(
                str(reason), _evidence(case, trigger), is_aside, by_release
            )
    return first_rejection


def _evidence(case: MatchInput, trigger: Trigger) -> str:
    return masked_excerpt(case.report.text, trigger.start, trigger.end)


def _candidate(name: str, signature: Signature, case: MatchInput, trigger: Trigger) -> Candidate:
    report, environment, on_error_line = case.report, case.environment, trigger.on_error_line
    if not on_error_line and case.error_lines_only:
        raise _RuledOutError("only an error line counts on a maintainer's issue")
    if reason := why_beside_the_point(signature, report, trigger):
        raise _BesideThePointError(reason)
    package = environment.text("package") or ""
    if (
        package
        and is_separate(package)
        and (reason := why_not_for(package, signature, on_error_line))
    ):
        raise _RuledOutError(reason)
    context = _context(signature, report.text)
    captures = {k: v for found in context for k, v in found.groupdict().items() if v}
    captures |= trigger.captures
    derived: Mapping[str, str] = {}
    if signature.rule:
        given = RuleInput(report, environment, case.tables, captures, on_error_line)
        derived = rule_named(signature.rule).derive(given)
    values = {fact: environment.listed(fact) for fact in environment}
    values |= {key: (value,) for key, value in {**captures, **derived}.items()}
    confirmed, unknown = _check_conditions(signature, values)

    filler = Filler({key: ", ".join(value) for key, value in values.items()}, derived)
    remedies = advice_for(signature, report, values, filler, case.tables.releases)
    if not remedies:
        raise _RuledOutError("the reporter has tried, or cannot use, every remedy")
    try:
        title, cause = filler.markdown(signature.title), filler.markdown(signature.cause)
    except UnknownNameError as missing:
        value = missing.args[0].replace("_", " ")
        raise _RuledOutError(f"its answer needs a value that the report lacks: {value}") from None
    ask = signature.ask if signature.ask not in values else None
    evidence = _evidence(case, trigger)
    finding = Finding(
        id=name,
        title=title,
        cause=cause,
        remedies=remedies,
        evidence=evidence,
        sources=tuple(sorted(signature.sources, key=lambda url: not _FIRST_HAND.match(url))),
        fixed_in=signature.fixed_in,
        fix_is_released=not case.tables.releases.is_still_to_come(signature.fixed_in),
        on_error_line=on_error_line,
        is_symptom=signature.rank == "symptom",
        answers_a_question=bool(signature.rule and rule_named(signature.rule).answers_a_question),
        labels=signature.labels,
        assumptions=tuple(
            f"{FACTS[fact].title} `{conditions.describe(expected)}`"
            for fact, expected in unknown.items()
            if fact in FACTS and FACTS[fact].is_worth_stating and fact != ask
        ),
        question=question_for(ask, environment) if ask else None,
    )
    also = (found.group() for found in context)
    matched = report.text[trigger.start : trigger.end]
    sign = what_set_it_off(signature, matched, evidence, on_error_line)
    reason = why_it_fits(signature, values, filler, sign, also)
    return Candidate(finding, signature, trigger.start, confirmed + len(context), reason, values)


def _context(signature: Signature, text: str) -> list[Match]:
    for source in signature.unless:
        for count, said in enumerate(compiled(source).finditer(text)):
            if count == _MOST_IN_PASSING or not is_in_passing(text, said.start(), said.end()):
                raise _RuledOutError(f"the report says {quoted(said.group())}, which rules it out")
    context = []
    for source in signature.also:
        found = compiled(source).search(text)
        if found is None:
            raise _RuledOutError(what_is_lacking(signature, source))
        context.append(found)
    return context


def _check_conditions(
    signature: Signature, values: conditions.Values
) -> tuple[int, dict[str, conditions.Expected]]:
    """How many conditions are true, and those of `when` that are unknown."""
    before_fix = {"ort_version": f"<{signature.fixed_in}"} if signature.fixed_in else {}
    confirmed = set()
    unknown: dict[str, conditions.Expected] = {}
    for wanted, strict in (
        (signature.requires, True),
        (signature.when, False),
        (before_fix, False),
    ):
        for fact, outcome in conditions.judge(wanted, values):
            if outcome is False or (strict and outcome is None):
                fixed_in = signature.fixed_in if wanted is before_fix else None
                by_release = fact == "ort_version" and outcome is False
                error = _OutOfRangeError if by_release else _RuledOutError
                raise error(why_it_does_not(fact, wanted[fact], values, fixed_in))
            if outcome:
                confirmed.add(fact)
            elif wanted is signature.when:
                unknown[fact] = wanted[fact]
    return len(confirmed), unknown
