"""Every check, by its package. A diagnosis imports only the few that its report may concern."""

from collections.abc import Callable, Iterator
from functools import cache
from importlib import import_module
from typing import Any

from bot.checks.base import Check
from bot.checks.inquiry import Inquiry
from bot.report.failures import kinds
from bot.report.failures.of_builds import BuildFailure, is_exhaustion

# Is false only where the check would plan nothing unasked. The check's `plan` decides the rest.
_Concern = Callable[[Inquiry], object]


def _only_when_asked(_: Inquiry) -> bool:
    return False


def _by_role(check: str, *failures: type[kinds.Failure]) -> _Concern:
    return lambda inquiry: inquiry.weighs_a_role_in(check) or _by_failure(*failures)(inquiry)


def _by_failure(*failures: type[kinds.Failure]) -> _Concern:
    return lambda inquiry: any(isinstance(each, failures) for each in inquiry.report.failures)


def _is_no_build(inquiry: Inquiry) -> bool:
    return not inquiry.report.build_command


def _may_be_of_nuget(inquiry: Inquiry) -> object:
    return inquiry.attached.package or _by_role("nuget-installs", kinds.NuGetFailure)(inquiry)


def _may_be_of_options(inquiry: Inquiry) -> object:
    report = inquiry.report
    is_refused = any(each.rejected for each in report.failures_of(kinds.BuildScriptFailure))
    is_unexplained = report.build_command and not report.failures
    return is_refused or is_unexplained or inquiry.finds_a_role_in("build-options")


def _has_a_failed_step(inquiry: Inquiry) -> bool:
    failures = inquiry.report.failures
    return any(isinstance(each, BuildFailure) and not is_exhaustion(each) for each in failures)


def _advises_a_wheel(inquiry: Inquiry) -> bool:
    commands = (each.run.lower() for found in inquiry.findings for each in found.remedies)
    return any("pip" in each or "onnxruntime_gpu-" in each for each in commands)


# Quick ones first.
_PACKAGES: dict[str, _Concern] = {
    "wheel_resolves": _by_role("wheel-resolves", kinds.InstallFailure),
    "wheel_needs": _by_role("wheel-needs"),
    "wheel_runs": _is_no_build,
    "proof": _is_no_build,
    "nuget_installs": _may_be_of_nuget,
    "build_options": _may_be_of_options,
    "dockerfile_paths": _by_failure(kinds.MissingFile),
    "dependency_hashes": _by_role("dependency-hashes"),
    "toolchain": _by_role("toolchain"),
    "leads": _only_when_asked,
    "gpu_install": _advises_a_wheel,
    "model": _only_when_asked,
    "script": _only_when_asked,
    "build_replay": _has_a_failed_step,
    "source_build": _only_when_asked,
}


@cache
def all_checks() -> tuple[Check[Any], ...]:
    return tuple(map(_check_in, _PACKAGES))


def checks_concerned(inquiry: Inquiry) -> Iterator[Check[Any]]:
    """Those that may plan a job for the report with no command."""
    return (_check_in(package) for package, concerns in _PACKAGES.items() if concerns(inquiry))


def _check_in(package: str) -> Check[Any]:
    check: Check[Any] = getattr(import_module(f"bot.checks.{package}"), package.upper())
    return check
