"""The runner inside a worker process. It has lanes, so that no job waits behind a slower sort."""

import socket

from bot.checks.registry import all_checks
from bot.runner.loop import JobSource, Runner
from bot.runner.this_machine import job_runner, offer_of
from bot.tools.context import Context
from bot.tools.machine import RunnerKind
from bot.triage.jobs.offers import Offer


def local_name() -> str:
    """No token can have this name, because of the slash."""
    return f"local/{socket.gethostname()}"


def lanes(offer: Offer) -> list[Offer]:
    """For checks that only read, that run programs, that take minutes, and that need a command."""
    ordered = offer.checks & {check.name for check in all_checks() if not check.starts_unasked}
    slow = offer.checks & {check.name for check in all_checks() if check.is_slow} - ordered
    quick, anywhere = offer.checks - ordered - slow, frozenset({RunnerKind.ANY})
    return [
        offer.model_copy(update={"checks": quick, "kinds": anywhere}),
        offer.model_copy(update={"checks": quick, "kinds": offer.kinds - anywhere}),
        offer.model_copy(update={"checks": slow}),
        offer.model_copy(update={"checks": ordered}),
    ]


def local_runners(source: JobSource, context: Context) -> list[Runner]:
    run = job_runner(context)
    return [Runner(local_name(), lane, source, run) for lane in lanes(offer_of(context))]
