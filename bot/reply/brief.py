"""What a maintainer is told of a failure with no known cause."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import PurePosixPath
from urllib.parse import quote

from bot.immutable import immutable
from bot.reply import markdown
from bot.reply.earlier import EarlierIssue, related_section
from bot.reply.leads import Lead, Leads, Site, Spot
from bot.reply.results import CheckResult

_HOME = f"https://github.com/{markdown.HOME_REPOSITORY}"
_TOUCHES = {
    "line": "changes or removes that line",
    "lines": "changes the lines around it",
    "file": "changes that file",
}
_TOUCHED_BEFORE = _TOUCHES | {"line": "adds or changes that line"}
_LONGEST_SUBJECT = 100
_PLACES = {"fails": "It fails in", "raises": "It is raised in", "cited": "The report names"}
_UNSEARCHED = "GitHub's search for related issues failed. A new `/diagnose` tries it again."


@immutable
class Brief:
    related: Sequence[EarlierIssue] | None = ()  # None: the search for them failed.
    way_to_try: str = ""  # Plain words with code spans.


def brief_text(brief: Brief, search: CheckResult | None) -> str:
    """`search` is the result of the leads check."""
    to_try = f"**To try it:** {markdown.prose(brief.way_to_try)}" if brief.way_to_try else ""
    related = _UNSEARCHED if brief.related is None else related_section(brief.related)
    parts = [*(_search(search) if search else ()), related, to_try]
    return "\n\n".join(filter(None, parts))


def _link(lead: Lead) -> str:
    change = lead.change
    path = f"pull/{change.pull}" if change.pull else f"commit/{change.commit}"
    return markdown.source_link(f"{_HOME}/{path}")


def _search(result: CheckResult) -> Iterator[str]:
    if result.is_awaited:
        yield "The sources are being searched for leads, which will appear here."
    elif not result.leads:
        yield f"The sources were not searched for leads. {markdown.prose(result.summary[:300])}"
    else:
        yield from _leads(Leads.model_validate(result.leads))


def _leads(leads: Leads) -> Iterator[str]:
    if leads.citing:
        yield f"**{'Commits cite' if leads.citing[1:] else 'A commit cites'} this issue:**"
        yield "\n".join(_commit(lead, leads) for lead in leads.citing)
    if leads.sites:
        doubt = f" {markdown.prose(leads.doubt)}" if leads.doubt else ""
        yield f"**The code** at {markdown.code(leads.label)}.{doubt}"
        yield "\n".join(f"- {_site(site, leads)}" for site in leads.sites)
    elif not (leads.is_partial or leads.citing):
        yield "No line or kernel of this report was found in the sources, and no commit cites it."
    span = f"between {markdown.code(leads.good)} and {markdown.code(leads.label)}"
    if leads.between:
        yield f"**Commits to it {span}**, which are leads and no proof:"
        yield "\n".join(_commit(lead, leads, _TOUCHED_BEFORE) for lead in leads.between)
    elif leads.good and leads.sites and not leads.is_partial:
        yield f"No commit to it was found {span}."
    if leads.later:
        yield "**Later commits to it**, which are leads and no proof:"
        yield "\n".join(_commit(lead, leads) for lead in leads.later)
    elif leads.sites and not (leads.is_partial or leads.citing or leads.between):
        yield "No later commit to it was found."
    if leads.is_partial:
        yield "A part of the search ran out of time, or could not read the repository."


def _site(site: Site, leads: Leads) -> str:
    line = f":{site.line}" if site.line else ""
    name = markdown.code(PurePosixPath(site.path).name + line)
    link = f"[{name}]({_address(site, leads.commit)})"
    today = _on_main(site, leads.main) if leads.main != leads.commit else "That is main of today."
    if site.kind == "kernel":
        kernel = f"The {markdown.prose(site.provider)} kernel of {markdown.code(site.name)}"
        return f"{kernel} is in {link}. {today}"
    if site.kind == "optimiser":
        return f"{markdown.code(site.name)} is in {link}. {today}"
    text = f": {markdown.code(site.text)}" if site.text else ""
    return f"{_PLACES[site.kind]} {link}{text}. {today}"


def _on_main(site: Site, main: str) -> str:
    if site.on_main is None:
        return "It is not on main under that name."
    address = _address(site.on_main, main)
    if site.line and not site.on_main.line and not site.name:
        return f"That line is gone from [the file on main]({address})."
    return f"[Main still has it]({address})."


def _address(spot: Spot, commit: str) -> str:
    return f"{_HOME}/blob/{commit}/{quote(spot.path)}{f'#L{spot.line}' if spot.line else ''}"


def _commit(lead: Lead, leads: Leads, touches: Mapping[str, str] = _TOUCHES) -> str:
    subject = lead.subject[:_LONGEST_SUBJECT] + "…" * (len(lead.subject) > _LONGEST_SUBJECT)
    notes = "; ".join(filter(None, [touches.get(lead.touches or ""), _release(lead, leads)]))
    return f"- {_link(lead)}, {markdown.code(subject)}{f': {notes}' if notes else ''}."


def _release(lead: Lead, leads: Leads) -> str:
    if lead.change.first_release:
        return f"first released in {lead.change.first_release}"
    if lead.main_was:
        return f"in no tag, merged while main was {lead.main_was}"
    return f"not in {leads.newest_release}, the newest tag" if leads.newest_release else ""
