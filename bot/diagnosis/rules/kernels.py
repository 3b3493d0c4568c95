"""Why a node found no kernel: its element type, its opset or its provider.

ONNX Runtime says so only when no provider took the node, so the CPU's kernels always bear on it.
"""

from collections.abc import Iterable, Mapping, Sequence

from packaging.version import Version

from bot.diagnosis.rules.base import Rule, RuleInput
from bot.diagnosis.rules.support import Facts, known, version_of, yes_or_no
from bot.diagnosis.tables.kernels import DEFAULT_DOMAIN, Kernel, KernelSet
from bot.diagnosis.tables.platforms import numbers
from bot.text.words import in_words

_Types = dict[str, frozenset[str]]  # By type parameter.

# A kernel with this many only moves data about, and the type is hardly why it was not found.
_NEARLY_ALL_TYPES = 13
_MOST_ADDITIONS = 3


def _derive(given: RuleInput) -> Facts:
    operator, opset = given.captures.get("op", ""), next(iter(numbers(given.captures.get("n"))), 0)
    kernels, release = given.tables.releases.kernels, version_of(given.environment, "ort_version")
    if not kernels.knows(operator) or not (history := kernels.history()):
        return {}
    own = kernels.at(release) if release else None
    newest = _types(history[-1], operator, opset)
    if newest == {}:  # The document leaves out a kernel that has no type parameter.
        return {}
    judged = own or history[-1]
    facts = known(release_is_known=yes_or_no(own))
    on_cuda = _types(
        kernels.at(str(judged.version), "CUDA") or kernels.at(None, "CUDA"), operator, opset
    )
    if on_cuda and not history[-1].of(operator):
        return facts | known(kernel_gap="provider", cuda_types=types_in_words(on_cuda))
    taken = _types(judged, operator, opset)
    later = [each for each in history if not own or each.version >= own.version]
    first = next((each for each in later if _types(each, operator, opset)), None)
    is_broad = taken is not None and len(_all(taken)) >= _NEARLY_ALL_TYPES
    came_late = not own and first is not None and _came_late(given, first, opset)
    if taken is None or (is_broad and came_late):
        return facts | _opset_gap(judged, first, operator, opset)
    added = _additions(later, operator, opset)
    wanted = _wanted_type(given, _all(taken) if own else _all(taken) - added.keys())
    # A kernel whose parameters were renamed later may have been registered wrongly.
    was_renamed = _parameters(judged, operator, opset) != _parameters(history[-1], operator, opset)
    if (is_broad or was_renamed) and not wanted:
        return {}
    if given.on_error_line and wanted not in added and _is_no_news(given):
        return {}
    return facts | known(
        kernel_gap="type",
        kernel_release=judged.version,
        kernel_types=types_in_words(taken),
        wanted_type=wanted,
        first_release=added.get(wanted or ""),
        first_with_kernel=first.version if first and came_late else None,
        type_history=_history(added, wanted),
        cuda_types=_listed(_all(on_cuda or {}) - _all(taken)),
    )


def _is_no_news(given: RuleInput) -> bool:
    """A list of types explains no regression, and tells nothing to one who has read it."""
    analysis = given.report.circumstances.analysis
    knows = analysis.knows_the_missing_kernel or analysis.has_traced_it
    return knows or "last_good_version" in given.environment


def _types(measured: KernelSet | None, operator: str, opset: int) -> _Types | None:
    """None without a kernel for this version of the operator."""
    serving = [each for each in measured.of(operator) if each.serves(opset)] if measured else []
    serving = [each for each in serving if each.domain == DEFAULT_DOMAIN] or serving
    return types_of(serving) if serving else None


def types_of(kernels: Iterable[Kernel]) -> _Types:
    types: _Types = {}
    for kernel in kernels:
        for name, elements in kernel.types.items():
            types[name] = types.get(name, frozenset()).union(elements)
    # One with a single type beside others, such as an index's, is fixed by the operator.
    return {n: t for n, t in types.items() if len(t) > 1} or types


def _parameters(measured: KernelSet, operator: str, opset: int) -> set[str]:
    return {name for each in measured.of(operator) if each.serves(opset) for name in each.types}


def _all(types: _Types) -> frozenset[str]:
    return frozenset().union(*types.values())


def _came_late(given: RuleInput, first: KernelSet, opset: int) -> bool:
    loading = given.tables.releases.first_loading(opset=opset)
    oldest = given.tables.releases.kernels.releases()[0]
    return loading is not None and max(loading.version, oldest) < first.version


def _opset_gap(judged: KernelSet, first: KernelSet | None, operator: str, opset: int) -> Facts:
    served = [each.first_opset for each in judged.of(operator)]
    if opset < min(served, default=0):
        return {}  # The model is older than any kernel.
    return known(
        kernel_gap="opset",
        first_release=first and first.version,
        earlier_opset=opset - 1 if served else None,
    )


def _additions(history: Sequence[KernelSet], operator: str, opset: int) -> dict[str, Version]:
    """The types that the last of these releases takes and the first does not, and since when."""
    taking = [(each.version, _types(each, operator, opset)) for each in history]
    steps = [(version, _all(types)) for version, types in taking if types]
    return {
        element: next(version for version, types in steps if element in types)
        for element in steps[-1][1] - steps[0][1]
    }


def _wanted_type(given: RuleInput, taken: frozenset[str]) -> str | None:
    """The one type that the reporter names and the kernel may lack."""
    named = given.report.circumstances.element_types
    # The CPU provider computes float16 as float by itself.
    lacking = (named.in_title - taken) or (named.anywhere - taken - {"float16"})
    return next(iter(lacking)) if len(lacking) == 1 else None


def _history(added: Mapping[str, Version], wanted: str | None) -> str | None:
    releases = sorted(set(added.values()))[-_MOST_ADDITIONS:]
    releases = [added[wanted]] if wanted and wanted in added else releases
    steps = [f"{r} added {_listed(t for t in added if added[t] == r)}" for r in releases]
    return f"Release {'; '.join(steps)}." if steps else None


def types_in_words(types: _Types | None) -> str:
    if not types or len(set(types.values())) == 1:
        return _listed(_all(types or {}))
    return "some combinations of " + "; ".join(
        f"{_listed(t)} as {n}" for n, t in sorted(types.items())
    )


def _listed(elements: Iterable[str]) -> str:
    by_width = sorted(elements, key=lambda name: (name.rstrip("0123456789"), len(name), name))
    return in_words([f"`{name.replace('/', ', ')}`" for name in by_width])


KERNELS = Rule(
    frozenset({"kernel_gap", "kernel_release", "kernel_types", "cuda_types", "release_is_known"})
    | {"wanted_type", "type_history", "first_release", "earlier_opset", "first_with_kernel"},
    _derive,
)
