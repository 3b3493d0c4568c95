"""What the script check is asked, worked out from a report and a pinned script."""

from typing import Annotated, Self

from pydantic import Field, TypeAdapter, ValidationError

from bot.checks.base import Parameters
from bot.checks.common.wheels import Dotted, ReleaseName, System, leading, read_platform
from bot.checks.inquiry import AttachedArchive, Inquiry
from bot.diagnosis.tables.releases import CPU_PACKAGE
from bot.report.facts.processor import Arch
from bot.report.script.found import Script
from bot.tools.machine import UNTRUSTED_CODE, RunnerKind

MOST_FILES = 5


class ScriptRequest(Parameters):
    script: Script
    files: Annotated[tuple[AttachedArchive, ...], Field(max_length=MOST_FILES)] = ()
    version: ReleaseName | None = None  # The latest, when the report names none.
    # The reporter's. They decide whether a run without the fault speaks against the report.
    onnx: Dotted | None = None
    os: System | None = None
    arch: Arch | None = None
    needs_a_provider: bool = False  # Other than the CPU.
    on: RunnerKind = RunnerKind.CPU
    newest: ReleaseName | None = None  # A release that the runner's index must list.

    @property
    def on_gpu(self) -> bool:
        return self.on in (RunnerKind.GPU, RunnerKind.JETSON)

    def runner_kind(self) -> RunnerKind:
        return self.on

    def needs(self) -> frozenset[str]:
        return frozenset({"sandbox", UNTRUSTED_CODE})

    def watched_package(self) -> str:
        if self.script.language == "python":
            return CPU_PACKAGE
        return f"npm:onnxruntime-{'node' if 'onnxruntime-node' in self.script.text else 'web'}"

    def again(self, release: str, first_newest: str) -> Self:
        return self.model_copy(update={"newest": release, "version": self.version or first_newest})


def plan(inquiry: Inquiry) -> list[ScriptRequest]:
    instruction, environment = inquiry.instruction, inquiry.environment
    if instruction.script is None:
        return []
    machine = read_platform(environment, inquiry.report)
    on = instruction.on or RunnerKind.CPU
    at_hand = set() if on is RunnerKind.CPU else {"CUDA"}
    return [
        ScriptRequest(
            script=instruction.script,
            files=instruction.files[:MOST_FILES],
            version=_release(environment.text("ort_version")),
            onnx=leading(inquiry.report.packages.get("onnx"), 3),
            os=machine["os"],
            arch=machine["arch"],
            needs_a_provider=not at_hand.issuperset(environment.listed("providers")),
            on=on,
        )
    ]


def _release(text: str | None) -> str | None:
    try:
        return TypeAdapter[str](ReleaseName).validate_python(leading(text, 3))
    except ValidationError:
        return None
