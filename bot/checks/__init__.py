"""Checks try for real what a report describes. Each is one package, listed in the registry."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from pydantic import ValidationError

from bot.checks.base import Check, Job, Parameters
from bot.checks.inquiry import Inquiry
from bot.checks.registry import all_checks, checks_concerned
from bot.diagnosis.signature.schema import Signature
from bot.tools.machine import RunnerKind

if TYPE_CHECKING:
    from logging import Logger


def _log() -> "Logger":
    import logging  # Few diagnoses have anything to log.

    return logging.getLogger(__name__)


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
        _log().info("The report's values are outside what %s accepts", check.name)
    except Exception:  # A flaw in one check must not cost the reporter the diagnosis.
        _log().exception("Could not plan %s", check.name)
    return []


def proof_key(inquiry: Inquiry) -> str | None:
    for check in all_checks():
        try:
            if key := check.proof_key(inquiry):
                return key
        except Exception:
            _log().exception("Could not plan %s", check.name)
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
