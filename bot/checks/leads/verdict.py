"""Ranks the commits that were found, and words the outcome. No I/O."""

import re
from collections.abc import Sequence
from typing import Literal

from bot.checks.base import Outcome
from bot.checks.leads.request import LeadsRequest
from bot.reply.leads import Leads, Site
from bot.reply.results import Verdict
from bot.tools.leads.commits import Touch

Touched = Literal["line", "lines", "code", "file"]

_A_FIX = re.compile(r"(?i)\b(?:fix\w*|correct\w*|avoid|prevent|handle|bug|crash)\b")
_WEIGHTS = {"line": 8, "lines": 4, "code": 2, "file": 0}
_STEM, _FEW_FILES = 6, 6


def ranked(
    sites: Sequence[Site],
    touches: Sequence[Sequence[Touch]],
    request: LeadsRequest,
    has_better: bool,
) -> list[tuple[Touch, Touched]]:
    """`touches` are each site's. Of equals, the one that came soonest after the report's ref.

    Beside a better lead, the operator's name alone makes no lead.
    """
    names = {name.lower() for name in (*request.operators, *request.providers)}
    words = [word for word in request.words if not (has_better and word in names)]
    scored = []
    for site, found in zip(sites, touches, strict=True):
        for touch in found:
            what, subject = _touched(site, touch), touch.subject.lower()
            said = {word[:_STEM] for word in re.findall(r"\w+", subject)}
            shared = len(said.intersection(word[:_STEM] for word in words))
            is_named = bool(site.name) and site.name.lower() in subject.replace("_", "")
            score = _WEIGHTS[what] + 2 * shared + is_named + bool(_A_FIX.search(subject))
            # Any busy file has commits, so one that is not at the line needs some other tie.
            is_narrow = touch.files <= _FEW_FILES and (what == "code" or site.line is None)
            is_a_lead = (
                what in ("line", "lines") or shared or ((is_named or is_narrow) and not has_better)
            )
            if is_a_lead and (what == "line" or not touch.is_sweeping):
                scored.append((-score, touch.made, touch, what))
    scored.sort(key=lambda each: each[:2])
    best = {touch.commit: (touch, what) for *_, touch, what in reversed(scored)}
    return [best[commit] for commit in dict.fromkeys(each[2].commit for each in scored)]


def suspects(
    sites: Sequence[Site], touches: Sequence[Sequence[Touch]], request: LeadsRequest
) -> list[tuple[Touch, Touched]]:
    """Between a good and a bad release, any commit to the code is one. The likeliest first."""
    found = {touch.commit: (touch, what) for touch, what in ranked(sites, touches, request, False)}
    for site, own in zip(sites, touches, strict=True):
        for touch in sorted(own, key=lambda touch: touch.files):
            found.setdefault(touch.commit, (touch, _touched(site, touch)))
    return list(found.values())


def _touched(site: Site, touch: Touch) -> Touched:
    if site.name:
        return "code"
    return "line" if touch.removes_the_line else "lines" if touch.is_near else "file"


def outcome(leads: Leads) -> Outcome:
    places = ", ".join(f"`{site.path}`" for site in leads.sites) or "no code of this report"
    counts = f"Later commits: {len(leads.later)}. That cite the issue: {len(leads.citing)}."
    summary = f"At `{leads.label}` the search found {places}. {counts}"
    return Outcome(Verdict.PASSED, summary, leads=leads.model_dump(mode="json"))
