"""The execution providers that the reporter uses, as opposed to mentions."""

from collections.abc import Callable, Container, Mapping

from bot.immutable import immutable
from bot.report.environment import Fact
from bot.report.facts.clues import (
    COMMAND,
    FACT_EVIDENCE_CHARS,
    TEXT,
    TITLE,
    Clue,
    Sources,
    first_fact,
)
from bot.report.facts.listings import ListedItem
from bot.report.facts.outcomes import CPU, outcomes_of
from bot.report.facts.provider_names import HINTS, PROVIDERS, Provider
from bot.report.facts.spec import FactSpec, Reader
from bot.report.prose import sentence_around
from bot.report.purpose import complaint_in
from bot.text.patterns import Pattern
from bot.text.secrets.masking import masked_excerpt

_Found = dict[str, Fact]


@immutable
class _Clues:
    """From the surest to the faintest."""

    words: Pattern
    chosen: list[Clue]
    in_use: list[Clue]
    told: list[Clue]  # A sentence may tell of it only for comparison.
    package: list[Clue]
    sources: list[Clue]  # An analysis of another provider's fault may cite them.
    named: list[Clue]
    internals: list[Clue]


def _clues(name: str, provider: Provider) -> _Clues:
    words = rf"\b(?:{provider.words})(?:\b|\d|_|ExecutionProvider)"
    identifier = provider.identifier
    as_a_provider = (
        rf"(?:{provider.words}) (?:plugin )?(?:ep|execution provider|provider|backend)\b"
    )
    told = (
        rf"(?:with|use|using|pick|on) (?:the )?.?{identifier} ?Execution"
        rf"|(?:use|using|with|on|through|via|enabl\w+) (?:the )?{as_a_provider}"
    )
    in_use = [
        rf"(?:\bproviders?\W{{0,3}}[=:]|when using)\W{{1,8}}{identifier}(?:Execution|['\"])",
        rf"(?:AppendExecutionProvider(?:_V2)?[_(\"]+|\.add){identifier}",
        rf"(?:create|Specified provider) (?:the )?.?{identifier} ?Execution",
        rf"onnxruntime_providers_{identifier}\b",
        rf"\b{identifier}_execution_provider\.|--use_{identifier}\b|_USE_{identifier}=ON",
        rf"\blabels?\W+(?:\S+, )*ep:{name}\b",
        *filter(None, [provider.traces]),
    ]
    return _Clues(
        Pattern(words),
        [
            Clue(words, name, ("provider", TITLE)),
            Clue(rf"--use_{identifier}\b|USE_{identifier}=ON", name, COMMAND),
        ],
        [Clue("|".join(in_use), name)],
        [Clue(told, name), Clue(words, name, "listed provider")],
        [Clue(rf"onnxruntime[-_.]{provider.package}\b", name)] if provider.package else [],
        [Clue(rf"(?:providers|contrib_ops)[/\\]{identifier}[/\\]", name)],
        [Clue(rf"\b{as_a_provider}|\b{identifier}ExecutionProvider", name)],
        [Clue(provider.internals, name)] if provider.internals else [],
    )


_CLUES = {name: _clues(name, provider) for name, provider in PROVIDERS.items()}
_CPU_SOURCES = Clue(r"(?:providers|contrib_ops)[/\\]cpu[/\\]", CPU)
_CPU_IS_THE_SUBJECT = [
    Clue(r"\bcpu", CPU, (TITLE, "listed provider")),
    Clue(r"providers\W+CPUExecution", CPU),
]
_CPU_IN_THE_FORM = Clue(r"\bcpu", CPU, "provider")
_CPU_IS_BLAMED = [
    Clue(
        r"\bCPU ?(?:ExecutionProvider|EP|provider|kernel)`? (?:is|gives|returns|produces) "
        r"(?:an? |the )?(?:wrong|incorrect|nan\b)",
        CPU,
    ),
    Clue(r"\[(?:ort )?cpu(?: ep)?\]", CPU, TITLE),
]
_MOST_IN_USE = 3  # Any more is a survey.
_MOST_ENTRIES = 100


def _providers(reader: Reader) -> Fact | None:
    sources = reader.sources
    text = sources.searchable[TEXT].lower().replace(" ", "")
    hinted = {n: each for n, each in _CLUES.items() if any(hint in text for hint in HINTS[n])}
    if not hinted:
        return None

    def found(clues_of: Callable[[_Clues], list[Clue]], known: Container[str] = ()) -> _Found:
        facts = (
            (name, first_fact(clues_of(clues), sources))
            for name, clues in hinted.items()
            if name not in known
        )
        return {name: fact for name, fact in facts if fact}

    is_about_the_cpu = first_fact([*_CPU_IS_THE_SUBJECT, *_CPU_IS_BLAMED], sources)
    is_on_the_cpu = is_about_the_cpu or first_fact([_CPU_IN_THE_FORM, _CPU_SOURCES], sources)
    chosen = found(lambda clues: clues.chosen)
    used = found(lambda clues: clues.in_use)
    told = found(lambda clues: clues.told, used)
    if is_about_the_cpu:
        told = {n: fact for n, fact in told.items() if _is_complained_of(hinted[n].told, sources)}
    used |= told
    if chosen and not used and "provider" not in reader.report.fields:
        # The title then names what the CPU was compared with.
        chosen = {} if is_about_the_cpu and first_fact(_CPU_IS_BLAMED, sources) else chosen
    if chosen.keys() <= {"TensorRT"}:  # Which comes in CUDA's package.
        used |= found(lambda clues: clues.package, used)
        for name, fact in found(lambda clues: clues.sources, used).items():
            is_first = _place(hinted[name].sources, sources) < _place([_CPU_SOURCES], sources)
            if sources.failures or not is_on_the_cpu or (is_first and not is_about_the_cpu):
                used[name] = fact
    if not (chosen or used or is_on_the_cpu):
        named = found(lambda clues: clues.named) or found(lambda clues: clues.internals)
        used = named if len(named) == 1 else {}
    used = {
        name: fact
        for name, fact in _by_results(used, hinted, sources).items()
        if name not in chosen
    }
    used = chosen | (used if len(used) <= _MOST_IN_USE else {})
    names = tuple(name for name in PROVIDERS if name in used)
    return Fact(names, "stated", used[names[0]].evidence) if used else None


def _is_complained_of(clues: list[Clue], sources: Sources) -> bool:
    for place, found in (each for clue in clues for each in clue.matches(sources)):
        text = sources.searchable[place]
        start, end = sentence_around(text, found.start(), found.end())
        if place != TEXT or complaint_in(text[start:end]):
            return True
    return False


def _place(clues: list[Clue], sources: Sources) -> int:
    starts = (found.start() for clue in clues for _, found in clue.matches(sources))
    return next(starts, len(sources.searchable[TEXT]))


def _by_results(used: _Found, hinted: Mapping[str, _Clues], sources: Sources) -> _Found:
    """A list of each provider's result outranks the script that ran them all."""
    entries: dict[str, ListedItem] = {}
    for entry in sources.entries[:_MOST_ENTRIES]:
        lowered = entry.name.lower().replace(" ", "")
        names = [
            name
            for name, clues in hinted.items()
            if any(hint in lowered for hint in HINTS[name]) and clues.words.search(entry.name)
        ] or [CPU] * ("cpu" in lowered or "wasm" in lowered)
        if len(names) == 1 and entry.value:
            entries.setdefault(names[0], entry)
    outcomes = outcomes_of({name: entry.value for name, entry in entries.items()})
    lines = {name: f"{entries[name].name}: {entries[name].value}" for name in outcomes.failing}
    failing = {
        name: Fact(name, "stated", masked_excerpt(line, 0, 1, FACT_EVIDENCE_CHARS))
        for name, line in lines.items()
    }
    return failing | {name: fact for name, fact in used.items() if name not in outcomes.passing}


SPECS = (FactSpec("providers", "Execution providers", read=_providers, is_settled=True),)
