"""The index of issues by cause and fingerprint, and what a sweep notes beside each."""

from collections.abc import Sequence
from typing import Any, get_args

import sqlalchemy as sa

from bot.diagnosis.likeness import Traits
from bot.github.objects import IssueRef
from bot.reply.earlier import Standing
from bot.service.store.database import insert
from bot.service.store.issues.judgements import WRONG
from bot.service.store.issues.scrubbing import hide_issue
from bot.service.store.tables import indexed_issues as indexed
from bot.service.store.tables import judgements, swept_repositories
from bot.sweep.ports import Cursor, Listed, Mark
from bot.sweep.report import Look
from bot.triage.read.earlier import IndexedIssue, OnForget

_CANDIDATES_OF_A_KIND = 10
_MOST_NEIGHBOURS = 2000


class IndexStore:
    def __init__(self, engine: sa.Engine, on_forget: OnForget | None = None) -> None:
        self._engine, self._on_forget = engine, on_forget

    def put(self, entry: IndexedIssue) -> None:
        """Not every caller knows the repository's id, so a stored one is kept."""
        stored = sa.select(indexed.c.entry).filter_by(id=entry.ref.id)
        with self._engine.begin() as connection:
            if entry.repository_id is None and (before := connection.scalar(stored)):
                entry = entry.model_copy(update={"repository_id": before.get("repository_id")})
            _upsert(connection, entry)

    def forget(self, issue: IssueRef, is_gone: bool, moved_to: IssueRef | None = None) -> None:
        if self._on_forget:
            self._on_forget(issue, is_gone, moved_to)
        else:
            hide_issue(self._engine, issue)

    def candidates(self, before: IssueRef, traits: Traits) -> list[IndexedIssue]:
        """Each query reads a few neighbouring rows of an index, however many issues there are."""
        shared = {"cause": traits.cause, "fingerprint": traits.fingerprint}
        queries = [
            sa.select(indexed.c.entry)
            .filter_by(repository=before.repository.lower(), standing=standing, **{name: value})
            .where(indexed.c.number < before.number)
            .order_by(indexed.c.number.desc())
            .limit(_CANDIDATES_OF_A_KIND)
            for name, value in shared.items()
            for standing in get_args(Standing)
            if value
        ]
        with self._engine.connect() as connection:
            return [
                IndexedIssue.model_validate(each) for q in queries for each in connection.scalars(q)
            ]

    def misdiagnosed(self, before: IssueRef, cause: str) -> list[IndexedIssue]:
        marks = sa.select(judgements.c.issue_id)
        marks = marks.filter_by(answer=cause, verdict=WRONG, command_id=None)
        query = sa.select(indexed.c.entry).filter_by(repository=before.repository.lower())
        query = query.where(indexed.c.id.in_(marks), indexed.c.number < before.number)
        with self._engine.connect() as connection:
            return [IndexedIssue.model_validate(each) for each in connection.scalars(query)]

    def neighbours(self, own: IndexedIssue) -> list[IndexedIssue]:
        """It reads all of the repository's rows, and so is only for a maintainer's request."""
        gist, stored = own.gist, indexed.c.entry["gist"].as_string()
        names = (*gist.operators, *gist.optimisers, *gist.words) if gist.symptom else ()
        shares: list[sa.ColumnElement[bool]] = [
            stored.contains(f'"{name}"', autoescape=True) for name in names
        ]
        shares += [indexed.c.fingerprint == own.fingerprint] if own.fingerprint else []
        query = sa.select(indexed.c.entry).filter_by(repository=own.ref.repository.lower())
        query = query.where(indexed.c.id != own.ref.id, sa.or_(sa.false(), *shares))
        newest = query.order_by(indexed.c.number.desc()).limit(_MOST_NEIGHBOURS)
        with self._engine.connect() as connection:
            return [IndexedIssue.model_validate(each) for each in connection.scalars(newest)]

    def entry(self, issue_id: int) -> IndexedIssue | None:
        with self._engine.connect() as connection:
            stored = connection.scalar(sa.select(indexed.c.entry).filter_by(id=issue_id))
        return IndexedIssue.model_validate(stored) if stored else None

    def with_fingerprint(self, fingerprint: str) -> list[IndexedIssue]:
        query = sa.select(indexed.c.entry).filter_by(fingerprint=fingerprint).order_by("number")
        with self._engine.connect() as connection:
            return [IndexedIssue.model_validate(each) for each in connection.scalars(query)]


class LedgerStore(IndexStore):
    def __init__(
        self, engine: sa.Engine, repository: str, on_forget: OnForget | None = None
    ) -> None:
        super().__init__(engine, on_forget)
        self._repository = repository.lower()

    def cursor(self) -> Cursor:
        query = sa.select(swept_repositories.c.cursor).filter_by(repository=self._repository)
        with self._engine.connect() as connection:
            return Cursor.model_validate(connection.scalar(query) or {})

    def listed(self, ids: Sequence[int] | None = None) -> dict[int, Listed]:
        query = sa.select(indexed).filter_by(repository=self._repository)
        if ids is not None:
            query = query.where(indexed.c.id.in_(ids))
        with self._engine.connect() as connection:
            return {
                row.id: Listed(
                    entry=IndexedIssue.model_validate(row.entry),
                    stamp=row.stamp or "",
                    rules=row.rules or "",
                    mark=Mark.model_validate(row.mark) if row.mark else None,
                )
                for row in connection.execute(query)
            }

    def numbers(self) -> set[int]:
        query = sa.select(indexed.c.number).filter_by(repository=self._repository)
        with self._engine.connect() as connection:
            return set(connection.scalars(query))

    def record(self, issues: Sequence[Listed], cursor: Cursor | None = None) -> None:
        with self._engine.begin() as connection:
            for issue in issues:
                _upsert(connection, issue.entry, stamp=issue.stamp, rules=issue.rules)
            if cursor:
                place = {"cursor": cursor.model_dump(mode="json")}
                row = insert(connection, swept_repositories).values(
                    repository=self._repository, **place
                )
                connection.execute(
                    row.on_conflict_do_update(index_elements=["repository"], set_=place)
                )

    def mark(self, issue: IssueRef, mark: Mark) -> None:
        values = {"stamp": mark.stamp, "mark": mark.model_dump(mode="json")}
        with self._engine.begin() as connection:
            connection.execute(indexed.update().filter_by(id=issue.id).values(values))


def _upsert(connection: sa.Connection, entry: IndexedIssue, **columns: Any) -> None:
    values = {
        "repository": entry.ref.repository.lower(),
        "number": entry.ref.number,
        "standing": entry.standing,
        "cause": entry.traits.cause,
        "fingerprint": entry.traits.fingerprint,
        "entry": entry.model_dump(mode="json"),
        **columns,
    }
    row = insert(connection, indexed).values(id=entry.ref.id, **values)
    connection.execute(row.on_conflict_do_update(index_elements=["id"], set_=values))


def last_look(engine: sa.Engine, issue_id: int) -> Look | None:
    """A sweep's."""
    with engine.connect() as connection:
        mark = connection.scalar(sa.select(indexed.c.mark).filter_by(id=issue_id))
    return Mark.model_validate(mark).look if mark else None
