"""Which checks an issue gets: those that start unasked, and those that maintainers ordered."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from bot.checks import check_named, plan_checks
from bot.checks.base import Job
from bot.checks.inquiry import Inquiry, Instruction
from bot.checks.registry import all_checks
from bot.reply.results import LEADS_CHECK, SCRIPT_CHECK, CheckResult
from bot.tools.git.ref import ref_of
from bot.triage.agenda.briefing import is_unexplained, search_jobs
from bot.triage.agenda.case import Case, Read
from bot.triage.agenda.closing import after_closing
from bot.triage.agenda.refusals import why_nothing_runs
from bot.triage.agenda.scripts import with_script
from bot.triage.agenda.watching import Watching
from bot.triage.commands.orders import Orders, command_of, verb_of
from bot.triage.commands.parsing import Command, Verb
from bot.triage.commands.pinning import NotPinned, pin
from bot.triage.jobs.board import Demand, JobPlan
from bot.triage.jobs.offers import untaken
from bot.triage.memory.state import REPRODUCED, Order
from bot.triage.ports.services import Scope, Services
from bot.triage.read.proved import Proved
from bot.triage.thread import Thread


def unasked_jobs(names: Collection[str], inquiry: Inquiry) -> list[Job]:
    return plan_checks(inquiry, [check for check in all_checks() if check.name in names])


def _with_jobs(order: Order, instruction: Instruction, inquiry: Inquiry, thread: Thread) -> Order:
    check = check_named(instruction.check)
    if check and (refusal := check.declines(replace(inquiry, instruction=instruction))):
        return order.model_copy(update={"refusal": refusal})
    if named := instruction.named_pull:
        try:
            instruction = replace(instruction, pull=pin(named, thread, order.comment_id))
        except NotPinned as reason:
            return order.model_copy(update={"refusal": str(reason)})
    inquiry = replace(inquiry, instruction=instruction)
    jobs = plan_checks(inquiry)
    if not jobs and not (check and check.without_attachment):
        return order.model_copy(update={"refusal": why_nothing_runs(inquiry)})
    return order.model_copy(update={"jobs": tuple(jobs)})


def unique(jobs: Sequence[Job]) -> list[Job]:
    return list({job.key: job for job in jobs}.values())


def demand_of(orders: Sequence[Order], reporter: str | None) -> Demand:
    asked: dict[str, int] = {}
    cancelled: set[str] = set()
    for order in orders:
        asked |= {job.key: order.comment_id for job in order.jobs}
        cancelled = cancelled.difference(job.key for job in order.jobs).union(order.cancelled)
    return Demand(reporter, asked, frozenset(cancelled))


def with_subjects(
    case: Case, read: Read, proved: Proved, services: Services, scope: Scope
) -> Orders:
    """Fixes what each new order is about, so that a later edit of the issue cannot change it."""
    shown = case.state.shown or tuple(finding.id for finding in read.diagnosis.findings)
    bound, is_withdrawn = list[Order](), False
    for order in case.orders.all:
        command, verb = command_of(order), verb_of(order)
        is_new = order.comment_id in case.orders.new
        if is_new and verb is Verb.WRONG and not is_withdrawn:
            order = order.model_copy(
                update={"signatures": shown, "proof": _told(case, read, proved)}
            )
        elif is_new and verb is Verb.DIAGNOSE and not order.answered:
            if scope.runs_checks and is_unexplained(read.diagnosis):
                order = order.model_copy(update={"jobs": search_jobs(case, read)})
        elif is_new and verb is Verb.CHECK and not order.answered:
            assert isinstance(command, Command)
            instruction, inquiry = command.instruction, read.inquiry
            if instruction.check == SCRIPT_CHECK:
                so_far = replace(case, orders=Orders(bound))
                order = with_script(order, instruction, inquiry, so_far, services, scope)
            elif instruction.check == LEADS_CHECK:
                order = order.model_copy(update={"jobs": search_jobs(case, read)})
            else:
                order = _with_jobs(order, instruction, inquiry, case.thread)
        is_withdrawn = verb is Verb.WRONG or (is_withdrawn and verb is not Verb.DIAGNOSE)
        bound.append(order)
    return replace(case.orders, all=bound)


def _told(case: Case, read: Read, proved: Proved) -> str | None:
    """The proof's key, if this issue gave it or was told of it."""
    is_own = any(each.issue_id == case.thread.ref.id for each in proved.kept)
    was_shown = REPRODUCED in (case.state.milestones or ())
    applies = proved.at(ref_of(read.inquiry.environment))
    return proved.key if is_own or was_shown or applies else None


def job_plan(case: Case, orders: Sequence[Order], watching: Watching, is_welcome: bool) -> JobPlan:
    author = case.thread.content.user
    demand = demand_of(orders, author.login if author else None)
    plan = watching.added_to(JobPlan(watching.jobs, demand, is_welcome))
    return replace(plan, demand=after_closing(case, plan.jobs, plan.demand))


def still_to_run(plan: JobPlan, held: Mapping[str, CheckResult]) -> tuple[str, ...]:
    """The keys of the jobs that `cancel` stops."""
    results = plan.expected(held)
    wanted = (job for job in plan.jobs if job.key not in plan.demand.cancelled)
    return tuple(job.key for job in wanted if _is_waiting(job, results[job.key]))


def _is_waiting(job: Job, result: CheckResult) -> bool:
    """One that no runner suits is `could-not-run`, and yet stays on offer."""
    return result.is_awaited or result == untaken(job)
