"""Keeps a long-lived process on the release facts that another one has measured."""

import logging
from collections.abc import Callable

from bot.catalogue import refreshed_facts, reload_facts

log = logging.getLogger(__name__)


class Follower:
    def __init__(self, fetch: Callable[[], str]) -> None:
        self._fetch = fetch
        self._adopted = self._loaded = ""

    def follow(self) -> None:
        """It also notices `facts refresh` on this machine."""
        ours, theirs = refreshed_facts(), self._fetch()
        is_lost = ours.text() != self._loaded and ours.is_empty()
        if theirs != self._adopted or (theirs and is_lost):
            self._adopted = theirs
            try:
                ours.adopt(theirs)
            except OSError as error:
                log.warning("New release facts cannot be kept in %s: %s", ours.path, error.strerror)
        if (text := ours.text()) != self._loaded:
            self._loaded = text
            reload_facts()
