"""The checks on a signature that go beyond the shape of its file."""

from collections.abc import Callable, Iterator

from bot.diagnosis.rules import RULES, rule_named
from bot.diagnosis.signature.schema import Signature
from bot.diagnosis.signature.template import names_in
from bot.report.facts.registry import FACTS, askable
from bot.report.failures.kinds import FIELDS_BY_KIND
from bot.text.patterns import group_names, syntax_error


def problems(
    signature: Signature, error_in: Callable[[str], str | None] = syntax_error
) -> Iterator[tuple[str, str]]:
    """Each fault as its field and what is wrong."""
    for field, source in signature.patterns():
        if error := error_in(source):
            yield field, f"RE2 rejects the pattern: {error}"
    yield from _unknown_failures(signature)
    if signature.rule and signature.rule not in RULES:
        yield "rule", f"{signature.rule!r} is not one of {', '.join(sorted(RULES))}"
    if signature.ask and signature.ask not in askable():
        yield "ask", f"{signature.ask!r} is not one of {', '.join(askable())}"
    known = set(FACTS)
    for source in (*signature.triggers, *signature.also):
        known |= group_names(source)
    if signature.rule and signature.rule in RULES:
        known |= rule_named(signature.rule).provides
    for field, names in _names_used(signature):
        for name in sorted(names - known):
            yield field, f"{name!r} is not a fact, a named group or something the rule provides"


def _unknown_failures(signature: Signature) -> Iterator[tuple[str, str]]:
    for index, wanted in enumerate(signature.failures):
        fields = FIELDS_BY_KIND.get(wanted.get("kind", ""))
        if fields is None:
            yield f"failures.{index}.kind", f"it is not one of {', '.join(FIELDS_BY_KIND)}"
        elif unknown := sorted(wanted.keys() - {"kind", *fields}):
            yield f"failures.{index}", f"{unknown[0]!r} is not one of {', '.join(fields)}"


def _names_used(signature: Signature) -> Iterator[tuple[str, set[str]]]:
    yield "title", names_in(signature.title)
    yield "because", names_in(signature.because)
    yield "cause", names_in(signature.cause)
    yield "when", set(signature.when)
    yield "requires", set(signature.requires)
    for index, remedy in enumerate(signature.remedies):
        texts = [remedy.text, remedy.run]
        if change := remedy.build:
            texts += [*change.set, *filter(None, change.set.values()), *change.remove]
            texts += change.define.values()
        yield f"fix.{index}", names_in(" ".join(texts)) | set(remedy.when) | set(remedy.requires)
