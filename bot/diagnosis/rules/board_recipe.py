"""The one recipe that builds ONNX Runtime on a Jetson, from the clone to the install."""

from collections.abc import Iterator

from bot.diagnosis.rules.base import RuleInput
from bot.diagnosis.rules.install_commands import environment_of, lacks_only_tensorrt, proof, removal
from bot.diagnosis.rules.support import uses_python, version_of
from bot.diagnosis.tables.board_build import board_defines, cuda_jobs
from bot.diagnosis.tables.jetsons import Jetson
from bot.diagnosis.tables.platforms import numbers
from bot.diagnosis.tables.releases import CPU_PACKAGE
from bot.diagnosis.tables.wheel_sources import numpy_for

_REPOSITORY = "https://github.com/microsoft/onnxruntime"
_LIBRARIES = "/usr/lib/aarch64-linux-gnu"
_OUTPUT = "build/Linux/Release"
_WHAT_BUILD_SH_RUNS = "tools/ci_build/build.py --build_dir build/Linux"
# GitLab regenerated the archive that 1.16.2 to 1.20 pin: microsoft/onnxruntime issue 26707.
_EIGEN_REPAIR = (
    "sed -i '/^eigen;/s/[0-9a-f]*$/32b145f525a8308d7ab1c09388b2e288312d8eba/' cmake/deps.txt"
)
_SMALL_BOARD_GB = 8
_SUDO = "$(command -v sudo)"  # A container's root has none.
_AS_ROOT = "--allow_running_as_root"


def memory_gb(given: RuleInput) -> int | None:
    """As stated, or else the least that the board is sold with."""
    if stated := given.report.circumstances.building.memory_gb:
        return int(stated)
    if given.environment.text("device") != "jetson":
        return None
    board = given.tables.platforms.board(given.environment.text("board_family"))
    sizes = board.memory_gb if board else {}
    return sizes.get(given.environment.text("board") or "", _SMALL_BOARD_GB)


def board_jobs(given: RuleInput) -> int:
    return cuda_jobs(memory_gb(given) or _SMALL_BOARD_GB)


def wants_a_wheel(given: RuleInput) -> bool:
    """A build command says what they are after, where the language is not stated."""
    command = given.report.build_command
    if command and "--build_wheel" in command.flags:
        return True
    only_a_library = bool(command and "--build_shared_lib" in command.flags)
    if "binding" in given.environment:
        return uses_python(given.environment)
    return not only_a_library


def other_python(jetson: Jetson, given: RuleInput) -> str | None:
    """The one that they use, if it is not the system's."""
    stated = given.environment.get("python")
    # The name of a wheel that pip refused shows any Python but theirs.
    is_told = stated is not None and ".whl" not in stated.evidence
    theirs = version_of(given.environment, "python", 2) if is_told else None
    return theirs if len(numbers(theirs)) == 2 and theirs != jetson.python else None


def python_to_build_for(jetson: Jetson, release: str, given: RuleInput) -> str:
    """Theirs, if the release was published for it."""
    theirs = other_python(jetson, given)
    published = given.tables.releases.release(CPU_PACKAGE, release) if theirs else None
    tags = {wheel.interpreter for wheel in published.wheels} if published else set()
    return theirs if theirs and f"cp{theirs.replace('.', '')}" in tags else jetson.python


def providers_to_show(given: RuleInput) -> tuple[str, ...]:
    return ("Tensorrt", "CUDA") if lacks_only_tensorrt(given.report) else ("CUDA",)


def recipe(jetson: Jetson, release: str, given: RuleInput, wheel: bool) -> str:
    # A folder of its own, since the reporter may have a clone of another release.
    folder = f"onnxruntime-{release}"
    # `python3` may be either, where they have two.
    has_two = wheel and other_python(jetson, given)
    python = f"python{python_to_build_for(jetson, release, given)}" if has_two else "python3"
    lines = [
        *_tools(jetson, release, given, wheel, python),
        f"git clone --recursive --branch v{release} {_REPOSITORY} {folder}",
        f"cd {folder}",
        *([_EIGEN_REPAIR] if (1, 16, 2) <= numbers(release) < (1, 21) else []),
        _build(jetson, release, given, wheel, python),
        *(_wheel_install(folder, given, python) if wheel else _library_install()),
    ]
    # As one command, sudo's prompt cannot eat the pasted lines, and a failed build removes nothing.
    return " &&\n".join(lines)


def _tools(
    jetson: Jetson, release: str, given: RuleInput, wheel: bool, python: str
) -> Iterator[str]:
    source = given.tables.releases.source(release)
    # CMake 4 refuses the older dependencies of these releases.
    cmake = f'"cmake>={source.cmake},<4"' if source and source.cmake else '"cmake<4"'
    packages = "build-essential git python3-dev python3-pip python3-venv"
    yield f"{_SUDO} apt-get update; {_SUDO} apt-get install -y {packages}"
    if wheel:
        version = python_to_build_for(jetson, release, given)
        numpy = numpy_for(release, version if version == "3.6" else None)
        yield from [environment_of(python)] * jetson.needs_an_environment
        yield f"{python} -m pip install --upgrade pip"
        numpy = f'"numpy{numpy}"' if numpy else "numpy"
        yield f"{python} -m pip install {cmake} {numpy} packaging setuptools wheel"
        yield 'export PATH="$HOME/.local/bin:/usr/local/cuda/bin:$PATH"'
    else:
        yield "python3 -m venv ort-tools && . ort-tools/bin/activate"
        yield f"python3 -m pip install --upgrade pip && python3 -m pip install {cmake} packaging"
        yield 'export PATH="/usr/local/cuda/bin:$PATH"'


def _build(jetson: Jetson, release: str, given: RuleInput, wheel: bool, python: str) -> str:
    source = given.tables.releases.source(release)
    threads = " --nvcc_threads 1" if source and "--nvcc_threads" in source.options else ""
    root = f" {_AS_ROOT}" if source and _AS_ROOT in source.options else ""
    defines = board_defines(board.compute_capability for board in jetson.boards)
    words = (f'"{k}={v}"' if ";" in v else f"{k}={v}" for k, v in defines.items())
    product = "--build_wheel" if wheel else "--build_shared_lib"
    script = "./build.sh" if python == "python3" else f"{python} {_WHAT_BUILD_SH_RUNS}"
    lines = [
        f"{script} --config Release --update --build --parallel {board_jobs(given)}{threads}{root}",
        f"{product} --use_cuda --cuda_home /usr/local/cuda --cudnn_home {_LIBRARIES}",
        *[f"--use_tensorrt --tensorrt_home {_LIBRARIES}"] * _has_its_tensorrt(jetson, given),
        f"--cmake_extra_defines {' '.join(words)}",
    ]
    return " \\\n  ".join(lines)


def _has_its_tensorrt(jetson: Jetson, given: RuleInput) -> bool:
    """The release is known to build with the newest TensorRT that came with this CUDA."""
    alike = [row for row in given.tables.platforms.jetpacks if row.cuda == jetson.jetpack.cuda]
    return jetson.jetpack.tensorrt == alike[-1].tensorrt


def _wheel_install(folder: str, given: RuleInput, python: str) -> list[str]:
    # Inside the clone, Python would import the sources in place of the wheel.
    wheel = f"{folder}/{_OUTPUT}/dist/onnxruntime_gpu-*.whl"
    shown = proof(python, providers_to_show(given))
    return ["cd ..", removal(python), f"{python} -m pip install {wheel}", shown]


def _library_install() -> list[str]:
    return [f'{_SUDO} "$(command -v cmake)" --install {_OUTPUT} && {_SUDO} ldconfig']
