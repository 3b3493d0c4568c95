"""The measured answer to "has this provider a kernel for this operator, opset or type?".

A plain question gets a yes or a no. Whoever says that the kernel is missing hears only news: that a
later release has it.
"""

from collections.abc import Sequence
from itertools import pairwise, product
from typing import NamedTuple

from packaging.version import Version

from bot.diagnosis.rules.base import Rule, RuleInput
from bot.diagnosis.rules.kernels import types_in_words, types_of
from bot.diagnosis.rules.support import Facts, known, version_of, yes_or_no
from bot.diagnosis.tables.kernels import DEFAULT_DOMAIN, Kernel, Kernels, KernelSet
from bot.diagnosis.tables.published import runs_of
from bot.diagnosis.tables.releases import Releases
from bot.report.circumstances.asking_kernels import KernelQuestion
from bot.report.circumstances.topic import Complaint
from bot.text.words import in_words

_PROVIDERS = {"CPU": "CPU", "CUDA": "CUDA", "DML": "DirectML"}
_MOST_OPERATORS = 3
_REFUSE_DOUBLE = ("LSTM", "GRU")  # Their CPU kernels are registered for it, and then raise.


class _Wanted(NamedTuple):
    provider: str
    operator: str
    is_standard: bool
    version: int | None  # The opset in which the operator last changed.
    types: tuple[str, ...]

    def kernels_in(self, measured: KernelSet) -> list[Kernel]:
        return [
            kernel
            for kernel in measured.of(self.operator)
            if (kernel.domain == DEFAULT_DOMAIN or not self.is_standard)
            and (self.version is None or kernel.serves(self.version))
        ]

    def is_in(self, measured: KernelSet) -> bool:
        taken = (frozenset().union(*types_of([k]).values()) for k in self.kernels_in(measured))
        return any(each.issuperset(self.types) for each in taken)

    def __str__(self) -> str:
        name = f"`{self.operator}({self.version})`" if self.version else f"`{self.operator}`"
        return f"{name} with {in_words([f'`{t}`' for t in self.types])}" if self.types else name


def _derive(given: RuleInput) -> Facts:
    asked = _question(given)
    providers = _providers(given, asked) if asked else ()
    if not asked or not providers:
        return {}
    releases = given.tables.releases
    own = asked.release or version_of(given.environment, "ort_version")
    # Among other words an operator's name is the subject only if the table bears the rest out.
    is_exact = bool(own and asked.names_the_gap and (asked.opset or asked.types))
    if len(asked.words) > _MOST_OPERATORS and not is_exact:
        return {}
    named = [_operator(releases.kernels, word, asked) for word in asked.words]
    operators = [name for name in named if name][:_MOST_OPERATORS]
    if not operators or not (all(named) or is_exact):
        return {}
    wanted = [_wanted(releases.kernels, *pair, asked) for pair in product(providers, operators)]
    if asked.opset and any(each.version is None for each in wanted):
        return {}
    if any(_table_misleads(given, each) for each in wanted):
        return {}
    if asked.names_the_gap and _lacks_only_newer_opsets(given, wanted, own):
        return {}
    if asked.is_a_wish or not all(named):
        return _news(releases, wanted, asked, own) if len(providers) == 1 else {}
    return _answer(releases, wanted, asked)


def _table_misleads(given: RuleInput, wanted: _Wanted) -> bool:
    """It lists what an x86-64 build registers, which is not always what runs."""
    newest = given.tables.releases.kernels.at(None, wanted.provider)
    if newest and not wanted.version and not wanted.kernels_in(newest):
        # A contrib operator has the name, or the CPU runs it as a function's nodes.
        return bool(newest.of(wanted.operator)) or wanted.provider == "CPU"
    if wanted.provider != "CPU":
        return False
    if "float16" in wanted.types:
        return given.environment.text("arch") == "aarch64"
    return "double" in wanted.types and wanted.operator in _REFUSE_DOUBLE


def _lacks_only_newer_opsets(given: RuleInput, wanted: Sequence[_Wanted], own: str | None) -> bool:
    """With no word of an opset, a node whose operator has a kernel falls back for other reasons."""
    if given.report.circumstances.asking.names_an_opset:
        return False
    kernels = given.tables.releases.kernels
    return all(
        not each.version and (measured := kernels.at(own, each.provider)) and each.is_in(measured)
        for each in wanted
    )


def _question(given: RuleInput) -> KernelQuestion | None:
    report = given.report
    if report.failures or report.circumstances.topic.complaints - {Complaint.SPEED}:
        return None
    if report.purpose == "wrong-output":
        return None
    if operator := given.captures.get("op"):
        return KernelQuestion((operator,), ("CUDA",))
    asked = report.circumstances.asking.about_kernels
    return asked if asked and (asked.is_the_title or report.purpose == "question") else None


def _providers(given: RuleInput, asked: KernelQuestion) -> Sequence[str]:
    """None of them where the post is about a provider that the table lacks."""
    in_use = given.environment.listed("providers")
    if given.environment.text("os") == "web" or set(in_use) - _PROVIDERS.keys():
        return ()
    if asked.providers or in_use or not asked.is_a_wish:
        return asked.providers or in_use or ("CPU", "CUDA")
    return ("CPU",) if asked.opset or asked.types else ()


def _operator(kernels: Kernels, word: str, asked: KernelQuestion) -> str | None:
    """Loosely spelt, as in `grid_sample`, it may be a plain word or a model, such as CLIP."""
    if kernels.knows(word):
        return word
    name = kernels.spelt_like(word)
    is_coined = name is not None and not name.istitle()
    return name if is_coined or (word.islower() and (asked.opset or asked.types)) else None


def _versions(kernels: Kernels, operator: str) -> list[int]:
    newest = filter(None, (kernels.at(None, provider) for provider in _PROVIDERS))
    found = (kernel for measured in newest for kernel in measured.of(operator))
    return sorted({kernel.first_opset for kernel in found if kernel.domain == DEFAULT_DOMAIN})


def _wanted(kernels: Kernels, provider: str, operator: str, asked: KernelQuestion) -> _Wanted:
    versions = _versions(kernels, operator)
    version = max((each for each in versions if each <= (asked.opset or 0)), default=None)
    return _Wanted(provider, operator, bool(versions), version, asked.types)


def _having(releases: Releases, wanted: _Wanted, opset: int | None) -> list[Version]:
    """The releases that have the kernel, and load a model of that opset."""
    loading = releases.first_loading(opset=opset or 0)
    history = releases.kernels.history(wanted.provider)
    return [
        m.version for m in history if loading and m.version >= loading.version and wanted.is_in(m)
    ]


def _sentence(releases: Releases, wanted: _Wanted, having: Sequence[Version]) -> str:
    measured, provider = releases.kernels.releases(wanted.provider), _PROVIDERS[wanted.provider]
    if not having:
        return f"No release up to {measured[-1]} has a {provider} kernel for {wanted}."
    return f"The {provider} provider has a kernel for {wanted} in {runs_of(having, measured)}."


def _answer(releases: Releases, wanted: Sequence[_Wanted], asked: KernelQuestion) -> Facts:
    if not all(releases.kernels.history(each.provider) for each in wanted):
        return {}
    having = [_having(releases, each, asked.opset) for each in wanted]
    sentences: list[str | None] = []
    for each, versions in zip(wanted, having, strict=True):
        sentences.append(_sentence(releases, each, versions))
        if len(wanted) <= 2 and not (each.types and versions):
            sentences.append(_outline(releases.kernels, each, asked.release))
    lacking = [each for each, versions in zip(wanted, having, strict=True) if not versions]
    return known(
        kernel_support="missing" if lacking else "present",
        answer=" ".join(filter(None, sentences)),
        is_cast_on_the_cpu=yes_or_no(
            any(each.provider == "CPU" and "float16" in each.types for each in lacking)
        ),
    )


def _outline(kernels: Kernels, wanted: _Wanted, release: str | None) -> str | None:
    """What the release that they name, or else the newest, has of this operator."""
    measured = kernels.at(release, wanted.provider) or kernels.at(None, wanted.provider)
    found = measured and (
        wanted.kernels_in(measured) or wanted._replace(version=None).kernels_in(measured)
    )
    if not (measured and found and found[-1].types):
        return None
    name = f"{wanted.operator}({found[-1].first_opset})" if wanted.is_standard else wanted.operator
    return f"In {measured.version}, `{name}` takes {types_in_words(types_of(found[-1:]))}."


def _news(
    releases: Releases, wanted: Sequence[_Wanted], asked: KernelQuestion, release: str | None
) -> Facts:
    kernels, provider = releases.kernels, wanted[0].provider
    history = kernels.history(provider)
    # Without their release, a kernel that was always there cannot be what they miss.
    own = kernels.at(release, provider) if release else next(iter(history), None)
    if own is None:
        return {}
    if release and not (asked.opset or asked.types):
        wanted = [_lagging(kernels, each, own) for each in wanted]
    added = {
        each: having
        for each in wanted
        if not each.is_in(own) and each.is_in(history[-1])
        if (having := _having(releases, each, asked.opset))
    }
    if not added or (not release and len(added) < len(wanted)):
        return {}
    sentences = [_sentence(releases, each, having) for each, having in added.items()]
    sentences += [f"Release {release} has none."] * bool(release)
    sentences += [_sentence(releases, each, ()) for each in wanted if not each.is_in(history[-1])]
    changes = [_lagging(kernels, each._replace(version=None), own).version for each in added]
    can_go_back = release and not asked.types and all(changes)
    return known(
        kernel_support="added",
        kernel_provider=provider,
        answer=" ".join(sentences),
        first_release=max(having[0] for having in added.values()),
        earlier_opset=min(filter(None, changes)) - 1 if can_go_back else None,
    )


def _lagging(kernels: Kernels, wanted: _Wanted, own: KernelSet) -> _Wanted:
    """The first version of the operator that their release has only on the CPU."""
    on_the_cpu = kernels.at(str(own.version))
    versions = (wanted._replace(version=each) for each in _versions(kernels, wanted.operator))
    steps = (later for earlier, later in pairwise(versions) if earlier.is_in(own))
    lagging = (
        each for each in steps if on_the_cpu and each.is_in(on_the_cpu) and not each.is_in(own)
    )
    return next(lagging, wanted)


KERNEL_QUESTION = Rule(
    frozenset({"kernel_support", "answer", "first_release", "earlier_opset", "is_cast_on_the_cpu"})
    | {"kernel_provider"},
    _derive,
    answers_a_question=True,
)
