"""The short replies to maintainers' commands, and the one follow-up."""

from collections.abc import Mapping, Sequence

from bot.diagnosis.outcome import Diagnosis
from bot.reply import markdown
from bot.reply.checks import exhibits
from bot.reply.environment import environment_section
from bot.reply.notes import unexplained_note, unread_notes
from bot.reply.results import CheckResult, Verdict
from bot.reply.size import fitted
from bot.text.secrets.masking import mask_secrets

_OUTPUT_CHARS = 3000
_SUMMARY_CHARS = 1200
_MOST_CHECKS = 12

OFF = "This issue gets no more unasked updates or checks. `/diagnose on` turns them back on."
PROOF_WITHDRAWN = "Later reports of this failure are not told what runs have found of it so far."
ON = "Unasked updates are on for this issue."
_LABELS_STAY = "Labels that come from the report's facts stay. One that you remove never returns."
_HELP = """\
| Command | What it does |
|---|---|
| `/diagnose` | Reads the thread again. With no known cause, it gives leads |
| `/diagnose cuda=12.4 ort=1.20.1` | The same, with corrected facts, which stick |
{forms}
| `/diagnose cancel` | Stops this issue's unfinished checks |
| `/diagnose wrong` | Withdraws the diagnosis for good. Labels that come from facts stay |
| `/diagnose off`, `/diagnose on` | Stops or resumes unasked updates |
| `/diagnose help` | Shows this |"""


def paragraphs(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))


def help_text(forms: Mapping[str, str], checks: Sequence[str], facts: Sequence[str]) -> str:
    """`forms` are the commands that run checks, with what each does."""
    rows = (
        rf"| `/diagnose {form} [on cpu\|gpu\|jetson]` | {does} |" for form, does in forms.items()
    )
    table = _HELP.format(forms="\n".join(rows))
    return paragraphs(table, f"Checks: {_codes(checks)}.", f"Facts: {_codes(facts)}.")


def mistake(problem: str, nearest: str) -> str:
    return (
        f"{markdown.prose(problem)} Did you mean {_verbatim(nearest)}? Post it as a new comment;"
        " `/diagnose help` lists the forms."
    )


def diagnosed(
    diagnosis: Diagnosis,
    corrections: Mapping[str, str],
    where: str | None,
    text: str | None,
    brief: str = "",
) -> str:
    """`where` is the address of the bot's comment, which has `text`.

    It is empty while that comment is being posted, and None where there is to be none.
    """
    using = _codes([f"{name}={value}" for name, value in corrections.items()])
    parts = [f"Read with {using}." if using else ""]
    if diagnosis.findings:
        first = diagnosis.findings[0]
        parts += [f"{'Most likely' if first.question else 'Cause'}: {first.title}."]
        parts += unexplained_note(diagnosis)
    else:
        parts += _no_cause(diagnosis, brief, is_shown=bool(text))
    rest = "The full diagnosis" if diagnosis.findings else "What else is known"
    if text and where:
        parts.append(f"[{rest}]({where}) is up to date.")
    elif text and where is not None:
        parts.append(f"{rest} is in this bot's comment above.")
    elif text:
        parts.append(markdown.folded(rest, text))
    return paragraphs(*parts)


def _no_cause(diagnosis: Diagnosis, brief: str, is_shown: bool) -> list[str]:
    """`is_shown`: the bot's comment has the notes and the environment already."""
    parts = ["No known cause."]
    if diagnosis.withheld:
        parts = [f"No other known cause: {_codes(diagnosis.withheld)} fits, but was marked wrong."]
    if is_shown:
        return [*parts, brief]
    if failures := diagnosis.report.failures:
        parts += ["This line looks decisive:", markdown.block(failures[0].evidence)]
    elif diagnosis.report.purpose not in ("wrong-output", "slowdown"):
        parts.append("The reporter's posts have no error line.")
    read = environment_section(diagnosis.environment) or "No version or platform is named."
    return [*parts, *unread_notes(diagnosis), brief, read]


def no_cause_to_withdraw(has_comment: bool) -> str:
    done = "The comment is withdrawn." if has_comment else "There was no diagnosis to withdraw."
    return f"{done} {_LABELS_STAY}"


def marked_wrong(signature: str, count: int | None, limit: int, is_muted: bool) -> str:
    """`count` is None where no marks are kept, and so none add up."""
    if count is None:
        return f"Withdrew {markdown.code(signature)} from this issue for good. {_LABELS_STAY}"
    tally = f"It has been marked wrong on {count} issue{'s' * (count != 1)} of this repository"
    ending = f"; at {limit} it stops commenting." if count < limit else "."
    ending = ", so it no longer comments here." if is_muted else ending
    return f"Withdrew {markdown.code(signature)} for good. {tally}{ending} {_LABELS_STAY}"


def cancelled(names: Sequence[str]) -> str:
    return f"Cancelled {_codes(names)}." if names else "No check was waiting or running."


def nothing_to_run(check: str | None) -> str:
    """Plain words with code spans, and no full stop."""
    return (
        f"`{check}` does not apply to this report" if check else "No check applies to this report"
    )


def refusal(reason: str) -> str:
    return markdown.prose(reason)


def no_attachment(wanted: str, diagnosis: Diagnosis) -> str:
    return paragraphs(wanted, *unread_notes(diagnosis))


def results(checks: Sequence[CheckResult]) -> str:
    return fitted(_results, checks)


def _results(checks: Sequence[CheckResult]) -> str:
    parts = []
    for check in checks[:_MOST_CHECKS]:
        where = f"{markdown.code(check.name)} on {markdown.code(check.runner)}"
        words = f"{check.summary[:_SUMMARY_CHARS]} {check.advice[:_SUMMARY_CHARS]}"
        parts.append(f"{where}: **{check.verdict}**. {markdown.prose(words)}")
        parts += exhibits(check)
        if check.output.strip():
            output = markdown.block(mask_secrets(check.output)[-_OUTPUT_CHARS:])
            parts.append(markdown.folded("Output", output))
    if any(check.verdict is Verdict.PLANNED for check in checks):
        parts.append("The result will appear in this comment.")
    return paragraphs(*parts)


def broken_settings(path: str, problem: str) -> str:
    first = markdown.code(problem.partition("\n")[0][:300])
    return f"`{path}` is unusable, so the quieter of it and its last good version applies: {first}"


def signed(text: str, line: str, where: str) -> str:
    return paragraphs(text, f"<sub>ort-triage, in answer to [{_verbatim(line)}]({where})</sub>")


def follow_up(diagnosis: Diagnosis, is_verified: bool, where: str) -> str:
    news = "A run has now verified a fix" if is_verified else "There is now a diagnosis"
    title = f": {diagnosis.findings[0].title}" if diagnosis.findings else ""
    return f"{news}{title}. See [the updated comment]({where})."


def _codes(names: Sequence[str]) -> str:
    return ", ".join(map(markdown.code, dict.fromkeys(names)))


def _verbatim(line: str) -> str:
    """Outside a table, a bar can stay a bar."""
    return markdown.code(line).replace("\u2502", "|")
