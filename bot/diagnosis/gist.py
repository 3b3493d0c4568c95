"""What a report is about, for when no error line ties it to code or to another report."""

from collections.abc import Callable, Iterator
from itertools import islice

from bot.immutable import immutable
from bot.report.circumstances.topic import Complaint
from bot.report.environment import Environment
from bot.report.failures.kinds import Crash, StatusFailure
from bot.report.parsed import Report
from bot.text.patterns import Pattern
from bot.text.secrets.masking import mask_secrets

MOST_NAMES, MOST_WORDS = 3, 12
_NAME = Pattern(r"(?-i:\b[A-Z]\w{1,60}\b)")
_CALLED_AN_OPERATOR = Pattern(
    r"make_node\(\s*(?:op_type\s*=\s*)?['\"](\w{2,60})['\"]|\bop_?type\W{1,4}(\w{2,60})"
    r"|(\w{2,60})`? (?:op|operator|node|kernel)s?\b|\b(?:op|operator) \W?(\w{2,60})"
)
_OPTIMISER = Pattern(
    r"(?-i:\b[A-Z]\w{1,50}(?:\x20?Fusion|Elimination|Remover|Folding|Optimizer)\b"
    # Other transformers are models.
    r"|\b(?:N[chw]{3,4}|QDQ\w+|\w+(?:Cast|ToU8|Override|Initializers)|Memcpy)Transformer\b)"
)
_WORD = Pattern(r"[a-z][a-z0-9_]{2,40}")
# Operators that a title also has as a plain word, with a capital at its start or in title case.
_PLAIN_WORDS = frozenset(
    """Abs Add And Attention Binarizer Cast Clip Compress Constant Crop Equal Exp Expand Floor
    Greater Identity If Inverse Less Log Loop Max Mean Min Mod Normalizer Not Optional Or Range
    Round Sampling Scale Scan Shape Sign Size Split Sum Tokenizer Unique Where""".split()  # noqa: SIM905
)
_UNTELLING = frozenset(
    """after all and any are but can cannot does doesn don ep error errors execution fail failed
    fails failure for from get gives has have how inference issue model models not onnx onnxruntime
    only ort output outputs provider result results run running runtime since than that the use
    using version was when while why with without work working bug build performance web mobile
    python cpu gpu cuda windows linux returns produces different differs wrong incorrect slow
    slower crash crashes between non zero status code returned node exit very into this will
    should same other one""".split()  # noqa: SIM905
)
_SYMPTOMS = {
    Complaint.CRASH: "crash",
    Complaint.HANG: "hang",
    Complaint.LEAK: "leak",
    Complaint.SPEED: "slowness",
    Complaint.RESULTS: "wrong output",
    Complaint.ODDITY: "wrong output",
}


@immutable
class Gist:
    """A stored format, as a part of `IndexedIssue`."""

    operators: tuple[str, ...] = ()
    optimisers: tuple[str, ...] = ()
    providers: tuple[str, ...] = ()  # Without the CPU.
    symptom: str = ""  # Empty where nothing is reported to go wrong.
    words: tuple[str, ...] = ()  # The title's telling ones.


def gist_of(report: Report, environment: Environment, is_operator: Callable[[str], bool]) -> Gist:
    title = mask_secrets(report.title)
    words = (found.group().lower() for found in _WORD.finditer(title))
    optimisers = (found.group().replace(" ", "") for found in _OPTIMISER.finditer(title))
    return Gist(
        operators=_operators(report, is_operator)[:MOST_NAMES],
        optimisers=tuple(dict.fromkeys(optimisers))[:MOST_NAMES],
        providers=tuple(environment.listed("providers")),
        symptom=_symptom(report),
        words=tuple(dict.fromkeys(filter(_is_telling, words)))[:MOST_WORDS],
    )


def _is_telling(word: str) -> bool:
    return word not in _UNTELLING and not word.endswith("executionprovider")


def _operators(report: Report, is_operator: Callable[[str], bool]) -> tuple[str, ...]:
    """A body that names many is about none of them."""
    failed = (each.operator or "" for each in report.failures_of(StatusFailure)[:1])
    named = tuple(filter(is_operator, dict.fromkeys([*failed, *_in_title(report.title)])))
    if named:
        return named
    in_body = tuple(filter(is_operator, dict.fromkeys(islice(_called(report.text), 200))))
    return in_body if len(in_body) < MOST_NAMES else ()


def _in_title(title: str) -> Iterator[str]:
    called, names = set(_called(title)), list(_NAME.finditer(title))
    is_title_case = len(names) * 3 > len(title.split()) * 2
    for found in names:
        name, before = found.group(), title[: found.start()].rstrip()
        is_inside = before[-1:].isalpha() or before.endswith(("+", "/", ">", ","))
        is_marked = name in called or title[found.end() :].lstrip().startswith(("`", "+", "("))
        if name not in _PLAIN_WORDS or is_marked or (is_inside and not is_title_case):
            yield name


def _called(text: str) -> Iterator[str]:
    return (next(filter(None, each.groups())) for each in _CALLED_AN_OPERATOR.finditer(text))


def _symptom(report: Report) -> str:
    if report.purpose in ("request", "announcement"):
        return ""
    complaints = report.circumstances.topic.complaints
    if said := next((name for each, name in _SYMPTOMS.items() if each in complaints), None):
        return said
    if report.failures_of(Crash):
        return "crash"
    by_purpose = {"wrong-output": "wrong output", "slowdown": "slowness", "failure": "error"}
    return by_purpose.get(report.purpose, "error" if report.failures else "")


def likeness(one: Gist, other: Gist) -> tuple[int, tuple[str, ...]]:
    """How closely two reports are related, or 0, and what they share."""
    names = [
        n for n in (*one.operators, *one.optimisers) if n in other.operators + other.optimisers
    ]
    providers = [name for name in one.providers if name in other.providers]
    words = (
        set(one.words).intersection(other.words).difference(n.lower() for n in names + providers)
    )
    is_same_symptom = bool(one.symptom) and one.symptom == other.symptom
    is_same_provider = bool(providers) or one.providers == other.providers
    if not (one.symptom and other.symptom):
        return 0, ()
    if names:
        # One operator and some error on the CPU is true of too many.
        is_telling = one.symptom != "error" or bool(providers or words)
        is_alike = (is_same_provider and is_telling) or len(words) > 1
        is_related = len(names) > 1 or (is_same_symptom and is_alike)
    else:
        # Most reports are of some error, so that says less than a leak or a hang does.
        needed = 3 if one.symptom == "error" or not providers else 2
        is_related = is_same_symptom and is_same_provider and len(words) >= needed
    score = 4 * len(names) + 2 * is_same_symptom + is_same_provider + len(words)
    shared = (*names, *providers, *[one.symptom] * is_same_symptom)
    return (score, shared) if is_related else (0, ())
