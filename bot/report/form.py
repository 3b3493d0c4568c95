"""Reads ONNX Runtime's issue forms and its older bullet template, even without line breaks."""

from functools import lru_cache
from typing import Literal

from bot.immutable import immutable
from bot.text.patterns import Pattern

# The issue form that was used, or that the title imitates.
Kind = Literal[
    "build", "documentation", "feature", "general", "mobile", "performance", "training", "web"
]

# Longer labels come before those that they start with.
_HEADINGS = {
    "feature": r"Describe the feature request|Is your feature request related to a problem\??"
    r"|Describe the solution you'd like",
    "use_case": r"Describe scenario use case",
    "documentation": r"Describe the documentation issue",
    "page": r"Page / URL|Document Details",
    "description": r"Describe the (?:issue|bug)",
    "reproduce": r"To reproduce",
    "urgency": r"Urgency",
    "target": r"Target platform",
    "build_script": r"Build script",
    "error": r"Error / output",
    "visual_studio": r"Visual Studio Version",
    "compiler": r"GCC / Compiler Version|Compiler Version \(if 'Built from Source'\)",
    "package": r"Package Name \(if 'Released Package'\)",
    "platform": r"Platform",
    "os_version": r"OS Version",
    "install": r"ONNX Runtime Installation",
    "ort_version": r"ONNX Runtime Version or Commit ID",
    "api": r"ONNX Runtime API",
    "arch": r"Architecture",
    "provider_version": r"Execution Provider Library Version",
    "provider": r"Execution Provider",
    "pytorch": r"PyTorch Version",
    "model": r"Model File",
    "quantized": r"Is this a quantized model\?",
    "system": r"System information",
    "expected": r"Expected behaviou?r",
    "context": r"Additional context|Screenshots",
}
_BULLETS = {
    "platform": r"OS Platform and Distribution(?: \(e\.g\.,? Linux Ubuntu 16\.04\))?",
    "install": r"ONNX Runtime installed from(?: \(source or binary\))?",
    "ort_version": r"ONNX Runtime version(?: \(you are using\))?",
    "python": r"Python version",
    "visual_studio": r"Visual Studio version \(if applicable\)",
    "compiler": r"GCC/Compiler version(?: \(if compiling from source\))?",
    "cuda_cudnn": r"CUDA/cuDNN version",
    "gpu": r"GPU model and memory",
}
_ANY_HEADING = "|".join(_HEADINGS.values())
_LABEL = Pattern(
    rf"(?:#{{2,4}}\x20(?:\*\*)?|\*\*)(?P<marked>{_ANY_HEADING})\b??(?:\*\*|:|\x20|$)"
    rf"|^(?P<bare>{_ANY_HEADING})\x20*$"
    rf"|(?P<bullet>{'|'.join(_BULLETS.values())})\*{{0,2}}\x20?:\*{{0,2}}"
    r"|(?-i:(?P<inline>Describe the (?:issue|bug|feature request)|Build script|Error / output"
    r"|Target platform|ONNX Runtime (?:Installation|API|Version or Commit ID)))\x20"
    r"|(?P<other>###\x20)"
)
_KEYS = {
    "heading": [(key, Pattern(label)) for key, label in _HEADINGS.items()],
    "bullet": [(key, Pattern(label)) for key, label in _BULLETS.items()],
}
# The rest of the line; or the next, when it is code, since some answer there.
_BULLET_ANSWER = Pattern(r"\x20*\n`+[^`\n]+`+|[^\n]*")
_EMPTY_ANSWER = Pattern(r"[\W_]*(?:no response|n/?a|none|no|other / unknown|unknown)?[\W_]*")
_MOST_LABELS = 200

_TITLE_TAG = Pattern(
    r"\[\s*(?:(?P<feature>feature(?: ?request)?|feat|proposal|rfc|enhancement|request|fr)"
    r"|(?P<build>build)"
    r"|(?P<documentation>doc(?:s|umentation)?(?: request)?)|(?P<performance>perf(?:ormance)?)"
    r"|(?P<training>training)|(?P<mobile>mobile)|(?P<web>web))\s*\]"
    r"|^\W*(?P<request>feature request|feat)\b"
)
_KIND_BY_FIELD: tuple[tuple[str, Kind], ...] = (
    ("feature", "feature"),
    ("documentation", "documentation"),
    ("page", "documentation"),
    ("build_script", "build"),
    ("target", "build"),
    ("package", "mobile"),
    ("pytorch", "training"),
)
_KINDS: dict[str, Kind] = {kind: kind for _, kind in _KIND_BY_FIELD} | {
    "performance": "performance",
    "web": "web",
    "request": "feature",
}


@immutable
class Span:
    label_start: int
    start: int
    end: int


def field_spans(text: str) -> dict[str, list[Span]]:
    """Where each of the form's questions stands, and its answer."""
    labels = []
    for found in _LABEL.finditer(text):
        groups = {name: label for name, label in found.groupdict().items() if label}
        ((style, label),) = groups.items()
        key = _key_of(label, "bullet" if style == "bullet" else "heading")
        labels.append((key, style, found.start(), found.end()))
        if len(labels) == _MOST_LABELS:
            break
    spans: dict[str, list[Span]] = {}
    next_starts = [label[2] for label in labels[1:]] + [len(text)]
    for (key, style, label_start, start), end in zip(labels, next_starts, strict=False):
        if style == "bullet" and (answer := _BULLET_ANSWER.match(text[start:end])):
            end = start + answer.end()
        if key:
            spans.setdefault(key, []).append(Span(label_start, start, end))
    return spans


@lru_cache(maxsize=128)
def _key_of(label: str, style: str) -> str | None:
    return next((key for key, pattern in _KEYS[style] if pattern.fullmatch(label)), None)


def answers(text: str, spans: dict[str, list[Span]]) -> dict[str, str]:
    """The first real answer to each question."""
    given: dict[str, str] = {}
    for key, places in spans.items():
        for span in places:
            answer = text[span.start : span.end].strip().removesuffix("-").rstrip(" •\n")
            if not _EMPTY_ANSWER.fullmatch(answer):
                given.setdefault(key, answer)
    return given


def without_questions(text: str) -> str:
    """Each leaves a line break. Any other heading keeps its mark."""
    return _LABEL.sub(lambda found: "### " if found.group() == "### " else "\n", text)


def kind_of(title: str, spans: dict[str, list[Span]]) -> Kind:
    if tag := _TITLE_TAG.search(title):
        return next(_KINDS[name] for name, text in tag.groupdict().items() if text)
    return next((kind for key, kind in _KIND_BY_FIELD if key in spans), "general")
