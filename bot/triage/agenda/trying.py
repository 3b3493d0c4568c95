"""The one command that would try a report, or why none can. No I/O."""

from collections.abc import Sequence
from dataclasses import replace

from bot.checks import plan_checks
from bot.checks.build_replay import BUILD_REPLAY
from bot.checks.inquiry import Inquiry, Instruction
from bot.checks.source_build import SOURCE_BUILD
from bot.report.failures.kinds import (
    BuildScriptFailure,
    BuildToolFailure,
    CompileFailure,
    ConfigureFailure,
    DownloadFailure,
    FailedTest,
    LinkFailure,
)
from bot.report.script.finding import SUFFIXES
from bot.report.script.found import NoScript, Script
from bot.text.patterns import Pattern
from bot.text.words import in_words
from bot.tools.toolchains.stock import SUBDIRS

_OF_A_BUILD = (
    BuildScriptFailure, BuildToolFailure, CompileFailure, ConfigureFailure, DownloadFailure,
    FailedTest, LinkFailure,
)  # fmt: skip
_ON_A_RUNNER = {"CUDA": "--use_cuda", "TensorRT": "--use_tensorrt"}
_MODEL_FILE = Pattern(r"""['"/]([\w.-]{1,60}\.(?:onnx|ort))['"]""")
_MAKES_A_MODEL = Pattern(
    r"\b(?:save\w*|export|make_model|parse_model|SerializeToString|write\w*)\("
)
_OPENS_A_SESSION = Pattern(r"InferenceSession(?:\.create)?\(")
_NONE = "No command can"


def way_to_try(
    inquiry: Inquiry, labels: Sequence[str], script: Script | NoScript, attachments: Sequence[str]
) -> str:
    """Plain words with code spans."""
    failures = inquiry.report.failures
    is_a_build = isinstance(failures[0], _OF_A_BUILD) if failures else "build" in labels
    if is_a_build:
        return _build(inquiry)
    if lacking := _providers_lacking(inquiry):
        return lacking
    providers = inquiry.environment.listed("providers")
    where = "jetson" if "l4t" in inquiry.environment else "gpu"
    has_a_program = any(link.lower().endswith(tuple(SUFFIXES)) for link in attachments)
    lacking = _lacking(script, attachments) if isinstance(script, Script) else script.reason
    if has_a_program or not lacking:
        run = f"/diagnose run on {where}" if providers else "/diagnose run"
        return f"`{run}` runs the reporter's script across releases.{_only_linux(inquiry)}"
    if inquiry.attached.model:
        return f"`/diagnose model` runs the attached model.{_only_linux(inquiry)}"
    supply = f"You can put a script in a code block below `/diagnose run`.{_only_linux(inquiry)}"
    return f"{_NONE} yet. {lacking} No model is attached in a zip that could be read. {supply}"


def _build(inquiry: Inquiry) -> str:
    ordered = replace(inquiry, instruction=Instruction(SOURCE_BUILD.name))
    if refusal := SOURCE_BUILD.declines(ordered):
        return f"{_NONE}. {refusal}"
    is_of_a_tool = isinstance(
        next(iter(inquiry.report.failures), None), (CompileFailure, ConfigureFailure, LinkFailure)
    )
    if is_of_a_tool and (refusal := BUILD_REPLAY.declines(inquiry)):
        return f"{_NONE}. {refusal}"
    if not (jobs := plan_checks(ordered)):
        return f"{_NONE}: nothing in the report shows a build of ONNX Runtime from source."
    elsewhere = _only_our_processors(inquiry)
    if inquiry.report.build_command:
        left_out = jobs[0].parameters.get("left_out")
        but = f", but for {left_out} that no runner takes" if left_out else ""
        return f"`/diagnose build` builds it with the reporter's options{but}.{elsewhere}"
    if lacking := _providers_lacking(inquiry):
        return lacking
    providers = inquiry.environment.listed("providers")
    options = [option for name, option in _ON_A_RUNNER.items() if name in providers]
    command = " ".join(["/diagnose build", *options])
    defaults = "The report has no command, so the defaults fill in the rest."
    return f"`{command}` builds it. {defaults}{elsewhere}"


def _providers_lacking(inquiry: Inquiry) -> str:
    providers = inquiry.environment.listed("providers")
    if not providers or _ON_A_RUNNER.keys() & providers:
        return ""
    return f"{_NONE}: no runner has {in_words(providers, 'or')}."


def _lacking(script: Script, attachments: Sequence[str]) -> str:
    code = script.setup + script.text
    has_an_archive = any(not link.lower().endswith((".log", ".txt")) for link in attachments)
    if has_an_archive or _MAKES_A_MODEL.search(code) or not _OPENS_A_SESSION.search(code):
        return ""
    named = _MODEL_FILE.search(code)
    return (
        f"The script loads {f'`{named.group(1)}`' if named else 'a model'}, and does not make it."
    )


def _only_linux(inquiry: Inquiry) -> str:
    is_other = inquiry.environment.text("os") not in (None, "linux")
    return " It runs on Linux, which is not the report's system." * is_other


def _only_our_processors(inquiry: Inquiry) -> str:
    arch = inquiry.environment.text("arch")
    # The form's "X86" is often picked for x86-64.
    is_other = arch not in (None, "x86", *SUBDIRS)
    return f" No runner can compile for {arch}, so a fault of that processor won't show." * is_other
