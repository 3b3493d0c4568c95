"""A build against the reporter's driver and GPU."""

from bot.diagnosis.rules import jetson
from bot.diagnosis.rules.base import Rule, RuleInput
from bot.diagnosis.rules.gpu_stack import (
    SUITED_BUILD_FACTS,
    Stack,
    default_wheel,
    install_of,
    installable_wheels,
    installed_stack,
    needed_stack,
    requirement_for,
    suited_build,
)
from bot.diagnosis.rules.support import Facts, known, uses_python, version_of, yes_or_no
from bot.diagnosis.tables.platforms import numbers
from bot.diagnosis.tables.releases import holds_code_for


def _driver(given: RuleInput) -> Facts:
    platforms = given.tables.platforms
    cuda = needed_stack(given, Stack()).cuda or installed_stack(given).cuda
    minimum, driver = platforms.driver_minimum(cuda), version_of(given.environment, "driver", 1)
    facts = jetson.jetson_facts(given)
    if jetson.is_jetson(given.environment):
        # Its driver comes with JetPack, and is numbered differently.
        return facts
    if minimum:
        facts["driver_need"] = f"CUDA {cuda} needs driver {minimum} or later."
    if driver and minimum and numbers(driver) >= numbers(minimum):
        return facts | {"driver_fit": "enough"}
    runnable = [row.cuda for row in platforms.drivers if numbers(row.driver) <= numbers(driver)]
    if minimum and runnable:
        facts |= suited_build(given, Stack(runnable[-1]))
    return facts


def _kernels(given: RuleInput) -> Facts:
    environment = given.environment
    gpu = version_of(environment, "compute_capability", 1)
    facts = jetson.jetson_facts(given) | known(architecture=gpu, has_suited_release="no")
    if gpu is None:
        return facts
    facts["capability"] = f"yours, compute capability {gpu[:-1]}.{gpu[-1]}"
    toolkits = given.tables.platforms.toolkits_for(int(gpu))
    cuda = numbers(version_of(environment, "cuda", 2))
    if toolkits and len(cuda) == 2 and cuda < numbers(toolkits[0].cuda):
        facts["first_toolkit"] = toolkits[0].cuda
    if jetson.is_jetson(environment):
        return facts
    if not uses_python(environment):
        return facts | _archive_facts(given, gpu)
    own = default_wheel(given)
    if own and own.runs_on(gpu):
        return facts | {"has_code": "yes"}
    # A wheel from a feed is for another CUDA, and has its own list.
    is_default = own is not None and cuda[:1] in ((), (own.cuda,))
    if own and is_default and own.runs_on(gpu) is False and environment.text("os"):
        facts["has_code"] = "no"
    wheels = [build for build in installable_wheels(given) if build.runs_on(gpu)]
    major = own.cuda if own else next(iter(cuda), None)
    wheels = [build for build in wheels if build.cuda == major] or wheels
    if wheels:
        facts |= known(
            has_suited_release="yes",
            suited_release=wheels[-1].version,
            suited_requirement=requirement_for(wheels, given),
            suited_install=install_of(wheels, given).commands(),
            suited_cuda=wheels[-1].cuda,
        )
    return facts


def _archive_facts(given: RuleInput, gpu: str) -> Facts:
    """For the packages other than wheels, of which a release may have one for each CUDA."""
    environment = given.environment
    release = numbers(version_of(environment, "ort_version"))
    if len(release) < 2 or environment.text("arch") not in (None, "x86_64"):
        return {}
    rows = [row for row in given.tables.platforms.gpu_archives if row.os == environment.text("os")]
    own = [row for row in rows if numbers(row.first) <= (*release, 0)[:3] <= numbers(row.last)]
    own = [row for row in own if row.cuda == version_of(environment, "cuda", 1)] or own
    verdicts = {holds_code_for(gpu, row.sass, row.ptx) for row in own}
    if len(verdicts) != 1:
        return {}
    if verdicts == {True}:
        return {"has_code": "yes"}
    suited = [row for row in rows if holds_code_for(gpu, row.sass, row.ptx)]
    suited = [row for row in suited if row.cuda == own[0].cuda] or suited
    newest = max(suited, key=lambda row: numbers(row.last), default=None)
    return known(
        has_code="no",
        has_suited_release=yes_or_no(newest),
        suited_archive=newest and f"the CUDA {newest.cuda} package of {newest.last}",
    )


DRIVER = Rule(
    jetson.PROVIDES | SUITED_BUILD_FACTS | {"driver_need", "driver_fit"},
    _driver,
)
GPU_KERNELS = Rule(
    jetson.PROVIDES
    | {"architecture", "capability", "first_toolkit"}
    | {"suited_release", "suited_requirement", "suited_install", "suited_cuda"}
    | {"has_suited_release", "has_code", "suited_archive"},
    _kernels,
)
