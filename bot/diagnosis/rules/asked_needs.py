"""The wheels that a question about support asks for."""

from collections.abc import Iterator
from itertools import islice, product

from bot.diagnosis.rules.base import RuleInput
from bot.diagnosis.rules.jetson import is_jetson
from bot.diagnosis.rules.support import (
    machine_of,
    uses_python,
)
from bot.diagnosis.tables.published import Need, meeting
from bot.diagnosis.tables.releases import CPU_PACKAGE, GPU_PACKAGE
from bot.diagnosis.tables.wheels import Target
from bot.report.circumstances.asking import SupportQuestion

MOST_ANSWERS = 4
_DESKTOPS = ("linux", "windows", "macos")
# By how the name starts: the system that it implies, and the architecture.
_PLATFORMS = {
    ("apple",): ("macos", "aarch64"),
    ("intel",): ("macos", "x86_64"),
    ("woa",): ("windows", "aarch64"),
    ("dgx", "gb", "gh", "graviton"): ("linux", "aarch64"),
    ("aarch64", "arm64", "arm 64", "armv8", "on arm"): (None, "aarch64"),
    ("x86", "x64", "amd64"): (None, "x86_64"),
    ("arm",): (None, "arm"),
    ("risc",): (None, "riscv64"),
    ("ppc",): (None, "ppc64le"),
    ("s390",): (None, "s390x"),
}
SYSTEMS = {"l": "linux", "u": "linux", "w": "windows", "m": "macos"}
# Names that the table of GPUs lacks, by one that it has.
_LIKE = {"blackwell": "RTX 5090", "gh200": "H200", "gb200": "B200"}


def has_wheels(given: RuleInput) -> bool:
    """Whether the index's wheels are what this reporter would install."""
    environment = given.environment
    on_a_desktop = environment.text("os") in (None, *_DESKTOPS) and not is_jetson(environment)
    return on_a_desktop and uses_python(environment)


def package_of(given: RuleInput, asked: SupportQuestion) -> str:
    if flavours := asked.subjects.get("package"):
        return f"{CPU_PACKAGE}-{flavours[0]}"
    if asked.names_a_gpu or asked.subjects.keys() & {"cuda", "cudnn", "gpu"}:
        return GPU_PACKAGE
    stated = given.environment.text("package") or ""
    return stated if given.tables.releases.listing(stated) else CPU_PACKAGE


def needs_of(given: RuleInput, asked: SupportQuestion) -> Iterator[Need]:
    subjects = [asked.subjects.get(name, ()) for name in ("python", "cuda", "cudnn", "arch", "gpu")]
    package, machine = package_of(given, asked), machine_of(given.environment)
    if not any(subjects) or not has_wheels(given) or not given.tables.releases.listing(package):
        return
    systems = dict.fromkeys(SYSTEMS[name[0]] for name in asked.subjects.get("os", ()))
    choices = (each or ("",) for each in (*subjects, tuple(systems)))
    for python, cuda, cudnn, processor, gpu, named_os in islice(product(*choices), MOST_ANSWERS):
        capability = _capability(given, gpu) if gpu else None
        if gpu and not capability:
            continue
        places = (
            place for starts, place in _PLATFORMS.items() if (processor or gpu).startswith(starts)
        )
        os, arch = next(places, (None, None))
        os = named_os or os or (None if processor else machine.os)
        arch = arch or (machine.arch if os == machine.os else None)
        if asked.is_free_threaded and python:
            python = f"{python.rstrip('t')}t"
        # ARM64 alone would be answered with whichever system had it first.
        for system in [os] if os or not processor else _systems_with(given, package, arch):
            target = Target(system, arch, python or None)
            yield Need(package, target, int(cuda or 0) or None, int(cudnn or 0) or None, capability)


def _systems_with(given: RuleInput, package: str, arch: str | None) -> list[str | None]:
    if (own := given.environment.text("os")) and given.environment.text("arch") == arch:
        return [own]
    releases = given.tables.releases
    return [os for os in _DESKTOPS if meeting(releases, Need(package, Target(os, arch)))] or [None]


def _capability(given: RuleInput, gpu: str) -> str | None:
    if gpu.startswith("sm"):
        return gpu.lstrip("sm_ ")
    return given.tables.platforms.compute_capability(_LIKE.get(gpu, gpu))
