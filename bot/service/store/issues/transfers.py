"""What maintainers decided of an issue follows it to another repository, where it has a new id."""

import sqlalchemy as sa

from bot.github.objects import IssueRef
from bot.service.store.issues.states import upsert_issue
from bot.service.store.tables import judgements, wrong_diagnoses
from bot.triage.memory.unlisting import listed_in, unlisted


def carry_judgements(engine: sa.Engine, old: IssueRef, new: IssueRef) -> None:
    """One that was made in the new place stays. A mark counts where it was given."""
    with engine.begin() as connection:
        for table, name in ((judgements, "answer"), (wrong_diagnoses, "signature")):
            there = connection.scalars(sa.select(table.c[name]).filter_by(issue_id=new.id)).all()
            own = table.select().filter_by(issue_id=old.id).where(table.c[name].not_in(there))
            for row in connection.execute(own).mappings().all():
                upsert_issue(connection, new)
                news: dict[str, object] = {"issue_id": new.id}
                if comment := (row.get("record") or {}).get("comment"):
                    # Nothing would take out a former neighbour's title once that issue is deleted.
                    bare = unlisted(comment, listed_in(comment))
                    news["record"] = row["record"] | {"comment": bare}
                its_row = table.update().filter_by(issue_id=old.id, **{name: row[name]})
                connection.execute(its_row.values(news))


def drop_judged_text(engine: sa.Engine, issue: IssueRef) -> None:
    """For an issue that has moved out of sight, and whose deletion the bot would not hear of."""
    with engine.begin() as connection:
        its = judgements.update().filter_by(issue_id=issue.id)
        connection.execute(its.values(record=sa.null()))
