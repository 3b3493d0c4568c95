"""Plans the reply to each command, and the one follow-up. No I/O."""

from collections.abc import Collection, Iterator
from datetime import datetime, timedelta

from bot.checks import check_named
from bot.checks.registry import all_checks
from bot.github.objects import Comment
from bot.reply import answers, watched
from bot.reply.brief import Brief, brief_text
from bot.reply.results import LEADS_CHECK, CheckResult, Verdict
from bot.report.facts.registry import correctable
from bot.triage.agenda.case import Case
from bot.triage.commands.orders import command_of, verb_of
from bot.triage.commands.parsing import FORMS, Command, Mistake, Verb
from bot.triage.memory.comment import (
    FOLLOW_UP_MARKER,
    CommentPlan,
    has_follow_up,
    is_same_text,
    own_replies,
    reply_marker,
)
from bot.triage.memory.state import DIAGNOSED, REPRODUCED, SCRIPT_RAN, VERIFIED, Order
from bot.triage.planning.assessment import Assessment
from bot.triage.planning.runs import watch_follow_up
from bot.triage.repository.configuration import WRONG_TO_MUTE, MarkedWrong
from bot.triage.repository.settings import Mode
from bot.triage.writes.plan import ReleaseNews, Reply

# Until then the reporter is probably still looking at the page.
FOLLOW_UP_AFTER = timedelta(minutes=10)


def plan_replies(
    case: Case, found: Assessment, comment: CommentPlan, wrong: MarkedWrong | None
) -> Iterator[Reply]:
    due = [o for o in found.orders.all if not o.settled or _has_a_new_release(o, case, found)]
    if not due:
        return
    posted = own_replies(case.thread.comments, case.thread.identity)
    urls = {each.id: _address(each) for each in case.thread.comments}
    for order in due:
        existing = posted.get(order.comment_id)
        results = [found.results.get(job.key) for job in order.jobs]
        if None in results:  # This run did not ask after the checks.
            continue
        is_deleted = order.answered and not existing
        is_final = bool(existing and not order.jobs)
        if is_deleted or is_final or _comment_answers(order, case, found, comment):
            yield Reply(order.comment_id)
            continue
        where = urls.get(order.comment_id, f"#issuecomment-{order.comment_id}")
        text = _pointer(order, case, found, comment) or _text(order, case, found, comment, wrong)
        text = answers.paragraphs(
            text, watched.pinned(order.script) if order.script and order.jobs else ""
        )
        text = answers.signed(text, order.line, where)
        body = f"{reply_marker(order.comment_id)}\n{text}"
        yield Reply(
            to=order.comment_id,
            body=None if existing and is_same_text(existing.body, body) else body,
            existing_id=existing.id if existing else None,
            settled=not any(each and _may_change(order, each) for each in results),
        )


def _may_change(order: Order, result: CheckResult) -> bool:
    """A job that no runner suits stays on offer. A brief does not wait for one."""
    is_on_offer = result.verdict is Verdict.COULD_NOT_RUN and verb_of(order) is not Verb.DIAGNOSE
    return result.is_awaited or is_on_offer


def _has_a_new_release(order: Order, case: Case, found: Assessment) -> bool:
    """Then a reply that holds the result is brought up to date."""
    keys = {job.key for job in order.jobs} & case.state.watches.keys() & found.runs.watches.keys()
    is_new = any(case.state.watches[k].release != found.runs.watches[k].release for k in keys)
    return is_new and not found.orders.is_off


def _pointer(order: Order, case: Case, found: Assessment, comment: CommentPlan) -> str:
    """A script's answer is in the bot's one comment, where there is one."""
    keys = [job.key for job in order.jobs]
    is_there = found.text and (comment.existing_id or comment.body)
    if not (keys and is_there and found.runs.answers.issuperset(keys)):
        return ""
    where = _address(case.thread.own[0]) if case.thread.own else None
    return answers.paragraphs(*(watched.answered_in(found.results[key], where) for key in keys))


def _comment_answers(order: Order, case: Case, found: Assessment, comment: CommentPlan) -> bool:
    """A diagnosis that appears right below the command needs no pointer."""
    below = [each.id for each in case.thread.comments if each.id > order.comment_id]
    # A run that failed may have posted it already.
    is_next = below[0] in {each.id for each in case.thread.own} if below else comment.is_new
    says_it_all = bool(found.diagnosis.findings) and not case.configuration.problem
    return is_next and says_it_all and verb_of(order) is Verb.DIAGNOSE


def _text(
    order: Order, case: Case, found: Assessment, comment: CommentPlan, wrong: MarkedWrong | None
) -> str:
    command = command_of(order)
    if isinstance(command, Mistake):
        return answers.mistake(command.problem, command.nearest)
    problem = case.configuration.problem
    warning = answers.broken_settings(case.configuration.path, problem) if problem else ""
    return answers.paragraphs(_outcome(command, order, case, found, comment, wrong), warning)


def _outcome(
    command: Command,
    order: Order,
    case: Case,
    found: Assessment,
    comment: CommentPlan,
    wrong: MarkedWrong | None,
) -> str:
    match command.verb:
        case Verb.DIAGNOSE:
            own = () if case.configuration.settings.mode is Mode.LABELS_ONLY else case.thread.own
            where = _address(own[0]) if own else "" if comment.is_new else None
            search = next((found.results[job.key] for job in order.jobs), None)
            brief = brief_text(found.brief, search) if found.brief else ""
            facts = found.orders.corrections
            return answers.diagnosed(found.diagnosis, facts, where, found.text, brief)
        case Verb.CHECK if order.jobs and order.jobs[0].check == LEADS_CHECK:
            return brief_text(Brief(), found.results[order.jobs[0].key])
        case Verb.CHECK if order.jobs:
            return answers.results([found.results[job.key] for job in order.jobs])
        case Verb.CHECK if order.refusal:
            return answers.refusal(order.refusal)
        case Verb.CHECK:
            name = command.instruction.check
            if (check := check_named(name)) and check.without_attachment:
                return answers.no_attachment(check.without_attachment, found.diagnosis)
            return answers.refusal(f"{answers.nothing_to_run(name)}.")
        case Verb.CANCEL:
            stopped = (found.results[key] for key in order.cancelled if key in found.results)
            return answers.cancelled([result.name for result in stopped])
        case Verb.WRONG:
            unproved = answers.PROOF_WITHDRAWN if order.proof else ""
            return answers.paragraphs(_wrong(order, case, wrong), unproved)
        case Verb.OFF | Verb.ON:
            return answers.OFF if command.verb is Verb.OFF else answers.ON
        case Verb.HELP:
            forms = {form.usage: form.help for form in FORMS}
            return answers.help_text(forms, [check.name for check in all_checks()], correctable())


def _wrong(order: Order, case: Case, wrong: MarkedWrong | None) -> str:
    if not order.signatures:
        return answers.no_cause_to_withdraw(has_comment=bool(case.thread.own))
    name = order.signatures[0]
    if wrong is None:
        return answers.marked_wrong(name, None, WRONG_TO_MUTE, is_muted=False)
    issues = wrong.get(name, ())
    count = len({*issues, case.thread.ref.id})
    is_muted = count >= WRONG_TO_MUTE and name not in case.configuration.settings.signatures.trusted
    return answers.marked_wrong(name, count, WRONG_TO_MUTE, is_muted)


def milestones_of(found: Assessment) -> frozenset[str]:
    """What the comment has that would be news to the reporter."""
    diagnosis = found.diagnosis
    reached = {
        DIAGNOSED: bool(diagnosis.findings) and diagnosis.question is None,
        REPRODUCED: bool(found.proofs),
        SCRIPT_RAN: bool(found.runs.answers),
        VERIFIED: any(result.verifies_a_fix for result in found.results.values())
        or any(proof.ways_out or proof.fixed_by for proof in found.proofs),
    }
    return frozenset(name for name, holds in reached.items() if holds and found.text)


def plan_follow_up(case: Case, found: Assessment, now: datetime) -> str | None:
    thread, state = case.thread, case.state
    if state.milestones is None or state.followed_up or not thread.own:
        return None
    news = milestones_of(found) - state.milestones - {REPRODUCED, SCRIPT_RAN}  # No fix.
    posted_at = thread.own[0].created_at
    is_late = posted_at is not None and now - posted_at > FOLLOW_UP_AFTER
    if not news or not is_late or has_follow_up(thread.comments, thread.identity):
        return None
    text = answers.follow_up(found.diagnosis, VERIFIED in news, _address(thread.own[0]))
    return f"{FOLLOW_UP_MARKER}\n{text}"


def plan_news(case: Case, found: Assessment, ordered: Collection[str]) -> ReleaseNews | None:
    thread, orders = case.thread, found.orders
    if not case.state.watches or thread.content.state != "open":
        return None
    if orders.is_off or orders.is_withdrawn:
        return None
    posted = own_replies(thread.comments, thread.identity)
    where = {
        job.key: _address(posted[order.comment_id])
        for order in orders.all
        for job in order.jobs
        if order.comment_id in posted
    }
    if thread.own and found.text:
        where = dict.fromkeys(found.runs.told, _address(thread.own[0]))
    news = watch_follow_up(case, found.runs, where)
    return ReleaseNews(news[1], is_ordered=news[0] in ordered) if news else None


def _address(comment: Comment) -> str:
    return comment.html_url or f"#issuecomment-{comment.id}"
