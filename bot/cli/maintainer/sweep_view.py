"""A sweep's progress and report in the terminal."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

from rich import box
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn
from rich.table import Table
from rich.text import Text

from bot.cli import output
from bot.sweep import wording
from bot.sweep.overview import DAYS_AFTER, DAYS_BEFORE
from bot.sweep.report import Look, Overview, SweepReport
from bot.text.cleaning import strip_colour
from bot.text.secrets.masking import mask_secrets

_MOST_NUMBERS = 12


@contextmanager
def progress_bar() -> Iterator[Callable[[str, int, int | None], None]]:
    console = output.console(stderr=True)
    columns = (TextColumn("{task.description}"), BarColumn(), MofNCompleteColumn())
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task("Starting", total=None)
        yield lambda stage, done, total: bar.update(
            task, description=stage, completed=done, total=total
        )


def show_tables(report: SweepReport) -> None:
    console = output.console()
    closed = report.state == "closed"
    tables = [_past(report.issues)] if closed else [_looks(report), *_overview(report.overview)]
    for table in tables:
        if table.row_count:
            console.print(table)


def show_report(report: SweepReport) -> None:
    show_tables(report)
    console, closed = output.console(), report.state == "closed"
    for line in [*report.notes, *(_past_summary(report) if closed else _summary(report))]:
        console.print(_plain(line), soft_wrap=True)


def _looks(report: SweepReport) -> Table:
    rows = [
        (str(look.number), look.title, ", ".join(look.findings), wording.action_on(look))
        for look in report.issues
    ]
    return _table("Issues", ("Issue", "Title", "Cause", "Action"), rows)


def _overview(overview: Overview) -> Iterator[Table]:
    yield _table(
        "Open issues by cause",
        ("Cause", "Count", "Issues"),
        [(each.cause, str(len(each.issues)), _numbers(each.issues)) for each in overview.causes],
    )
    yield _table(
        "Fixed by a release",
        ("Cause", "Release", "Open issues"),
        [(each.cause, each.fixed_in or "", _numbers(each.issues)) for each in overview.fixed],
    )
    yield _table(
        "No longer reproduce",
        ("Issue", "Check", "Since"),
        [(str(each.issue), each.check, each.release) for each in overview.no_longer_reproduce],
    )
    yield _table(
        "Cited by a merged commit",
        ("Issue", "Change", "Release", "Subject"),
        [(str(e.issue), e.change, e.release or "in no tag", e.subject) for e in overview.cited],
    )
    yield _table(
        "Spikes after a release",
        ("Cause or error", "Release", f"{DAYS_BEFORE} days before", f"{DAYS_AFTER} days after"),
        [
            (each.cause or each.error, each.release, str(each.before), _counted(each.issues))
            for each in overview.spikes
        ],
    )
    yield _table(
        "Like failures with no signature",
        ("Group", "Error", "Open", "Closed"),
        [
            (each.fingerprint, each.error, _numbers(each.issues), _numbers(each.closed_issues))
            for each in overview.unknown
        ],
    )


def _summary(report: SweepReport) -> Iterator[str]:
    yield (
        f"{report.repository}: {report.overview.open_issues} open, {report.looked_at} looked at,"
        f" {wording.writes_of(report)}."
    )
    yield from filter(None, [wording.ending_of(report), wording.missing_labels_of(report)])
    if not report.applied and report.planned_writes:
        then = ", and --apply writes them" * report.writes_allowed
        yield f"This was a preview. --json shows each comment{then}."
    if report.overview.unknown:
        group = report.overview.unknown[0].fingerprint
        yield f"To draft a signature from a group: ort-triage signatures new ID --group {group}"


def _past(looks: Sequence[Look]) -> Table:
    rows = [
        (
            str(look.number),
            look.title,
            ", ".join(look.findings) or ("earlier issues" if look.comment else look.note),
            ", ".join(look.labels),
            ", ".join(look.actual_labels),
        )
        for look in looks
    ]
    columns = ("Issue", "Title", "Would have said", "Its labels", "Actual labels")
    return _table("Closed issues", columns, rows)


def _past_summary(report: SweepReport) -> Iterator[str]:
    commented = sum(look.comment is not None for look in report.issues)
    agreed = [
        label.casefold() in map(str.casefold, look.actual_labels)
        for look in report.issues
        for label in look.labels
    ]
    yield (
        f"{report.repository}: it would have commented on {commented} of {len(report.issues)}"
        f" closed issues. They have {sum(agreed)} of the {len(agreed)} labels that it chose."
    )
    if commented:
        yield "--json shows each comment."


def _table(title: str, columns: Sequence[str], rows: Iterable[Sequence[str]]) -> Table:
    table = Table(title=title, title_justify="left", title_style="bold", box=box.SIMPLE_HEAD)
    for name in columns:
        table.add_column(name, overflow="fold", no_wrap=name in ("Issue", "Group"))
    for row in rows:
        table.add_row(*map(_plain, row))
    return table


def _plain(text: str) -> Text:
    """Reporters' text: no markup, no control characters and no secrets."""
    return Text("".join(c if c.isprintable() else " " for c in mask_secrets(strip_colour(text))))


def _numbers(numbers: Sequence[int]) -> str:
    more = len(numbers) - _MOST_NUMBERS
    return ", ".join(map(str, numbers[-_MOST_NUMBERS:])) + (f" and {more} older" * (more > 0))


def _counted(numbers: Sequence[int]) -> str:
    return f"{len(numbers)}: {_numbers(numbers)}"
