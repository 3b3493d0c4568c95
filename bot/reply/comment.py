"""The one comment that the bot keeps on an issue."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.diagnosis.outcome import Advice, Diagnosis, Finding, Question
from bot.reply import markdown
from bot.reply.asks import asks_section
from bot.reply.checks import check_lines, checks_section, warnings
from bot.reply.earlier import Precedent, earlier_section
from bot.reply.environment import environment_section
from bot.reply.notes import unexplained_note, unread_notes
from bot.reply.proof import Proof
from bot.reply.proved import proved_line
from bot.reply.results import CheckResult
from bot.reply.size import fitted
from bot.report.environment import Environment
from bot.report.facts.registry import FACTS

_MOST_SOURCES = 3
_FOOTER = "<sub>This is an automated diagnosis by ort-triage, and it can be wrong.</sub>"


def render_comment(
    diagnosis: Diagnosis,
    checks: Sequence[CheckResult] = (),
    *,
    precedent: Precedent | None = None,
    proof: Proof | None = None,
    has_an_answer: bool = False,
) -> str | None:
    """None when there is nothing useful to say. `proof` is what an earlier run found."""
    findings = diagnosis.findings
    earlier = earlier_section(precedent, has_finding=bool(findings))
    if earlier or has_an_answer or proof or _is_answered_by_a_run(checks):
        diagnosis = replace(diagnosis, asks=())
    elif not (findings or diagnosis.asks):
        return None
    return fitted(lambda shown: _comment(diagnosis, shown, earlier, proof), checks)


def asked_in_comment(diagnosis: Diagnosis, checks: Sequence[CheckResult]) -> list[str]:
    if diagnosis.question:
        return [diagnosis.question.fact]
    return [] if _is_answered_by_a_run(checks) else [ask.value for ask in diagnosis.asks]


def _is_answered_by_a_run(checks: Sequence[CheckResult]) -> bool:
    return any(check.advice or check.proof for check in checks)


def _comment(
    diagnosis: Diagnosis, checks: Sequence[CheckResult], earlier: str, proof: Proof | None
) -> str:
    findings = diagnosis.findings
    parts = list(warnings(checks, findings))
    if findings:
        parts += _finding(findings[0], _regression(diagnosis.environment))
    for other in findings[1:]:
        is_alternative = diagnosis.question is not None
        lead = "It could also be" if is_alternative else "A second problem"
        parts += _other_finding(lead, other, with_evidence=not is_alternative)
    if diagnosis.question:
        parts += _question(diagnosis.question)
    parts += [proved_line(proof)] if proof else []
    parts += [*check_lines(checks, findings), *unexplained_note(diagnosis)]
    for other in diagnosis.earlier:
        parts += _other_finding("The error before that", other, with_evidence=True)
    parts += [earlier, *unread_notes(diagnosis)]
    parts += asks_section(diagnosis) if diagnosis.asks else ()
    parts += [environment_section(diagnosis.environment), checks_section(checks, findings), _FOOTER]
    return "\n\n".join(filter(None, parts))


def render_thanks(diagnosis: Diagnosis) -> str:
    """Takes the place of a comment that only asked."""
    words = "Nothing more is needed for now. No known cause fits what is described here."
    return "\n\n".join(filter(None, [words, environment_section(diagnosis.environment), _FOOTER]))


def render_withdrawal(marked_wrong: bool = False) -> str:
    why = "What this comment said no longer applies to the issue"
    why = "A maintainer marked this diagnosis as wrong" if marked_wrong else why
    return f"{why}, so it is withdrawn.\n\n{_FOOTER}"


def _finding(finding: Finding, regression: str) -> Iterator[str]:
    yield f"### {'Most likely: ' if finding.question else ''}{finding.title}"
    yield finding.cause
    yield markdown.block(finding.evidence)
    yield from _remedies(finding)
    assumed = " and ".join(finding.assumptions)
    notes = [finding.release_note, regression, f"This assumes {assumed}." if assumed else ""]
    yield " ".join(filter(None, [*notes, _sources(finding)]))


def _other_finding(lead: str, finding: Finding, with_evidence: bool) -> Iterator[str]:
    inside = [finding.cause, markdown.block(finding.evidence) if with_evidence else ""]
    inside += [*_remedies(finding), f"{finding.release_note} {_sources(finding)}".strip()]
    yield f"**{lead}:** {finding.title}."
    body = "\n\n".join(filter(None, inside))
    yield markdown.folded("Its cause and fix", body)


def _remedies(finding: Finding) -> Iterator[str]:
    first, *others = finding.remedies
    yield "\n\n".join([f"**Fix:** {_words(first)}", *_blocks(first)])
    for advice in others:
        yield "- " + "\n\n".join([_words(advice), *_blocks(advice)]).replace("\n", "\n  ")


def _words(advice: Advice) -> str:
    tested = f" This fix was tested on {advice.tested_on}." if advice.tested_on else ""
    return advice.text + tested


def _blocks(advice: Advice) -> list[str]:
    return [markdown.block(text, "") for text in (advice.run, advice.build_command) if text]


def _sources(finding: Finding) -> str:
    links = [markdown.source_link(url) for url in finding.sources[:_MOST_SOURCES]]
    return f"Source{'s' * (len(links) > 1)}: {', '.join(links)}."


def _regression(environment: Environment) -> str:
    good, bad = environment.text("last_good_version"), environment.text("ort_version")
    return f"By your report this worked in {good} and fails in {bad}." if good else ""


def _question(question: Question) -> list[str]:
    ask = "please add the output of this command in a comment, and this comment will update"
    topic = FACTS[question.fact].title
    return [f"**One fact would settle it ({topic}):** {ask}.", markdown.block(question.command, "")]
