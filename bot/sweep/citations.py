"""The open issues that a merged commit cites."""

import logging
from collections.abc import Iterable

from bot.catalogue import load_catalogue
from bot.config.settings import Settings
from bot.diagnosis.tables.releases import CPU_PACKAGE
from bot.immutable import immutable
from bot.reply.markdown import HOME_REPOSITORY
from bot.sweep.report import CitedIssue
from bot.tools import cache
from bot.tools.context import CouldNotRun
from bot.tools.git.repository import GitFailure, Repository, open_repository
from bot.tools.git.revisions import releases
from bot.tools.leads.citations import citing
from bot.triage.read.earlier import IndexedIssue

log = logging.getLogger(__name__)

SECONDS = 240
_UNREAD = "The source repository could not be read to its end, so cited issues may be missing."


@immutable
class Citations:
    issues: tuple[CitedIssue, ...] = ()
    notes: tuple[str, ...] = ()


def read_citations(settings: Settings, tracker: str, entries: Iterable[IndexedIssue]) -> Citations:
    """With one commit each. The default repository cites only its own tracker."""
    is_home = tracker.lower() == HOME_REPOSITORY
    location = settings.services_source_repo if is_home else settings.source_repo
    opened = {each.ref.number: each.created_at for each in entries if each.standing == "open"}
    if not (location and opened):
        return Citations()
    found, notes = list[CitedIssue](), list[str]()
    try:
        with cache.in_use(settings.cache_dir, settings.cache_gb * 2**30):
            repository = open_repository(location, settings.cache_dir, history_only=True)
            for number, lead in citing(repository.within(SECONDS), tracker, opened, most=1):
                change = lead.change
                found.append(
                    CitedIssue(
                        issue=number,
                        subject=lead.subject,
                        commit=change.commit,
                        pull=change.pull,
                        release=change.first_release,
                    )
                )
            if any(each.release is None for each in found):
                notes += _lagging_tags(repository)
    except (GitFailure, CouldNotRun) as error:
        # git's message may hold a private address or a login.
        log.warning("The commits that cite issues could not be read: %s", error)
        notes.append(_UNREAD)
    return Citations(tuple(sorted(found, key=lambda each: each.issue)), tuple(notes))


def _lagging_tags(repository: Repository) -> list[str]:
    """A fork has only the tags of the day on which it was made."""
    listing = load_catalogue().tables.releases.listing(CPU_PACKAGE)
    published = max((each.version for each in listing if each.is_stable), default=None)
    tagged = max(releases(repository), default=None)
    if published is None or (tagged and tagged >= published):
        return []
    return [
        f"The source repository has no tag {f'after {tagged}' if tagged else 'of a release'},"
        f" and {published} is published,"
        " so a commit that is in no tag may have been released."
    ]
