"""Checks try for real what a report describes. Each is one package, listed in the registry."""

import logging
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from pydantic import ValidationError

from bot.checks.base import Check, Job, Outcome, Parameters
from bot.checks.inquiry import Inquiry
from bot.checks.registry import all_checks, checks_concerned
from bot.diagnosis.signature.schema import Signature
from bot.reply.results import CheckResult, Verdict
from bot.tools import cache
from bot.tools.context import Context, CouldNotRun
from bot.tools.machine import UNTRUSTED_CODE, RunnerKind
from bot.tools.own_words import own_words

log = logging.getLogger(__name__)


def plan_checks(inquiry: Inquiry, checks: Iterable[Check[Any]] | None = None) -> list[Job]:
    """The jobs of the check that a maintainer named, or else of those that start unasked."""
    named, on = inquiry.instruction.check, inquiry.instruction.on
    if checks is None:
        checks = all_checks() if named else checks_concerned(inquiry)
    chosen = [each for each in checks if (each.name == named if named else each.starts_unasked)]
    jobs = [job for check in chosen for job in _jobs_of(check, inquiry)]
    if on:
        jobs = [job.model_copy(update={"runner": on}) for job in jobs]
    return list({job.key: job for job in jobs}.values())


def _jobs_of(check: Check[Any], inquiry: Inquiry) -> list[Job]:
    try:
        return [check.job(parameters) for parameters in check.plan(inquiry)]
    except ValidationError:
        log.info("The report's values are outside what %s accepts", check.name)
    except Exception:  # A flaw in one check must not cost the reporter the diagnosis.
        log.exception("Could not plan %s", check.name)
    return []


def proof_key(inquiry: Inquiry) -> str | None:
    for check in all_checks():
        try:
            if key := check.proof_key(inquiry):
                return key
        except Exception:
            log.exception("Could not plan %s", check.name)
    return None


def is_slow(job: Job) -> bool:
    check = check_named(job.check)
    return bool(check and check.is_slow)


def check_named(name: str | None) -> Check[Any] | None:
    return next((check for check in all_checks() if check.name == name), None)


def unknown_parts(signature: Signature) -> Iterator[str]:
    """Each check or role that a signature names, and that does not exist."""
    for name, part in signature.checks.items():
        check = check_named(name)
        if not check or not len(check.roles):
            choices = ", ".join(each.name for each in all_checks() if len(each.roles))
            yield f"checks: {name!r} is not one of {choices}"
        elif part.role not in list(check.roles):
            yield f"checks.{name}: {part.role!r} is not one of {', '.join(check.roles)}"


def is_perishable(job: Job) -> bool:
    """Whether an equal job's result is soon out of date."""
    return _parameters_of(job).is_perishable()


def preferred_kind(job: Job) -> RunnerKind | None:
    """The kind of runner that a job for any runner is kept for, when there is one."""
    return _parameters_of(job).preferred_kind() if job.runner is RunnerKind.ANY else None


def watched_package(job: Job) -> str | None:
    return _parameters_of(job).watched_package()


def job_again(job: Job, release: str, first_newest: str) -> Job:
    """The same job for a new release. It takes nothing from the issue as that is now."""
    again = _parameters_of(job).again(release, first_newest)
    return job.model_copy(update={"parameters": again.model_dump(mode="json")})


def _parameters_of(job: Job) -> Parameters:
    if check := check_named(job.check):
        with suppress(ValidationError):
            parameters: Parameters = check.parameters.model_validate(job.parameters)
            return parameters
    return Parameters()


def run_job(job: Job, context: Context, checks: Sequence[Check[Any]] = ()) -> CheckResult:
    """Run one job here. Whatever goes wrong becomes a `could-not-run` result."""
    check = next((check for check in checks or all_checks() if check.name == job.check), None)
    if check is None:
        return job.could_not_run("This runner does not have that check.")
    try:
        parameters = check.parameters.model_validate(job.parameters)
    except ValidationError:
        return job.could_not_run("This runner refused the job's parameters.")
    # By the parameters, since `job.needs` is only the server's word.
    if UNTRUSTED_CODE in parameters.needs() - context.machine.abilities:
        return job.could_not_run("This runner's operator has not opted in to untrusted code.")
    return result_of(job, lambda: _with_origins(check, parameters, context), context)


def _with_origins(check: Check[Any], parameters: Parameters, context: Context) -> Outcome:
    """Any check may run a wheel that ONNX Runtime did not publish, and its verdict must say so."""
    origins: list[str] = []
    outcome = check.run(parameters, replace(context, tell_origin=origins.append))
    return replace(outcome, summary=" ".join([outcome.summary, *dict.fromkeys(origins)]))


def result_of(job: Job, run: Callable[[], Outcome], context: Context) -> CheckResult:
    """Holds the cache while `run` does the job, and lets no exception out."""
    try:
        context.stop_if_cancelled()
        with cache.in_use(context.cache_dir, context.cache_bytes):
            outcome = run()
    except CouldNotRun as reason:
        outcome = Outcome(Verdict.COULD_NOT_RUN, str(reason), reason.output)
    except Exception as error:
        log.exception("The check %s crashed", job.check)
        summary = f"The check stopped with an internal {type(error).__name__}."
        # What the system says, such as that the disk is full. Any other text could hold anything.
        said = own_words(error, context.private) if isinstance(error, OSError) else ""
        outcome = Outcome(Verdict.COULD_NOT_RUN, summary, said)
    return outcome.result(job.check, context)
