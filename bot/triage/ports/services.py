"""What a caller of `reconcile` may add to its ports, and how it may narrow one run."""

from collections.abc import Callable
from dataclasses import field, replace
from datetime import UTC, datetime
from typing import Self

from bot.immutable import immutable
from bot.triage.memory.proofs import ProofMemory
from bot.triage.ports.journal import Journal
from bot.triage.ports.judgements import Judgements
from bot.triage.read.attachments import Attachments
from bot.triage.read.earlier import EarlierIssues
from bot.triage.read.searched import SearchedIssues
from bot.triage.repository.configuration import Repositories


@immutable
class Services:
    """Lasts as long as the process. The defaults need no database."""

    repositories: Repositories = field(default_factory=Repositories)
    attachments: Attachments | None = None  # Without it, links to attachments are passed over.
    clock: Callable[[], datetime] = lambda: datetime.now(UTC)
    earlier: EarlierIssues | None = None
    searched: SearchedIssues | None = None  # Stands in for `earlier`, in a brief.
    journal: Journal | None = None
    judgements: Judgements | None = None
    proofs: ProofMemory | None = None

    def trusting(self, repository_id: int | None) -> Self:
        """With this repository's index entries taken as current; with None, nobody's."""
        earlier = self.earlier and replace(self.earlier, trusted_repository_id=repository_id)
        return replace(self, earlier=earlier)


@immutable
class Scope:
    # For previews: what the bot would have said of the opening post, on an open, unlabelled issue.
    as_if_new: bool = False
    # The comment whose webhook prompted this run.
    prompted_by: int | None = None
    # `text_digest` of the issue at the moment when that comment was posted, if it is known.
    text_at_prompt: str | None = None
    # A package's newest release. Only with it are faults that reproduced tried again.
    newest: Callable[[str], str | None] | None = None
    # Without a runner, a comment would promise a check that never ends.
    runs_checks: bool = True
    is_sweep: bool = False  # Nobody has just done anything on the issue.


WHOLE = Scope()
