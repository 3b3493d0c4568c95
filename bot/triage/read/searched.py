"""Finds related issues through GitHub's search, for a caller that keeps no index."""

import logging
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import combinations

from bot.catalogue import load_catalogue
from bot.diagnosis.engine import diagnose
from bot.diagnosis.outcome import Diagnosis
from bot.github.errors import GitHubError
from bot.github.objects import Issue
from bot.reply.earlier import EarlierIssue
from bot.report.fingerprint import decisive_fingerprint
from bot.report.parsing import read_report
from bot.triage.read.earlier import (
    MOST_SHOWN,
    IndexedIssue,
    closest_first,
    entry_for,
    gist_in,
    listed,
)

log = logging.getLogger(__name__)

_ERROR_WORDS, _TITLE_WORDS = 6, 3

# The repository, the words that an issue must all have, and whether in its title.
Search = Callable[[str, tuple[str, ...], bool], Sequence[Issue]]


def queries(diagnosis: Diagnosis) -> Iterator[tuple[tuple[str, ...], bool]]:
    """At most four, of the 30 that GitHub allows a minute."""
    decisive = decisive_fingerprint(diagnosis.report.failures)
    if decisive and decisive.specific:
        yield decisive.telling_words[:_ERROR_WORDS], False
    gist = gist_in(diagnosis)
    if not gist.symptom:
        return
    if names := (*gist.optimisers, *gist.operators):
        yield from (((name,), True) for name in names[:2])
        if len(together := (*names[:2], *gist.providers[:1])) > 1:
            yield together, False
    else:
        longest = sorted(gist.words, key=len, reverse=True)[:_TITLE_WORDS]
        yield from ((pair, True) for pair in combinations(longest, 2))


class SearchedIssues:
    """It keeps what it has found, and so is for one short run."""

    def __init__(self, search: Search) -> None:
        self._search = cache(search)
        self._read: dict[int, IndexedIssue] = {}

    def related(self, issue: Issue, diagnosis: Diagnosis) -> list[EarlierIssue] | None:
        """A hit is held to the same likeness as an indexed issue. None if the search failed."""
        try:
            hits = {
                hit.ref.id: hit
                for words, in_title in queries(diagnosis)
                for hit in self._search(issue.ref.repository, words, in_title)
                if hit.ref.id != issue.ref.id
            }
        except GitHubError as error:
            log.warning("%s: related issues were not searched: %s", issue.ref, error)
            return None
        closest = closest_first(map(self._entry, hits.values()), entry_for(issue, diagnosis))
        return [listed(*each) for each in closest[:MOST_SHOWN]]

    def _entry(self, hit: Issue) -> IndexedIssue:
        if hit.ref.id not in self._read:
            report = read_report(hit.content.title, hit.content.body)
            self._read[hit.ref.id] = entry_for(hit, diagnose(report, load_catalogue()))
        return self._read[hit.ref.id]
