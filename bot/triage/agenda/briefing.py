"""Reads what `/diagnose` tells a maintainer of a failure with no known cause."""

from collections.abc import Sequence
from dataclasses import replace

from bot.checks import plan_checks
from bot.checks.base import Job
from bot.checks.inquiry import AskedIssue, Instruction
from bot.diagnosis.outcome import Diagnosis
from bot.github.objects import Issue
from bot.reply.brief import Brief
from bot.reply.earlier import EarlierIssue, Precedent
from bot.reply.results import LEADS_CHECK
from bot.report.posts import attachment_links
from bot.report.script.finding import find_script
from bot.triage.agenda.case import Case, Read
from bot.triage.agenda.trying import way_to_try
from bot.triage.commands.orders import Orders
from bot.triage.commands.parsing import Verb
from bot.triage.ports.services import Services
from bot.triage.read.earlier import gist_in
from bot.triage.thread import Thread


def is_unexplained(diagnosis: Diagnosis) -> bool:
    report = diagnosis.report
    is_a_fault = report.failures or report.purpose not in ("request", "question", "announcement")
    return bool(is_a_fault) and not diagnosis.findings


def search_jobs(case: Case, read: Read) -> tuple[Job, ...]:
    ref, opened_at = case.thread.ref, case.thread.content.created_at
    issue = AskedIssue(ref.repository, ref.number, opened_at, gist_in(read.diagnosis))
    return tuple(
        plan_checks(replace(read.inquiry, instruction=Instruction(LEADS_CHECK, issue=issue)))
    )


def read_brief(
    case: Case, orders: Orders, read: Read, told: Precedent | None, services: Services
) -> Brief | None:
    """None unless the reply to a `/diagnose` is still to be written, or to be filled in."""
    is_asked = any(not order.settled for order in orders.given(Verb.DIAGNOSE))
    if not is_asked or not is_unexplained(read.diagnosis):
        return None
    thread = case.thread
    posts = [thread.content.body, *(each.body for each in thread.by_reporter)]
    links = [link for post in posts for link in attachment_links(post)]
    script = find_script(posts, title=thread.content.title)
    return Brief(
        _related(thread, read.diagnosis, told, services),
        way_to_try(read.inquiry, read.diagnosis.labels, script, links),
    )


def _related(
    thread: Thread, diagnosis: Diagnosis, told: Precedent | None, services: Services
) -> Sequence[EarlierIssue] | None:
    if services.earlier:
        numbers = [each.number for each in told.issues] if told else []
        return services.earlier.related(thread, diagnosis, numbers)
    issue = Issue(ref=thread.ref, content=thread.content)
    return services.searched.related(issue, diagnosis) if services.searched else ()
