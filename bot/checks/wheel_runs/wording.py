"""How runs read, and how the runner differs from the reporter's machine. No I/O."""

from bot.checks.common.proof.doubts import assumption, covers, doubt_of_a_pass
from bot.checks.common.wheels import spoken
from bot.checks.common.wording import sentences
from bot.checks.wheel_runs.faults import PROFILES
from bot.checks.wheel_runs.request import RunRequest
from bot.checks.wheel_runs.trial import ProbeRun
from bot.diagnosis.tables.releases import CPU_PACKAGE
from bot.text.words import in_words
from bot.tools.interpreters import EMULATED_CPU
from bot.tools.machine import Machine
from bot.tools.proving.judging import Seen
from bot.tools.pypi.release_environment import Release

# How a value of each fact is said, and what the fact is called.
_FACTS = {
    "package": ("`{}`", "package"),
    "os": ("{}", "OS"),
    "arch": ("{}", "architecture"),
    "python": ("Python {}", "Python version"),
    "numpy": ("NumPy {}", "NumPy version"),
    "cuda": ("CUDA {}", "CUDA version"),
    "cudnn": ("cuDNN {}", "cuDNN version"),
    "compute_capability": ("`sm_{}`", "GPU"),
    "l4t": ("L4T {}", "L4T version"),
}
_GPU_FACTS = ("cuda", "cudnn", "compute_capability", "l4t")


def subject(request: RunRequest, trial: ProbeRun, machine: Machine) -> str:
    package = "" if request.package == CPU_PACKAGE else f"`{request.package}` "
    emulated = f", emulating a {EMULATED_CPU.title()}" if trial.release.python.emulator else ""
    return f"{package}{trial.release.version} on a {machine.kind} runner{emulated}"


def which_failure(request: RunRequest) -> str:
    """Left unnamed, it would be taken for the failure that the comment leads with."""
    return f", for {PROFILES[request.fault].name} alone," if request.is_side_issue else ""


def setting(request: RunRequest, trial: ProbeRun, machine: Machine) -> str:
    """What was assumed, what the runner has, and what the report has instead."""
    ours, theirs = _runner(request, trial, machine), request.reported.model_dump()
    has = [_say(fact, ours[fact]) for fact in ("python", "numpy") if ours[fact]]
    shown = ["package", "os", "arch", "python", "numpy"]
    if request.provider != "CPU":
        has += [_say(fact, ours[fact]) for fact in _GPU_FACTS if ours[fact]] or ["no GPU or CUDA"]
        shown += _GPU_FACTS
    instead = [_say(f, theirs[f]) for f in shown if theirs[f] and not covers(theirs[f], ours[f])]
    if not request.reported.uses_wheels:
        instead.append("no Python wheel")
    sentence = f"The runner has {spoken(ours['arch'])} Linux with {in_words(has)}"
    sentence += f"; the report has {in_words(instead)}." if instead else "."
    return sentences(assumption(request, trial.release.version), sentence)


def unmatched(request: RunRequest, trial: ProbeRun, machine: Machine) -> str:
    conditions = PROFILES[request.fault].conditions
    ours, theirs = _runner(request, trial, machine), request.reported.model_dump()
    other = [
        _FACTS[f][1] for f in conditions or () if not (theirs[f] and covers(theirs[f], ours[f]))
    ]
    own = {
        "this failure depends on the machine and on what else is installed there": conditions
        is None,
        "its TensorRT may differ": request.provider == "Tensorrt",
        f"its {in_words(other)} may differ": other,
    }
    release = trial.release
    return doubt_of_a_pass(
        request,
        release.version,
        is_their_build=request.reported.uses_wheels,
        is_emulated=bool(release.python.emulator),
        own=own,
    )


def what_passed(request: RunRequest) -> str:
    return f"the import works and a small model runs on `{request.provider}ExecutionProvider`"


def other_python(release: Release, control: ProbeRun) -> str:
    python = release.python.version
    return "" if python == control.release.python.version else f" (tried with Python {python})"


def log_entry(trial: ProbeRun) -> str:
    result = {
        Seen.PASS: "passes",
        Seen.FAULT: "fails as reported",
        Seen.OTHER: f"fails otherwise: {trial.remark}",
    }
    return f"{result[trial.showed]} (Python {trial.release.python.version}, NumPy {trial.numpy})"


def _runner(request: RunRequest, trial: ProbeRun, machine: Machine) -> dict[str, str]:
    python = trial.release.python
    facts = {
        "package": request.package,
        "os": "linux",
        "arch": python.arch,
        "python": python.version,
        "numpy": trial.numpy,
    }
    facts |= {name: getattr(machine, name) for name in _GPU_FACTS}
    return {name: value or "" for name, value in facts.items()}


def _say(fact: str, value: str) -> str:
    return _FACTS[fact][0].format(spoken(value))
