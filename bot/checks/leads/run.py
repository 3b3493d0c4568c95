"""Searches the source repository. Each part has its time, and what it found by then is told."""

import logging
from collections.abc import Callable
from dataclasses import replace
from itertools import takewhile
from typing import TypeVar

from bot.checks.base import Outcome
from bot.checks.common.wording import release_number
from bot.checks.leads import verdict
from bot.checks.leads.locating import Located, locate
from bot.checks.leads.request import LeadsRequest
from bot.diagnosis.tables.wheels import parse_version
from bot.reply.leads import SUBJECT_CHARACTERS, Lead, Leads
from bot.tools.context import Context, CouldNotRun
from bot.tools.git import revisions
from bot.tools.git.changes import change_of, has_picked, without_pull
from bot.tools.git.repository import GitFailure, Repository
from bot.tools.git.revisions import Revision
from bot.tools.leads.citations import citing
from bot.tools.leads.commits import Touch, leading_to_a_line, touching_a_line, touching_a_name

log = logging.getLogger(__name__)

SECONDS_FOR_A_PART = 40
_MOST_SHOWN, _MOST_WEIGHED = 3, 8

_Found = TypeVar("_Found")


def run(request: LeadsRequest, context: Context) -> Outcome:
    with revisions.source_repository(context) as repository:
        main = revisions.default_branch(repository)
        own = _reporters(request, repository.within(SECONDS_FOR_A_PART), main)
        failed = []

        def part(search: Callable[[Repository], list[_Found]]) -> list[_Found]:
            context.stop_if_cancelled()
            try:
                return search(repository.within(SECONDS_FOR_A_PART))
            except GitFailure as error:
                log.warning("A search for leads stopped: %s", error)
                failed.append(error)
                return []

        opened = {request.number: request.opened_at}
        cited = part(
            lambda git: [
                _dated(git, each) for _, each in citing(git, request.tracker, opened, _MOST_SHOWN)
            ]
        )
        located = part(lambda git: locate(request, git, own.commit, main.commit))
        good = _last_good(request, repository, own)
        between = part(lambda git: _between(request, git, located, good, own)) if good else []
        later = part(lambda git: _later(request, git, located, own, main, [*cited, *between]))
        newest = max(revisions.releases(repository), default=None)
    return verdict.outcome(
        Leads(
            commit=own.commit,
            label=own.label,
            doubt=own.doubt[:SUBJECT_CHARACTERS],
            main=main.commit,
            newest_release=str(newest) if newest else None,
            sites=tuple(each.site for each in located),
            good=good.label if good else "",
            between=tuple(between),
            later=tuple(later),
            citing=tuple(cited),
            is_partial=bool(failed),
        )
    )


def _reporters(request: LeadsRequest, repository: Repository, main: Revision) -> Revision:
    ref, then = request.ref, request.opened_at
    try:
        stated = revisions.resolve(repository, ref)
        if nightly := _before_its_release(request, repository, main, stated):
            return nightly
        if stated.commit != main.commit or not stated.doubt:
            return stated
        why = "The report names a branch" if ref.name else "The report names no release"
    except CouldNotRun as refusal:
        # A patch release is cut from its series' branch, and main never carries its number.
        series = ".".join((ref.version or "").split(".")[:2])
        tags = revisions.releases(repository).values()
        if alike := [tag for tag in tags if tag.label.startswith(f"v{series}.")]:
            return replace(alike[-1], doubt=f"There is no tag for {ref.version}.")
        if numbered := revisions.numbered(repository, series, then):
            return numbered
        why = str(refusal).rstrip(".")
    at_the_time = revisions.last_before(repository, main, then) if then else None
    return replace(at_the_time or main, doubt=f"{why}, so main was taken as it stood at the time.")


def _before_its_release(
    request: LeadsRequest, repository: Repository, main: Revision, release: Revision
) -> Revision | None:
    """A nightly build has the number of a release that is still to be cut."""
    ref, then = request.ref, request.opened_at
    if not (then and ref.version) or ref.commit or ref.name:
        return None
    if revisions.last_before(repository, release, then) == release:
        return None
    nightly = revisions.last_before(repository, main, then)
    if not nightly or revisions.number_at(repository, nightly.commit) != ref.version:
        return None
    return replace(nightly, doubt=f"{ref.version} came later, so main was taken as it then stood.")


def _last_good(request: LeadsRequest, repository: Repository, own: Revision) -> Revision | None:
    """Of "1.19 worked", the last of that series that is older than the reporter's."""
    if not request.good:
        return None
    older = takewhile(lambda tag: tag.commit != own.commit, revisions.releases(repository).values())
    if alike := [tag for tag in older if f"{tag.label}.".startswith(f"v{request.good}.")]:
        return alike[-1]
    # A fork or a mirror may have the release's branch without its tag.
    own_refs = repository.own_refs()
    name = next(filter(own_refs.get, (f"rel-{request.good}", f"rel-{request.good}.0")), None)
    return Revision(own_refs[name], name) if name else None


def _between(
    request: LeadsRequest,
    repository: Repository,
    located: list[Located],
    good: Revision,
    own: Revision,
) -> list[Lead]:
    touches = [
        touching_a_name(repository, each.code, good.commit, own.commit)
        if each.code.name
        else leading_to_a_line(repository, each.code, each.lines, good.commit, own.commit)
        for each in located
    ]
    ranked = verdict.suspects([each.site for each in located], touches, request)
    return _lacking_in(good, repository, ranked)


def _later(
    request: LeadsRequest,
    repository: Repository,
    located: list[Located],
    own: Revision,
    main: Revision,
    told: list[Lead],
) -> list[Lead]:
    span, touches = (own.commit, main.commit), []
    for each in located:
        if each.code.name:
            touches.append(touching_a_name(repository, each.code, *span))
        else:
            moved_to = (each.site.on_main or each.site).path
            touches.append(touching_a_line(repository, each.code, each.lines, *span, moved_to))
    commits = {each.change.commit for each in told}
    ranked = verdict.ranked([each.site for each in located], touches, request, bool(told))
    return _lacking_in(own, repository, [e for e in ranked if e[0].commit not in commits])


def _lacking_in(
    revision: Revision, repository: Repository, ranked: list[tuple[Touch, verdict.Touched]]
) -> list[Lead]:
    leads = []
    for touch, what in ranked[:_MOST_WEIGHED]:
        is_there = revision.is_a_release and has_picked(repository, revision.commit, touch.commit)
        if not is_there:
            subject = without_pull(touch.subject)[:SUBJECT_CHARACTERS]
            lead = Lead(change=change_of(repository, touch.commit), subject=subject, touches=what)
            leads.append(_dated(repository, lead))
        if len(leads) == _MOST_SHOWN:
            break
    return leads


def _dated(repository: Repository, lead: Lead) -> Lead:
    """A fork's or a mirror's tags may end long before the reporter's release."""
    if lead.change.first_release:
        return lead
    number = parse_version(revisions.number_at(repository, lead.change.commit))
    return lead.model_copy(update={"main_was": number and release_number(number)})
