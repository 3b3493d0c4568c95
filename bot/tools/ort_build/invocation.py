"""The arguments for a revision's build.py, all but the step that it is to take. No I/O."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from bot.diagnosis.tables.releases import BuildOption
from bot.report.build_command.command import DEFINES_OPTION
from bot.tools.ort_build.flags import BuildFlags
from bot.tools.toolchains.toolchain import Toolchain

_SWITCHES = ("--skip_submodule_sync", "--skip_tests", "--skip_pip_install")
# The reporter's own values for these come first.
_DEFAULT_DEFINES = {
    "FETCHCONTENT_TRY_FIND_PACKAGE_MODE": "NEVER",  # The runner's libraries are not the reporter's.
}
_FIXED_DEFINES = {
    "CMAKE_GENERATOR": "Ninja",  # A define, since CMake reads the variable only from 3.15 on.
    "onnxruntime_USE_TELEMETRY": "OFF",
    "CMAKE_CXX_SCAN_FOR_MODULES": "OFF",  # There are none, and no file would compile on its own.
}


def script_arguments(
    flags: BuildFlags,
    options: Sequence[BuildOption],
    toolchain: Toolchain,
    build_folder: Path,
    protoc: Path | None,
) -> list[str]:
    """`options` are those of the script. An old one lacks some of the runner's own."""
    known = {option.name for option in options}
    own = _own_options(flags, toolchain, build_folder, protoc)
    reported = {name: value for name, value in flags.options.items() if name != "--cmake_generator"}
    defines = _DEFAULT_DEFINES | flags.defines | dict(toolchain.defines) | _FIXED_DEFINES
    return [
        *(str(word) for name, *values in own if name in known for word in (name, *values)),
        *BuildFlags(options=reported).argv(),
        DEFINES_OPTION,
        *(f"{name}={value}" for name, value in defines.items()),
    ]


def _own_options(
    flags: BuildFlags, toolchain: Toolchain, build_folder: Path, protoc: Path | None
) -> Iterator[tuple[str | Path, ...]]:
    yield "--build_dir", build_folder
    yield from ((name,) for name in (*_SWITCHES, "--no_telemetry"))
    if protoc:
        yield "--path_to_protoc_exe", protoc
    if flags.uses_cuda and toolchain.cuda_home:
        yield "--cuda_home", toolchain.cuda_home
        yield "--cudnn_home", toolchain.cudnn_home or toolchain.cuda_home
    if flags.uses_cuda and "--nvcc_threads" not in flags.options:
        yield "--nvcc_threads", "1"  # The number of jobs counts on it.
    if "--use_tensorrt" in flags.options:
        yield "--tensorrt_home", f"/usr/lib/{toolchain.got.arch}-linux-gnu"
