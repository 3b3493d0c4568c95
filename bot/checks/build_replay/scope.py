"""Whether a report is of a build that a Linux runner can repeat. No I/O."""

from typing import Literal

from bot.checks.build_replay.step import OWN_FOLDERS, SOURCE_SUFFIXES
from bot.checks.common.omissions import is_an_option
from bot.checks.inquiry import Inquiry
from bot.report.failures.kinds import CompileFailure, ConfigureFailure, LinkFailure
from bot.report.failures.of_builds import BuildFailure
from bot.text.patterns import Pattern
from bot.tools.ort_build.flags import is_allowed_setting

Platform = Literal["Windows", "macOS", "Android", "iOS", "WebAssembly", "another system"]

_BY_OS: dict[str, Platform] = {
    "windows": "Windows",
    "macos": "macOS",
    "android": "Android",
    "ios": "iOS",
    "web": "WebAssembly",
}
_BY_OPTION: dict[str, Platform] = {
    "--android": "Android",
    "--ios": "iOS",
    "--build_wasm": "WebAssembly",
    "--macos": "macOS",
    "--osx_arch": "macOS",
    "--apple": "macOS",
    "--use_xcode": "macOS",
    "--use_dml": "Windows",
}
_OF_WINDOWS = Pattern(r"(?-i:\b[A-Z]:[\\/]|\b(?:C|LNK|MSB)\d{4}\b)|\.vcxproj")
_OF_MACOS = Pattern(r"Undefined symbols? for architecture|Xcode|CommandLineTools|\A\s*/Users/")
_OF_A_PROVIDER = Pattern(r"(?:core/providers/|contrib_ops/|onnxruntime_providers_)([a-z]+)[/.]")
_USES_THE_LIBRARY = Pattern(
    r"onnxruntime(?:Targets|-?Config)\.cmake|Findonnxruntime|\A(?:Ort(?:GetApiBase|Session)|Ort::)"
    r"|onnxruntime_c(?:xx)?_api\.h\W+(?:No such|file not)|\Aonnxruntime\z"
)


def other_platform(inquiry: Inquiry, failure: BuildFailure | None) -> Platform | None:
    command, system = inquiry.report.build_command, inquiry.environment.text("os")
    for flag in command.flags if command else ():
        if platform := next(
            (_BY_OPTION[each] for each in _BY_OPTION if flag.startswith(each)), None
        ):
            return platform
    if system not in (None, "linux"):
        return _BY_OS.get(system or "", "another system")
    said = failure.place.one_line if failure else ""
    if (command and command.shell != "sh") or _OF_WINDOWS.search(said):
        return "Windows"
    return "macOS" if not system and _OF_MACOS.search(said) else None


def builds_onnx_runtime(inquiry: Inquiry, failure: BuildFailure) -> bool:
    """As against an application that uses it."""
    if any(_USES_THE_LIBRARY.search(value) for value in _named(failure)):
        return False
    if _is_in_the_tree(failure):
        return inquiry.environment.text("install") != "package" or _is_compiled_there(failure)
    if isinstance(failure, CompileFailure) and _is_a_strangers_source(failure):
        return False
    if isinstance(failure, LinkFailure) and not (failure.target or "onnx").startswith("onnx"):
        return inquiry.report.build_command is not None
    return bool(inquiry.report.build_command) or inquiry.environment.text("install") == "source"


def unbuilt_provider(inquiry: Inquiry, failure: BuildFailure) -> str | None:
    """The option, outside the allow-list, without which no build has the step that failed."""
    source = None if isinstance(failure, ConfigureFailure) else failure.source
    path = source or ("" if isinstance(failure, LinkFailure) else failure.file or "")
    if not (found := _OF_A_PROVIDER.search(path)):
        return None
    option, command = f"--use_{found.group(1)}", inquiry.report.build_command
    # Every build includes a few headers of each provider.
    is_certain = path.endswith(SOURCE_SUFFIXES) or (command and option in command.flags)
    is_refused = is_an_option(option, inquiry) and not is_allowed_setting(option)
    return option if is_certain and is_refused else None


def _named(failure: BuildFailure) -> list[str]:
    if isinstance(failure, LinkFailure):
        return [failure.symbol or "", failure.library or ""]
    return [failure.file or "", failure.message or ""]


def _is_in_the_tree(failure: BuildFailure) -> bool:
    """The public headers are also in every application that uses them."""
    if isinstance(failure, LinkFailure):
        return (failure.source or "").startswith(OWN_FOLDERS)
    file = failure.file or ""
    return file.startswith(OWN_FOLDERS) and not file.startswith("include/onnxruntime/core/session/")


def _is_compiled_there(failure: BuildFailure) -> bool:
    if isinstance(failure, ConfigureFailure):
        return False
    file = failure.file if isinstance(failure, CompileFailure) else None
    return (failure.source or file or "").endswith(SOURCE_SUFFIXES)


def _is_a_strangers_source(failure: CompileFailure) -> bool:
    """A bare name may be ONNX Runtime's, and so may one in a dependency's target."""
    source = failure.source or failure.file or ""
    is_placed = source.endswith(SOURCE_SUFFIXES[:-2]) and source.count("/") > 1
    is_ours = source.startswith((*OWN_FOLDERS, "core/", "contrib_ops/")) or "_deps/" in source
    return is_placed and not is_ours and not (failure.target or "").startswith("onnx")
