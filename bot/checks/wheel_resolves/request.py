"""What the "wheel resolves" check asks the index, worked out from a report."""

from collections.abc import Iterator
from enum import nonmember
from typing import Any

from packaging.specifiers import SpecifierSet
from pydantic import Field, field_validator

from bot.checks.base import Parameters
from bot.checks.common.wheels import (
    DESKTOP_SYSTEMS,
    Capability,
    Dotted,
    Package,
    SourceName,
    System,
    leading,
    package_of,
    read_platform,
    release_name,
)
from bot.checks.inquiry import Inquiry
from bot.checks.roles import Role, SignatureId
from bot.diagnosis.rules.install_request import refusal_of_ours
from bot.diagnosis.tables.jetsons import jetson_of
from bot.diagnosis.tables.releases import GPU_PACKAGE, PACKAGES
from bot.diagnosis.tables.wheels import Target, parse_version
from bot.report.environment import Environment
from bot.report.facts.processor import Arch
from bot.report.failures.kinds import InstallFailure
from bot.report.parsed import ParsedReport


class ResolvesRole(Role):
    check = nonmember("wheel-resolves")

    # The cause lies in the reporter's installer or in the date. Asking the index tries neither.
    NOT_IN_THE_INDEX = "not-in-the-index"
    NO_SUCH_WHEEL = "no-such-wheel"


class WheelRequest(Parameters):
    package: Package
    specifier: str = Field(default="", pattern=r"^[0-9a-z.*+,=!~<>]{0,120}$")
    os: System | None = None
    arch: Arch | None
    python: Dotted | None = None
    glibc: Dotted | None = None
    musl: bool = False
    macos: Dotted | None = None
    # The report shows an installer that found no wheel. The fields below matter only then.
    install_failed: bool = False
    other_index: bool = False
    diagnosed: tuple[SignatureId, ...] = Field(default=(), max_length=2)
    newest_offered: Dotted | None = None  # The last of pip's "from versions".
    cuda: Dotted | None = None
    cudnn: Dotted | None = None
    compute_capability: Capability | None = None
    jetson: bool = False
    wheel_source: SourceName | None = None  # The one that the diagnosis names for a Jetson.
    jetpack: Dotted | None = None  # Only in jobs of format 1.

    @field_validator("specifier")
    @classmethod
    def _normal_form(cls, specifier: str) -> str:
        return str(SpecifierSet(specifier))

    @property
    def target(self) -> Target:
        return Target(self.os, self.arch, self.python, self.glibc, self.musl, self.macos)

    def is_perishable(self) -> bool:
        return self.install_failed  # A release's wheels are uploaded one by one.


def plan(inquiry: Inquiry) -> Iterator[WheelRequest]:
    """One request, if the report is about installing a published wheel, or a maintainer asks."""
    if inquiry.report.kind == "feature":
        return
    report, environment = inquiry.report, inquiry.environment
    machine = read_platform(environment, inquiry.report)
    refusal = refusal_of_ours(report, "no-distribution")
    if refusal and refusal.package in PACKAGES:
        asked = _failed_install(refusal, report)
        diagnosed = tuple(finding.id for finding in inquiry.findings)
        yield WheelRequest(**machine, **asked, **_gpu(inquiry), diagnosed=diagnosed)
    elif (installed := _installed(inquiry)) and machine["os"] in DESKTOP_SYSTEMS:
        yield WheelRequest(**machine, **installed)


def _is_wanted(inquiry: Inquiry) -> bool:
    is_about_installing = any(
        each.package in PACKAGES for each in inquiry.report.failures_of(InstallFailure)
    ) or inquiry.diagnosed(*ResolvesRole)
    return bool(is_about_installing or inquiry.instruction.check)


def _failed_install(refusal: InstallFailure, report: ParsedReport) -> dict[str, Any]:
    """The installer's own line says what was asked for, whatever the form says."""
    return {
        "package": refusal.package,
        "specifier": refusal.specifier or "",
        "install_failed": True,
        "other_index": report.circumstances.installing.uses_other_index,
        "newest_offered": leading(refusal.offered[-1], 3) if refusal.offered else None,
    }


def _installed(inquiry: Inquiry) -> dict[str, Any] | None:
    """The package and version of a report without an installer's refusal."""
    environment = inquiry.environment
    if not _is_wanted(inquiry):
        return None
    if environment.text("install") == "source" or inquiry.report.build_command:
        return None
    if inquiry.report.kind in ("documentation", "performance") or not _uses_pip_packages(
        environment
    ):
        return None
    package = package_of(environment)
    version = parse_version(release_name(inquiry))
    if package not in PACKAGES or version is None or str(version) != version.base_version:
        return None
    if package == GPU_PACKAGE and environment.text("device") == "jetson":
        return None  # Its wheels are published elsewhere.
    wildcard = ".*" if len(version.release) < 3 else ""
    return {"package": package, "specifier": f"=={version}{wildcard}"}


def _uses_pip_packages(environment: Environment) -> bool:
    installer, binding = environment.text("installer"), environment.text("binding")
    if installer:
        return installer in ("pip", "uv", "poetry") and binding in (None, "python")
    return binding == "python" or (binding is None and "python" in environment)


def _gpu(inquiry: Inquiry) -> dict[str, Any]:
    environment = inquiry.environment
    jetson = jetson_of(environment, inquiry.catalogue.tables)
    is_settled = jetson and not jetson.others
    return {
        "cuda": leading(environment.text("cuda"), 1),
        "cudnn": leading(environment.text("cudnn"), 1),
        "compute_capability": leading(environment.text("compute_capability"), 1),
        "jetson": environment.text("device") == "jetson",
        "wheel_source": jetson.source.name if jetson and jetson.source and is_settled else None,
    }
