"""What follows when an issue is deleted, transferred, or out of the bot's sight."""

import logging

import sqlalchemy as sa

from bot.github.objects import IssueRef
from bot.github.ports import GitHub
from bot.service.store.erasure import erase_issue
from bot.service.store.issues.links import ListingStore
from bot.service.store.issues.scrubbing import hide_issue, scrub_listed
from bot.service.store.issues.transfers import carry_judgements
from bot.service.worker.queue import IssueQueue
from bot.triage.memory.unlisting import unlist

log = logging.getLogger(__name__)


class Departures:
    def __init__(self, engine: sa.Engine) -> None:
        self._engine, self._queue = engine, IssueQueue(engine)
        self._listings = ListingStore(engine)

    def forget(self, issue: IssueRef, is_gone: bool, moved_to: IssueRef | None = None) -> None:
        """Either way it is listed no more. Only GitHub's word, `is_gone`, deletes its own rows."""
        if is_gone:
            if moved_to:
                carry_judgements(self._engine, issue, moved_to)
            erase_issue(self._engine, issue)
            self._queue.erase_issue(issue)
        else:
            hide_issue(self._engine, issue)
        self.queue_edits()

    def queue_edits(self) -> None:
        self._listings.hand_over(self._queue.add_unlisting)

    def take_back(self, issue: IssueRef, github: GitHub | None) -> int:
        """Removes those that went from what is said on `issue`. Returns the number of edits.

        Without `github` nothing may be written there, and the edits stay owed.
        """
        if not (numbers := self._listings.owed(issue)):
            return 0
        scrub_listed(self._engine, issue, numbers)  # A look that was running has stored them again.
        if github is None:
            return 0
        edits = unlist(issue, numbers, github)
        self._listings.settle(issue, numbers)
        log.info("%s: took issues that are gone out of %d comments", issue, edits)
        return edits
