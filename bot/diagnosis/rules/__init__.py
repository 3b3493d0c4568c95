"""The rules that a signature can name. Each works out facts; none writes a finding."""

from importlib import import_module

from bot.diagnosis.rules.base import Rule

# By each rule's name, the module that has it in capitals. A report needs few of them.
RULES = {
    "build-jobs": "build_jobs",
    "build-options": "build_options",
    "cmake-minimum": "toolchain",
    "driver": "gpu_hardware",
    "failing-tests": "failing_tests",
    "gcc-minimum": "toolchain",
    "gpu-kernels": "gpu_hardware",
    "gpu-libraries": "gpu_libraries",
    "installed-packages": "installed_packages",
    "ir-version": "model_limits",
    "jetson": "jetson",
    "kernel-question": "kernel_question",
    "kernels": "kernels",
    "missing-wheel": "missing_wheel",
    "nightly": "feeds",
    "nvcc-architecture": "toolchain",
    "nvcc-host-compiler": "toolchain",
    "opset": "model_limits",
    "provider-option": "provider_option",
    "published-wheel": "published_wheel",
    "support-question": "support_question",
    "wheel-file": "wheel_file",
}


def rule_named(name: str) -> Rule:
    rule: Rule = getattr(import_module(f"{__name__}.{RULES[name]}"), name.upper().replace("-", "_"))
    return rule
