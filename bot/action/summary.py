"""The job's summary page, where a maintainer judges the bot in a dry run. No I/O."""

from collections.abc import Sequence

from bot.reply import markdown
from bot.sweep import wording
from bot.sweep.report import CitedIssue, Look, SweepReport
from bot.triage.repository.settings import Mode
from bot.triage.writes.plan import Plan

_MAX_BYTES = 900_000  # GitHub drops a summary of over 1 MiB.


def of_issue(plan: Plan, dry_run: bool, settings_warning: str) -> str:
    if plan.diagnosis is None:
        return f"Issue {plan.issue.number} was left alone."
    previewed = dry_run or plan.mode is Mode.SHADOW
    note = "nothing was written" if previewed else "up to date"
    parts = [f"## Issue {plan.issue.number}: {note}"]
    if previewed:
        parts.append(_would_write(plan.writes))
    if plan.held_back:
        parts.append(f"Held back: {markdown.prose(plan.held_back)}.")
    parts.append(_labels(plan.wanted_labels))
    if plan.text and plan.comment.body is None and not plan.comment.is_up_to_date:
        parts.append(f"**It {'would' if previewed else 'did'} not write the comment below.**")
    parts.append(plan.text or "No comment.")
    if settings_warning:
        parts.insert(0, markdown.prose(settings_warning))
    if previewed:  # The result of an ordered check is in the reply alone.
        parts += [f"## Its reply\n\n{reply.body}" for reply in plan.replies if reply.body]
    return "\n\n".join(parts)


def of_sweep(report: SweepReport) -> str:
    head = f"Looked at {report.looked_at} issues, and {wording.writes_of(report)}."
    notes = [*report.notes, wording.missing_labels_of(report)]
    parts = [f"{head} {wording.ending_of(report)}".strip()]
    parts += map(markdown.prose, filter(None, notes))
    parts += [
        f"Issue {fault.issue} no longer reproduces since {markdown.prose(fault.release)}."
        for fault in report.overview.no_longer_reproduce
    ]
    if cited := report.overview.cited:
        parts += ["## Cited by a merged commit", "\n".join(map(_of_citation, cited))]
    size = 0
    for shown, look in enumerate(report.issues):
        section = _of_look(look)
        if (size := size + len(section.encode())) > _MAX_BYTES:
            parts.append(f"The log lists {len(report.issues) - shown} more issues.")
            break
        parts.append(section)
    return "\n\n".join(parts)


def _of_citation(cited: CitedIssue) -> str:
    release = markdown.prose(cited.release or "no tag")
    return f"- Issue {cited.issue}: {cited.change}, {markdown.code(cited.subject)}, in {release}."


def _of_look(look: Look) -> str:
    parts = [f"## Issue {look.number}: {look.outcome}"]
    if look.outcome == "previewed" and look.writes and not look.reruns:
        parts.append(_would_write(look.writes))
        parts += [f"Held back: {markdown.prose(look.note)}."] * bool(look.note)
    else:
        action = wording.action_on(look)
        parts.append(markdown.prose(f"{action[0].upper()}{action[1:]}."))
    parts.append(_labels(look.labels))
    if look.comment:
        parts += [f"**{wording.fate_of_comment(look)}:**", look.comment]
    return "\n\n".join(parts)


def _would_write(writes: Sequence[str]) -> str:
    return f"Would write: {', '.join(map(markdown.code, writes)) or 'nothing'}"


def _labels(names: Sequence[str]) -> str:
    return f"Labels that it chose: {', '.join(map(markdown.code, names)) or 'none'}"
