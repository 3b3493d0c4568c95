"""Deletes what is kept of an issue or a repository, and what has grown old."""

from collections.abc import Collection

import sqlalchemy as sa

from bot.github.objects import IssueRef
from bot.service.store import tables
from bot.service.store.issues.scrubbing import hide
from bot.service.store.jobs.board import WANTED
from bot.service.store.tables import (
    indexed_issues,
    issue_jobs,
    issues,
    jobs,
    readings,
    sweep_reports,
)
from bot.service.store.workers.limits import HOUR
from bot.triage.memory.record import Record


def erase_issue(engine: sa.Engine, issue: IssueRef) -> None:
    """For an issue that GitHub says is gone."""
    with engine.begin() as connection:
        hide(connection, issue)
        _erase_issues(connection, issues.c.id == issue.id)


def erase_repositories(
    engine: sa.Engine, repositories: Collection[str], installation_id: int | None = None
) -> set[str]:
    """Those named, and all of the installation's. Returns their names, in lower case."""
    name_of_issue = sa.func.lower(issues.c.repository)
    with engine.begin() as connection:
        names = {name.lower() for name in repositories}
        if installation_id is not None:
            its = sa.select(name_of_issue).where(issues.c.installation_id == installation_id)
            names.update(connection.scalars(its.distinct()))
            for table in (tables.github_accounts, tables.github_writes):
                connection.execute(table.delete().filter_by(account=str(installation_id)))
        _erase_issues(connection, name_of_issue.in_(names))
        for table in (
            indexed_issues,
            sweep_reports,
            tables.swept_repositories,
            tables.repository_settings,
            tables.repository_names,
            tables.wrong_diagnoses,  # Those of issues that have moved away.
        ):
            connection.execute(table.delete().where(table.c.repository.in_(names)))
    return names


def expire(engine: sa.Engine, now: float, keep_seconds: float, done_up_to: float) -> float:
    """Drops reporters' text and other leftovers. Returns the next call's `done_up_to`.

    What the bot needs so as not to repeat itself stays: its state, and the checks' results.
    So does a judgement, with the text that it is about.
    """
    cutoff = now - keep_seconds
    idle = sa.select(readings.c.issue_id).where(readings.c.read_at.between(done_up_to, cutoff))
    with engine.connect() as connection:
        issue_ids = list(connection.scalars(idle))
    for issue_id in issue_ids:
        with engine.begin() as connection:
            _forget_text(connection, issue_id, cutoff)
    with engine.begin() as connection:
        for removal in (
            jobs.delete().where(jobs.c.finished_at < cutoff, ~WANTED),
            sweep_reports.delete().where(sweep_reports.c.finished_at < cutoff),
            tables.gone_issues.delete().where(tables.gone_issues.c.at < cutoff),
            tables.github_writes.delete().where(tables.github_writes.c.at < now - HOUR),
            tables.workers.delete().where(
                ~tables.workers.c.seen_at.between(now - HOUR, now + HOUR)
            ),
        ):
            connection.execute(removal)
    return cutoff


def _erase_issues(connection: sa.Connection, which: sa.ColumnElement[bool]) -> None:
    """Rows that refer to the issues go with them. A job stays if another issue shares it."""
    theirs = sa.select(issue_jobs.c.job_id).join(issues).where(which)
    job_ids = set(connection.scalars(theirs))
    connection.execute(issues.delete().where(which))
    for job_id in sorted(job_ids):
        connection.execute(jobs.delete().where(jobs.c.id == job_id, ~WANTED))


def _forget_text(connection: sa.Connection, issue_id: int, cutoff: float) -> None:
    still_idle = (readings.c.issue_id == issue_id, readings.c.read_at <= cutoff)
    stored = connection.scalar(sa.select(readings.c.record).where(*still_idle))
    if stored is None:
        return
    bare = Record.model_validate(stored).without_text().model_dump(mode="json")
    connection.execute(readings.update().where(*still_idle).values(record=bare))
    connection.execute(tables.attachments.delete().filter_by(issue_id=issue_id))
    connection.execute(issues.update().filter_by(id=issue_id).values(payload=sa.null()))
