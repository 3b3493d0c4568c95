"""What an installer was asked for, and what it saw of the machine."""

from dataclasses import replace

from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.version import Version

from bot.diagnosis.rules.support import machine_of, version_of
from bot.diagnosis.tables.platforms import leading, numbers
from bot.diagnosis.tables.releases import CPU_PACKAGE, Releases
from bot.diagnosis.tables.wheels import Target, parse_version, read_platform
from bot.immutable import immutable
from bot.report.environment import Environment
from bot.report.failures.kinds import InstallFailure
from bot.report.parsed import ParsedReport
from bot.text.package_names import normal_name


@immutable
class Request:
    package: str
    version: Version | None  # The oldest that would do, if the requirement names one.
    offered: tuple[Version, ...] | None  # pip's "from versions" list, oldest first.
    refused: bool  # An installer's own error is in the report.


def read_request(report: ParsedReport, environment: Environment, releases: Releases) -> Request:
    installing = report.circumstances.installing
    if refusal := refusal_of_ours(report):
        specifier = refusal.specifier
        if refusal.reason == "needs-other-python":  # That line names no release.
            specifier = specifier or version_of(environment, "ort_version")
        version = _oldest_allowed(specifier or "", refusal.package, releases)
        return Request(refusal.package, version, _offered(refusal), refused=True)
    name, specifier = installing.requirement or ("", "")
    package = normal_name(name or environment.text("package") or CPU_PACKAGE)
    specifier = specifier or version_of(environment, "ort_version") or ""
    version = _oldest_allowed(specifier, package, releases)
    # A refusal of some other package says nothing of ours.
    refused = installing.refusal_is_cut_short and not report.failures_of(InstallFailure)
    return Request(package, version, None, refused)


def refusal_of_ours(report: ParsedReport, reason: str | None = None) -> InstallFailure | None:
    """The first, at its fullest: people often quote the line again without the version."""
    ours = [e for e in report.failures_of(InstallFailure) if e.package.startswith(CPU_PACKAGE)]
    ours = [each for each in ours if reason in (None, each.reason)]
    same_package = [each for each in ours if each.package == ours[0].package]
    return max(same_package, key=lambda each: len(each.details), default=None)


def _oldest_allowed(specifier: str, package: str, releases: Releases) -> Version | None:
    specifier = specifier[:100].rstrip(".,")
    if not specifier:
        return None
    if exact := parse_version(specifier.removeprefix("==")):
        first = Version(".".join(map(str, (*exact.release, 0, 0)[:3])))
        if specifier.startswith("==") or len(exact.release) != 2:
            return first
        # A reporter's "1.24" is the series, which need not start at .0.
        series = (r.version for r in releases.listing(package) if r.is_stable)
        return next((v for v in series if v.release[:2] == exact.release), first)
    try:
        allowed = SpecifierSet(specifier)
    except InvalidSpecifier:
        return None
    listed = [release.version for release in releases.listing(package) if release.is_stable]
    fitting = list(allowed.filter(listed))
    if not fitting:
        return next((parse_version(b.version) for b in allowed if b.operator[0] in ">~"), None)
    # Under an upper limit, the newest release is the one most likely to have had a wheel.
    return fitting[0] if fitting[-1] == listed[-1] else fitting[-1]


def _offered(refusal: InstallFailure) -> tuple[Version, ...] | None:
    if refusal.offered is None:
        return None
    versions = map(parse_version, refusal.offered)
    return tuple(sorted(v for v in versions if v and not (v.is_prerelease or v.local)))


def read_machine(report: ParsedReport, environment: Environment) -> Target:
    """The environment, overruled by what the installer itself printed."""
    machine, installing = machine_of(environment), report.circumstances.installing
    refusal = refusal_of_ours(report)
    if refusal and refusal.python:
        machine = replace(machine, python=leading(refusal.python, 2))
    if refusal and refusal.platform:
        return _with_platform_tag(machine, refusal.platform[:40].lower())
    if installing.arm_is_32_bit:
        machine = replace(machine, os=machine.os or "linux", arch="arm")
    elif installing.python_is_32_bit and machine.arch in (None, "x86_64"):
        machine = replace(machine, arch="x86")
    if machine.musl or installing.uses_musl:
        machine = replace(machine, os="linux", musl=True)
    if machine.macos and numbers(machine.macos)[0] < 10:
        machine = replace(machine, macos=None)
    return machine


def _with_platform_tag(machine: Target, tag: str) -> Target:
    platform = read_platform(tag)
    if platform.os not in ("linux", "macos", "windows"):
        return machine
    floor = str(platform.minimum) if platform.minimum else None
    return Target(
        os=platform.os,
        arch=platform.arches[0],
        python=machine.python,
        glibc=floor if platform.os == "linux" and not platform.musl else None,
        musl=platform.musl,
        macos=floor if platform.os == "macos" else None,
    )
