"""Where an operator's kernel or an optimiser is written."""

import re
from pathlib import PurePosixPath

from bot.tools.leads.sources import Code, SourceFiles, line_of

_NAME = re.compile(r"\w{2,80}")
_OPTIMISERS = "onnxruntime/core/optimizer/"
# The others have one folder, named as the provider is.
_FOLDERS = {
    "cpu": ("core/providers/cpu/", "contrib_ops/cpu/", "core/mlas/lib/"),
    "cuda": ("core/providers/cuda/", "contrib_ops/cuda/"),
    "rocm": ("core/providers/rocm/", "contrib_ops/rocm/"),
    "webgpu": ("core/providers/webgpu/", "contrib_ops/webgpu/"),
    "onednn": ("core/providers/dnnl/",),
}
_JSEP = "js/web/lib/wasm/jsep/webgpu/ops/"
_AFFIXES = re.compile(r"^(?:dmloperator|dnnl)|(?:opbuilder|op|impl)$")
_LISTS_ALL_KERNELS = re.compile(r"execution_provider\.cc$|contrib_kernels\.cc$|Registration\.cpp$")


def kernel_of(sources: SourceFiles, operator: str, provider: str = "CPU") -> Code | None:
    if not _NAME.fullmatch(operator):
        return None
    folders = _FOLDERS.get(key := provider.lower(), (f"core/providers/{key}/",))
    paths = sources.under(
        *(f"onnxruntime/{each}" for each in folders), *[_JSEP] * (key == "webgpu")
    )
    texts = sources.read([path for path in paths if not _LISTS_ALL_KERNELS.search(path)])
    texts = {
        path: text for path, text in texts.items() if operator in text or _is_own(path, operator)
    }
    marks = (
        rf"\b{operator}(?:<[^<>;\n]*>)?::Compute\w*\(",
        rf"\b[A-Z_]*(?:KERNEL|_OP|OP_)[A-Z_0-9]*\(\s*{operator}\s*[,)]",
        rf"\b(?:class|struct) {operator}(?: final)?\s*(?:[:{{]|$)",
    )
    own = [path for path in texts if _is_own(path, operator)]
    found = [place for mark in marks for place in _places(mark, texts)]
    holding = {_stem(path) for path, _ in found}
    shared = [path for path in paths if _stem(path) in holding and path not in own]
    base = _base_class(operator, texts, paths)
    # A contrib operator may have a standard one's name, and only pass on to it.
    found.sort(key=lambda place: place[0] not in own if own else False)
    where = [*found, *((path, None) for path in sorted(own, key=lambda p: p.endswith(".h")))]
    return Code(*where[0], operator, (*own, *base), tuple(shared)) if where else None


def optimiser_of(sources: SourceFiles, name: str) -> Code | None:
    if not _NAME.fullmatch(name):
        return None
    texts = sources.read(sources.under(_OPTIMISERS))
    holding = _places(rf'(?:Rule|Transformer)\("{name}"|\bclass {name}\s*(?:final\s*)?:', texts)
    stems = {_stem(name), *(_stem(path) for path, _ in holding)}
    own = [path for path in texts if _stem(path) in stems]
    applied = _places(r"::Apply(?:Impl)?\(", {path: texts[path] for path in own})
    where = [*applied, *holding, *((path, None) for path in own)]
    return Code(*where[0], name, tuple(own)) if where else None


def _base_class(operator: str, texts: dict[str, str], paths: list[str]) -> list[str]:
    """The files of the kernel that does the work of one without a `Compute`, as for Resize."""
    declared = re.compile(rf"\bclass {operator}(?: final)?\s*:\s*public (\w+)<")
    bases = {found[1] for text in texts.values() if (found := declared.search(text))}
    return [path for path in paths if any(_is_own(path, base) for base in bases)]


def _places(mark: str, texts: dict[str, str]) -> list[tuple[str, int | None]]:
    """The first in each file. The usual kernel comes before a contrib or a half-precision one."""
    pattern = re.compile(mark, re.MULTILINE)
    paths = sorted(texts, key=lambda path: ("contrib" in path, "/fp16/" in path))
    found = ((path, pattern.search(texts[path])) for path in paths)
    return [(path, line_of(texts[path], each.start())) for path, each in found if each]


def _is_own(path: str, operator: str) -> bool:
    return operator.lower() in (_stem(path), _AFFIXES.sub("", _stem(path)))


def _stem(path: str) -> str:
    return re.sub(r"[_-]", "", PurePosixPath(path).stem).lower()
