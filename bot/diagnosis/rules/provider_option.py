"""The option of build.py that compiles a provider in, and whether the reporter's command has it."""

from bot.diagnosis.rules.base import Rule, RuleInput
from bot.diagnosis.rules.support import Facts, yes_or_no
from bot.report.build_command.command import BuildCommand

# Each provider's name and what follows `--use_`, by the words that messages have for it.
_PROVIDERS = {
    word: (name, words[0])
    for name, *words in (
        ("ACL", "acl"),
        ("CANN", "cann"),
        ("CoreML", "coreml"),
        ("CUDA", "cuda"),
        ("DirectML", "dml", "directml"),
        ("MIGraphX", "migraphx"),
        ("NNAPI", "nnapi"),
        ("oneDNN", "dnnl", "onednn"),
        ("OpenVINO", "openvino"),
        ("QNN", "qnn"),
        ("SNPE", "snpe"),
        ("TensorRT", "tensorrt"),
        ("Vitis AI", "vitisai"),
        ("WebGPU", "webgpu"),
        ("XNNPACK", "xnnpack"),
    )
    for word in words
}
_ALSO_TURNED_ON_BY = {"cuda": "tensorrt"}


def _derive(given: RuleInput) -> Facts:
    provider = _PROVIDERS.get(given.captures.get("provider", "").lower())
    if provider is None:
        return {}
    name, switch = provider
    facts = {"provider_name": name, "provider_option": f"--use_{switch}"}
    command = given.report.build_command
    if command and command.tool == "build.py" and command.is_whole and not _has_variables(command):
        # Any command in the report counts, since people show several attempts.
        enabled = {each.lower() for each in given.report.circumstances.building.enabled_providers}
        facts["provider_is_built"] = yes_or_no(enabled & {switch, _ALSO_TURNED_ON_BY.get(switch)})
    return facts


def _has_variables(command: BuildCommand) -> bool:
    """A variable that is not the value of a path or of `--config` may stand for more options."""
    return any(
        word.lstrip("\"'").startswith(("$", "%"))
        for argument in command.arguments
        for word in argument.values[argument.name.endswith(("_home", "_path", "_dir", "config")) :]
    )


PROVIDER_OPTION = Rule(
    frozenset({"provider_name", "provider_option", "provider_is_built"}), _derive
)
