"""Chooses labels from parsed facts and findings, never from a passing mention."""

from collections.abc import Iterator, Sequence

from bot.diagnosis.outcome import Finding
from bot.diagnosis.signature.vocabulary import LABELS
from bot.report.failures.kinds import (
    BuildToolFailure,
    CompileFailure,
    Failure,
    LibraryFailure,
    LinkFailure,
)
from bot.report.parsed import Report
from bot.report.prose import own_words
from bot.report.subjects import subjects_of
from bot.text.patterns import Pattern

_BY_KIND = {
    "build": "build",
    "feature": "feature request",
    "documentation": "documentation",
    "performance": "performance",
    "training": "training",
    "mobile": "platform:mobile",
    "web": "platform:web",
}
_WINDOWS_TOPIC = Pattern(
    r"\bwindows|\bwin ?(?:7|10|11|32)\b|\bmsvc\b|visual studio|\bdll|\.dll\b|\bvs ?20\d\d|\buwp\b"
    r"|\bmingw|\bclang-cl\b|\barm64(?:ec|x)\b|\blong paths?\b|\bmsix\b"
)
_PECULIAR_TO_WINDOWS = Pattern(
    r"\bonly (?:\w+ )?on windows|\bwindows.(?:only|specific)|\bspecific to windows|\bcode.?page\b"
    r"|\bMAX_PATH\b|\bDllMain\b|\bloader lock\b|\bAppContainer|\bETW\b|\bthe dll\b"
    r"|\bplatform/windows/|\b(?:works|fine) on (?:linux|ubuntu|macos)"
)
_ON_CUDA = Pattern(r"\b(?:with|on|using) cuda\b")
_API_LABELS = {"csharp": "api:CSharp", "java": "api:Java"}


def labels_for(report: Report, findings: Sequence[Finding]) -> tuple[str, ...]:
    if report.purpose == "announcement":
        return ()
    chosen = {
        *(findings[0].labels if findings else ()),
        _BY_KIND.get(report.kind),
        *subjects_of(report),
        *_platforms(report),
        *_bindings(report),
        *(f"ep:{provider}" for provider in _providers(report)),
    }
    if "last_good_version" in report.environment or (
        report.purpose != "request" and report.circumstances.behaviour.got_worse
    ):
        chosen.add("regression")
    return tuple(label for label in LABELS if label in chosen)


def _providers(report: Report) -> Sequence[str]:
    """With CUDA at hand and no provider named, a title's GPU is CUDA's."""
    environment, topic = report.environment, report.circumstances.topic
    is_implied = topic.names_a_gpu and (
        "cuda" in environment or _ON_CUDA.search(own_words(report.text)) is not None
    )
    return environment.listed("providers") or ["CUDA"] * is_implied


def _platforms(report: Report) -> Iterator[str]:
    environment = report.environment
    system = environment.text("os")
    if environment.text("device") == "jetson":
        yield "platform:jetson"
    if (
        system in ("android", "ios")
        or "NNAPI" in environment.listed("providers")
        or environment.text("package") == "onnxruntime-react-native"
    ):
        yield "platform:mobile"
    if system == "web" or environment.text("package") == "onnxruntime-web":
        yield "platform:web"
    if system == "windows" and (
        _WINDOWS_TOPIC.search(report.title)
        or any(map(_is_of_windows, report.failures))
        or report.circumstances.traces.has_windows_trouble
        or _PECULIAR_TO_WINDOWS.search(own_words(report.text))
    ):
        yield "platform:windows"


def _is_of_windows(failure: Failure) -> bool:
    """Of a failure on Windows, whether it comes from the system's own loader or tools."""
    if isinstance(failure, CompileFailure | LinkFailure | BuildToolFailure):
        return (failure.code or "").upper().startswith(("C", "LNK", "MSB"))
    return isinstance(failure, LibraryFailure)


def _bindings(report: Report) -> Iterator[str]:
    environment = report.environment
    if label := _API_LABELS.get(environment.text("binding") or ""):
        yield label
    if environment.text("package") == "onnxruntime-node":
        yield "api:Javascript"
