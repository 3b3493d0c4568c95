"""Reads what one run is about: the diagnosis, the orders and the jobs. It starts nothing."""

from dataclasses import field, replace

from bot.diagnosis.outcome import Diagnosis
from bot.immutable import immutable
from bot.reply.brief import Brief
from bot.reply.earlier import Precedent
from bot.triage.agenda import restraint
from bot.triage.agenda.asking import with_welcome_asks
from bot.triage.agenda.briefing import read_brief
from bot.triage.agenda.case import Case, Read, read_proved, read_thread
from bot.triage.agenda.closing import last_jobs
from bot.triage.agenda.ordered_jobs import (
    job_plan,
    still_to_run,
    unasked_jobs,
    unique,
    with_subjects,
)
from bot.triage.agenda.scripts import unasked_script_jobs
from bot.triage.agenda.watching import Watching, read_watching
from bot.triage.commands.orders import Orders, verb_of
from bot.triage.commands.parsing import Verb, without_commands
from bot.triage.jobs.board import JobPlan, KnownJobs
from bot.triage.ports.services import Scope, Services
from bot.triage.read.proved import Proved
from bot.triage.repository.configuration import MarkedWrong


@immutable
class Agenda:
    orders: Orders  # The new ones name the signatures and jobs that they are about.
    diagnosis: Diagnosis | None = None  # None when the issue is left alone unread.
    jobs: JobPlan | None = None  # None leaves them as they are.
    watching: Watching = field(default_factory=Watching)
    is_called_for: bool = False  # Otherwise only commands get their replies.
    is_silent: bool = True
    is_unlabelled: bool = True  # By the diagnosis.
    precedent: Precedent | None = None
    brief: Brief | None = None
    proved: Proved = field(default_factory=Proved)  # Empty where a maintainer called it wrong.
    marked_wrong: MarkedWrong | None = None  # Only for a reply, and where marks are kept.
    rejected: str = ""  # The answer's name, if it was judged wrong.


def read_agenda(case: Case, known: KnownJobs, services: Services, scope: Scope) -> Agenda:
    thread = case.thread
    if _is_left_alone(case, scope):
        return Agenda(case.orders, jobs=last_jobs(case))
    read = read_thread(case, services, case.orders.wrong_signatures)
    is_marked = any(not order.settled for order in case.orders.given(Verb.WRONG))
    is_counted = is_marked and services.repositories.keeps_marks
    wrong = services.repositories.memory.marked_wrong(thread.ref.repository) if is_counted else None
    if _is_uncalled_for(case, read, scope):
        return Agenda(case.orders, read.diagnosis, marked_wrong=wrong)
    proved = read_proved(case, read.inquiry, services)
    orders = with_subjects(case, read, proved, services, scope)
    if orders.wrong_signatures != case.orders.wrong_signatures:
        read = read_thread(case, services, orders.wrong_signatures)
    diagnosis = with_welcome_asks(case, read.diagnosis, scope, services.clock())
    is_quiet = not diagnosis.findings and bool(read.is_insiders or diagnosis.withheld)
    is_kept_back = bool(read.rejected) and not thread.own
    is_silent = is_quiet or orders.is_withdrawn or is_kept_back

    unasked = []
    if not is_silent and not orders.is_off:
        unasked = unasked_jobs(case.configuration.settings.checks.unasked, read.inquiry)
        unasked += unasked_script_jobs(replace(case, orders=orders), read.inquiry, services)
    ordered = (job for order in orders.all for job in order.jobs)
    stored = Watching(unique([*unasked, *ordered]), case.state.watches)
    is_welcome = scope.runs_checks and _welcomes_checks(case)
    orders = _with_cancellations(case, orders, stored, is_welcome, known)
    plan = job_plan(case, orders.all, stored, is_welcome)
    watching = read_watching(case, orders, stored, plan, known, scope)
    earlier = None if is_silent else services.earlier
    precedent = earlier.find(thread, diagnosis) if earlier else None
    return Agenda(
        orders,
        diagnosis,
        # The checks of a rejected answer stay, as a part of what was judged.
        None
        if is_kept_back and not orders.all
        else job_plan(case, orders.all, watching, is_welcome),
        watching,
        is_called_for=True,
        is_silent=is_silent,
        is_unlabelled=read.is_insiders and is_quiet,
        precedent=precedent,
        brief=read_brief(case, orders, read, precedent, services),
        proved=Proved() if proved.key in orders.wrong_proofs or orders.is_withdrawn else proved,
        marked_wrong=wrong,
        rejected=read.rejected,
    )


def _is_left_alone(case: Case, scope: Scope) -> bool:
    thread = case.thread
    if case.as_if_new or case.orders.pending:
        return False
    is_awaited = any(not order.settled for order in case.orders.given(Verb.DIAGNOSE))
    has_work = thread.own or is_awaited or case.orders.given(Verb.WRONG, Verb.CHECK)
    if thread.content.state != "open" and not has_work:
        return True
    # An order that already has its reply may be from a run that failed before the labels.
    is_an_order = any(order.comment_id == scope.prompted_by for order in case.orders.all)
    prompt = scope.prompted_by and next(
        (c for c in thread.comments if c.id == scope.prompted_by), None
    )
    if not prompt or is_an_order:
        return False
    return prompt not in thread.by_reporter or not without_commands(prompt.body).strip()


def _is_uncalled_for(case: Case, read: Read, scope: Scope) -> bool:
    """A comment on an issue where the bot has not spoken must be a reason for it to start."""
    thread, orders = case.thread, case.orders
    if scope.prompted_by is None or thread.own or orders.refresh:
        return False
    prompting = [order for order in orders.all if order.comment_id == scope.prompted_by]
    if given := orders.pending or prompting:
        return all(verb_of(order) is Verb.HELP for order in given)
    return thread.maintainer_answered(read.diagnosis.post_id)


def _welcomes_checks(case: Case) -> bool:
    is_wanted = case.as_if_new or case.orders.refresh or case.thread.content.state != "open"
    return is_wanted or restraint.welcomes_checks(case.thread)


def _with_cancellations(
    case: Case, orders: Orders, jobs: Watching, is_welcome: bool, known: KnownJobs
) -> Orders:
    """A new `cancel` is about the jobs that would be waiting after the orders before it."""
    bound = list(orders.all)
    for index, order in enumerate(bound):
        if order.comment_id in orders.new and verb_of(order) is Verb.CANCEL:
            before = job_plan(case, bound[:index], jobs, is_welcome)
            held = known.held(case.thread.ref, before.jobs, before.demand)
            bound[index] = order.model_copy(update={"cancelled": still_to_run(before, held)})
    return replace(orders, all=bound)
