"""Carries out a job on this machine."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from pydantic import ValidationError

from bot.checks.base import Check, Job, Outcome, Parameters
from bot.checks.registry import all_checks
from bot.reply.results import CheckResult, Verdict
from bot.tools import cache
from bot.tools.context import Context, CouldNotRun
from bot.tools.machine import UNTRUSTED_CODE
from bot.tools.own_words import own_words

log = logging.getLogger(__name__)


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
