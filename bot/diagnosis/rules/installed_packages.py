"""Which of ONNX Runtime's Python packages are installed, and which one the reporter needs."""

from collections.abc import Iterable
from dataclasses import replace

from bot.diagnosis.rules import jetson
from bot.diagnosis.rules.base import Rule, RuleInput
from bot.diagnosis.rules.gpu_stack import installed_stack, suited_build
from bot.diagnosis.rules.install_commands import GpuInstall
from bot.diagnosis.rules.support import (
    Facts,
    known,
    once_per_report,
    provider_is_beside_the_point,
    yes_or_no,
)
from bot.diagnosis.tables.releases import CPU_PACKAGE, GPU_PACKAGE, PACKAGES
from bot.report.failures.kinds import ExceptionFailure, ProviderFailure
from bot.report.parsed import ParsedReport
from bot.text.package_names import normal_name
from bot.text.words import in_words

_PACKAGE_OF_PROVIDER = {
    "cuda": GPU_PACKAGE,
    "tensorrt": GPU_PACKAGE,
    "dml": "onnxruntime-directml",
    "openvino": "onnxruntime-openvino",
    "qnn": "onnxruntime-qnn",
}
# From its second version, this one is a plug-in that is installed beside the CPU package.
_PLUG_INS = ("onnxruntime-qnn",)


def _derive(given: RuleInput) -> Facts:
    environment, flavour = given.environment, given.report.circumstances.packages.flavour
    seen = (str(normal_name(name)) for name in given.report.packages)
    installed = sorted({name for name in seen if name in PACKAGES and name not in _PLUG_INS})
    mentioned = f"onnxruntime-{flavour.lower()}" if flavour else None
    needed = _needed_package(given) or mentioned
    rivals = sorted({CPU_PACKAGE, *installed, *filter(None, [needed, _other_build(given)])})
    # TensorRT comes after CUDA, which is what they lack.
    have = replace(installed_stack(given), tensorrt=None)
    gpu_build = suited_build(given, have, rivals) if needed == GPU_PACKAGE else {}
    return jetson.jetson_facts(given) | known(
        installed=_state(given, installed, mentioned == needed and needed is not None),
        needed_package=needed,
        suited_requirement=gpu_build.get("suited_requirement"),
        replacement=gpu_build.get("suited_install") or _replacement(needed, rivals),
        own_wheel=yes_or_no(
            jetson.is_jetson(environment) or environment.text("install") == "source"
        ),
        rival_packages=" ".join(rivals),
        rivals_in_words=in_words([f"`{name}`" for name in rivals]),
    )


def _replacement(needed: str | None, rivals: list[str]) -> str:
    if needed == GPU_PACKAGE:
        return GpuInstall().commands(rivals)
    pip = "python -m pip"
    return f"{pip} uninstall -y {' '.join(rivals)}\n{pip} install {needed or CPU_PACKAGE}"


def _refusal(report: ParsedReport) -> ProviderFailure | None:
    failures = report.failures_of(ProviderFailure)
    return next((each for each in failures if each.reason == "not-in-package"), None)


def _package_for(providers: Iterable[str]) -> str | None:
    return next(filter(None, (_PACKAGE_OF_PROVIDER.get(p.lower()) for p in providers)), None)


def _needed_package(given: RuleInput) -> str | None:
    if refused := _refusal(given.report):
        return _package_for([refused.provider or ""])
    if jetson.is_jetson(given.environment) or given.report.circumstances.topic.names_nvidia:
        return GPU_PACKAGE
    return _package_for(given.environment.listed("providers"))


def _other_build(given: RuleInput) -> str | None:
    """The package that was imported, if it is neither the CPU one nor the needed one."""
    refused = _refusal(given.report)
    package = _package_for(refused.available or ()) if refused else None
    return package if _needed_package(given) not in (None, package) else None


def _state(given: RuleInput, installed: list[str], has_needed_package: bool) -> str | None:
    report, command = given.report, given.report.build_command
    packages, refused = report.circumstances.packages, _refusal(report)
    available = set(refused.available or ()) if refused else set()
    cpu_build_loaded = packages.only_cpu_is_listed or available - {"Azure"} == {"CPU"}
    if provider_is_beside_the_point(report):
        return None
    if _other_build(given) and not command:
        return "several"
    if not cpu_build_loaded and _gpu_build_loaded(report):
        return None
    if len(installed) > 1 or packages.are_said_to_be_two:
        return "several"
    if any(map(_lost_its_files, report.failures_of(ExceptionFailure))):
        return "several" if has_needed_package and packages.last_step_is_uninstall else None
    if not cpu_build_loaded:
        return "cpu" if installed == [CPU_PACKAGE] and not has_needed_package else None
    if command and any(flag.startswith("--use_") for flag in command.flags):
        return "shadowed"
    return "shadowed" if has_needed_package and installed != [CPU_PACKAGE] else "cpu"


def _gpu_build_loaded(report: ParsedReport) -> bool:
    gpu, packages = report.circumstances.gpu, report.circumstances.packages
    was_tried = any(each.reason == "not-loaded" for each in report.failures_of(ProviderFailure))
    return was_tried or gpu.names_cuda_provider_file or gpu.provider_ran or packages.cuda_is_listed


def _lost_its_files(raised: ExceptionFailure) -> bool:
    return raised.type != "ModuleNotFoundError" and (raised.module or "").startswith(CPU_PACKAGE)


INSTALLED_PACKAGES = Rule(
    jetson.PROVIDES
    | {
        "installed",
        "needed_package",
        "suited_requirement",
        "replacement",
        "own_wheel",
        "rival_packages",
        "rivals_in_words",
    },
    once_per_report(_derive),
)
