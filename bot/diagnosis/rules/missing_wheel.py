"""The facts that explain a missing wheel, and name a release that installs."""

from collections.abc import Iterable
from dataclasses import replace

from bot.diagnosis.rules import jetson
from bot.diagnosis.rules.base import Rule, RuleInput
from bot.diagnosis.rules.install_request import Request, read_machine, read_request
from bot.diagnosis.rules.support import (
    Facts,
    known,
    once_per_report,
    span,
    uses_python,
    yes_or_no,
)
from bot.diagnosis.rules.wheel_obstacle import Blockage, Listing, find_obstacle
from bot.diagnosis.tables.platforms import numbers
from bot.diagnosis.tables.releases import CPU_PACKAGE, GPU_PACKAGE
from bot.diagnosis.tables.wheels import Target, Wheel, resolve
from bot.report.circumstances.topic import Topic
from bot.report.parsed import ParsedReport
from bot.text.words import in_words

OS_NAMES = {"linux": "Linux", "windows": "Windows", "macos": "macOS", "android": "Android"}
ARCH_NAMES = {"x86_64": "x86-64", "aarch64": "ARM64", "arm": "32-bit ARM", "x86": "32-bit x86"}
ARCH_NAMES |= {name: name for name in ("riscv64", "ppc64le", "s390x", "loongarch64")}

_CENTOS_7_GLIBC = "2.17"
_FIRST_PIP_FOR_CURRENT_TAGS = (20, 3)
# With these, even the releases that pip lists for other machines would not install.
_NO_WHEELS_AT_ALL = ("arm32", "32-bit", "musl")


def _derive(given: RuleInput) -> Facts:
    report, environment = given.report, given.environment
    topic, installing = report.circumstances.topic, report.circumstances.installing
    request = read_request(report, environment, given.tables.releases)
    machine = read_machine(report, environment)
    listing = given.tables.releases.listing(request.package)
    about_pip = uses_python(environment) and not report.build_command
    if not listing or not (request.refused or (about_pip and _wants_a_wheel(report))):
        return {}
    facts = {"wanted_package": request.package} | jetson.jetson_facts(given)
    gpu_in_words = not request.refused and topic.names_a_gpu
    for_jetson = (request.package == GPU_PACKAGE or gpu_in_words) and jetson.is_jetson(environment)
    if for_jetson and not request.offered and not installing.has_jetson_wheel:
        return facts | {"obstacle": "jetson"}
    if request.refused and not request.offered and installing.index_was_not_reached:
        return facts | {"obstacle": "index"}
    blockage = find_obstacle(request, machine, listing)
    if environment.text("distribution") == "centos" and machine.glibc is None and request.refused:
        # Where CentOS 7 would explain the refusal, a CentOS of unstated release is probably that.
        as_centos_7 = find_obstacle(request, replace(machine, glibc=_CENTOS_7_GLIBC), listing)
        blockage = as_centos_7 if as_centos_7 and as_centos_7.obstacle == "glibc" else blockage
    blockage = blockage or _asked_for_in_title(topic, request, machine, listing)
    if blockage is None:
        only_described = not request.refused and _may_be_a_32_bit_pi(given, request, machine)
        return facts | {"obstacle": "arm32"} if only_described else {}
    only_a_wish = report.kind == "feature" and not request.refused
    if only_a_wish and blockage.obstacle == "python" and not blockage.resolution.fitting:
        return {}  # The wheel is still to come, which is what they said.
    if blockage.obstacle == "python" and blockage.resolution.obstacle is None:
        if request.version and installing.upload_is_incomplete:
            return {}
        blockage = replace(blockage, obstacle=_likeliest(given, request, machine))
    return facts | _describe(blockage, request, listing) | _cpu_alternative(given, request, machine)


def _wants_a_wheel(report: ParsedReport) -> bool:
    """Whether a report that shows no installer's error can still be about getting a wheel."""
    topic, installing = report.circumstances.topic, report.circumstances.installing
    if installing.succeeded or installing.knows_a_way:
        return False
    if report.kind == "feature" and not topic.is_about_packages:
        return False
    return not (topic.complaints or topic.is_past_installing)


def _asked_for_in_title(
    topic: Topic, request: Request, machine: Target, listing: Listing
) -> Blockage | None:
    """The tables have the wheel that the title asks for, so it came with a later release."""
    if request.refused:
        return None
    as_refused = replace(request, refused=True)
    if python := topic.asks_for_python:
        return find_obstacle(as_refused, replace(machine, python=python), listing)
    if topic.asks_for_arm64:
        blockage = find_obstacle(as_refused, machine, listing)
        return blockage if blockage and blockage.obstacle == "platform" else None
    return None


def _likeliest(given: RuleInput, request: Request, machine: Target) -> str:
    """The tables show a wheel for the machine as described, so something unsaid is in the way."""
    pip = given.report.circumstances.installing.pip_version
    if pip and machine.os == "linux" and numbers(pip) < _FIRST_PIP_FOR_CURRENT_TAGS:
        return "pip"
    return "arm32" if _may_be_a_32_bit_pi(given, request, machine) else "python"


def _may_be_a_32_bit_pi(given: RuleInput, request: Request, machine: Target) -> bool:
    on_a_pi = given.environment.text("device") == "raspberry-pi"
    return on_a_pi and machine.arch is None and not request.offered


def _describe(blockage: Blockage, request: Request, listing: Listing) -> Facts:
    machine, resolution = blockage.machine, blockage.resolution
    fitting = [release.version for release in reversed(resolution.fitting)]
    suited = list(request.offered or fitting)
    if blockage.obstacle == "unlisted" and request.version:
        suited = [version for version in suited if version > request.version][:1] or suited
    if blockage.obstacle == "python" and not (machine.python or request.offered):
        suited = []
    with_python = resolve(listing, Target(machine.os, python=machine.python)).fitting
    is_listed = any(release.version == request.version for release in listing)
    newest = next(release for release in reversed(listing) if release.is_stable)
    pythons = resolve(
        listing, Target(machine.os), str(request.version if is_listed else newest.version)
    ).pythons
    return known(
        obstacle=blockage.obstacle,
        python=machine.python,
        wanted_release=request.version,
        judged_release=request.version if is_listed else newest.version,
        suited_release=suited[-1]
        if suited and blockage.obstacle not in _NO_WHEELS_AT_ALL
        else None,
        minimum=resolution.minimum,
        pythons=span(pythons),
        python_history=_python_history(machine.python, [r.version for r in with_python], listing),
        platform=platform_name(machine.os, machine.arch),
        platform_history=_platform_history(machine, listing),
    )


def _python_history(python: str | None, newest_first: list[object], listing: Listing) -> str | None:
    if python is None or python == "3":
        return None
    if not newest_first:
        return f"No release up to {listing[-1].version} has one for Python {python}."
    if newest_first[0] == listing[-1].version:
        return f"Python {python} has wheels from release {newest_first[-1]} on."
    return f"The last release with a wheel for Python {python} is {newest_first[0]}."


def platform_name(os: str | None, arch: str | None) -> str:
    return " on ".join(filter(None, (OS_NAMES.get(os or ""), ARCH_NAMES.get(arch or ""))))


def _platform_history(machine: Target, listing: Listing) -> str:
    fitting = resolve(listing, Target(machine.os, machine.arch)).fitting
    if fitting:
        return f"Releases {span([r.version for r in reversed(fitting)])} have one."
    newest = next(release for release in reversed(listing) if release.is_stable)
    return f"It is published for {_platforms(newest.wheels)}."


def _platforms(wheels: Iterable[Wheel]) -> str:
    names = {platform_name(w.platform.os, arch) for w in wheels for arch in w.platform.arches}
    return in_words(sorted(names))


def _cpu_alternative(given: RuleInput, request: Request, machine: Target) -> Facts:
    fitting = resolve(given.tables.releases.listing(CPU_PACKAGE), machine).fitting
    return {"cpu_package_fits": yes_or_no(fitting and request.package != CPU_PACKAGE)}


MISSING_WHEEL = Rule(
    jetson.PROVIDES
    | {"obstacle", "wanted_package", "wanted_release", "judged_release", "suited_release"}
    | {"minimum", "python", "pythons", "python_history"}
    | {"platform", "platform_history", "cpu_package_fits"},
    once_per_report(_derive),
)
