"""Tells a release of ONNX Runtime from another product's, and from any other number."""

from collections import Counter
from enum import Enum, auto
from itertools import islice

from bot.immutable import immutable
from bot.report.prose import sentence_around
from bot.text.patterns import Pattern

_NUMBER = Pattern(r"(?:^|[^\w.,+/\\])(v?)(1\.\d{1,2}(?:\.\d{1,2})?)(?:\.?rc\d|\b)")
_GOES_ON = Pattern(
    r"\.\d|\x20?(?:[%\xd7]|(?:[munµ]?s|sec\w*|[kmg]i?b|x|times|min\w*|fps|[gm]hz|tok\w*)\b)"
)
_OURS = Pattern(r"(?:microsoft\.ml\.|lib)?(?:on+x[_-]?)?ru[nm]+tim+e\S*|onnxrt|ort(?:[-_]\S*)?|rel")
_BUILT_ON_OURS = ("genai", "extensions", "tools", "-ep-", "_ep_")
_OTHER_PRODUCT = Pattern(
    r"\w*torch\w*|numpy|tensorflow|tf|\S*onnx\S*|opset|optimum|scipy|java|jdk|go|rust\w*|boost"
    r"|ninja|\S*frontend|sympy|polars|golang|kubernetes|k8s|nginx|boto3|grpc\w*|openai|streamlit|pydantic|gst\w*"
    r"|mxnet|protobuf|directml|dml|unity|code|diff|olive|sdk|driver|\S*(?:genai|extensions)\S*"
)
# These stand between a product's name and its number.
_SAYS_RELEASE = {
    "version",
    "versions",
    "ver",
    "release",
    "releases",
    "tag",
    "tags",
    "branch",
    "lib",
}
_ARTICLES = {"the", "a", "an", "any", "my", "our"}
_FILLERS = _SAYS_RELEASE | {
    "v", "latest", "newest", "newer", "new", "older", "old",
    "previous", "current", "official", "stable", "nightly", "last", "first", "known", "package",
    "nuget", "wheel", "gpu", "cpu", "web", "node", "is", "was", "both", "only", "even", "also",
    "aar", "jar", "pod", "binary", "binaries", "prebuilt", "pypi", "pip", "npm", "maven",
}  # fmt: skip
# After these, even "1.20" is a release.
_PLACES = {"in", "since", "with", "on", "under", "until", "till", "using", "for", "does", "between"}
_MOVES = ("upgrad", "updat", "downgrad", "revert", "roll", "bump", "migrat", "pin", "back")
# After any other word, the number is that word's own.
_LEADS = _PLACES | _ARTICLES | {
    "", "to", "from", "than", "and", "or", "but", "vs", "versus", "between", "of", "at", "against",
    "before", "after", "while", "whereas", "through", "unlike", "like", "not", "that", "as", "use",
    "build", "run", "install", "try", "pin", "good", "bad", "broken", "works", "fails", "ok",
    "fine",
    "regression", "baseline", "however", "yet", "although", "though", "if", "when", "because", "so",
    "by", "it", "this", "one", "now", "then", "neither", "nor", "either", "about", "into",
    "git", "api", "ms", "s", "fps", "mb", "gb",
    "out", "checkout", "clone", "built", "compile", "rebuild", "rebuilt", "took", "chose",
}  # fmt: skip
_SAID_OF_A_RELEASE = (
    " does not ", " doesn't ", " fails", " breaks", " broke", " crashes", " release", " wheel",
    " no longer ", ".x",
)  # fmt: skip
_AS_SPACES = str.maketrans(dict.fromkeys("`*\"':=@<>≤≥~^()[{|", " "))
_BREAKS = ("\n", ". ", ", ", "; ", "] ", " - ", "->", "→", "—", "! ", "? ")
_LOOKED_BACK = 60
_MOST_NUMBERS = 150
_HIGHEST_MINOR = 60
_OUR_MINORS = range(17, 40)


class _Owner(Enum):
    NAMED = auto()
    LIKELY = auto()
    UNSURE = auto()  # It could be any decimal.
    OTHER = auto()


@immutable
class Mention:
    version: str
    start: int
    end: int
    sentence: tuple[int, int]

    @property
    def order(self) -> tuple[int, ...]:
        return order_of(self.version)


def order_of(version: str) -> tuple[int, ...]:
    return (*map(int, version.split(".")), 0, 0)[:3]


def mentions_in(text: str) -> list[Mention]:
    numbers = []
    for number in islice(_NUMBER.finditer(text), _MOST_NUMBERS):
        start, end, version = number.start(1), number.end(), number.group(2)
        if order_of(version)[1] <= _HIGHEST_MINOR and not _GOES_ON.match(text[end : end + 12]):
            numbers.append(Mention(version, start, end, sentence_around(text, start, end)))
    in_sentence = Counter(each.sentence for each in numbers)
    found = []
    for each in numbers:
        before = text[max(each.start - _LOOKED_BACK, 0) : each.start]
        if in_sentence[each.sentence] > 1:  # A table's row of releases has no product's name.
            before = before.rpartition("|")[2]
        is_marked = text[each.start] in "vV" or (
            each.order[1] in _OUR_MINORS and text.startswith(_SAID_OF_A_RELEASE, each.end)
        )
        found.append((each, _owner(before, each.version, is_marked)))
    return _ours(found)


def _owner(before: str, version: str, is_marked: bool) -> _Owner:
    for mark in _BREAKS:
        before = before.rpartition(mark)[2]
    words = [word.strip("-_.#") for word in before.lower().translate(_AS_SPACES).split()]
    is_called_a_release = is_marked
    while words and words[-1] in _FILLERS:
        is_called_a_release |= words.pop() in _SAYS_RELEASE
    lead = words[-1] if words else ""
    if _OURS.fullmatch(lead) and not any(part in lead for part in _BUILT_ON_OURS):
        is_ours = lead != "runtime" or words[-2:-1] in ([], ["onnx"], ["the"])
        return _Owner.NAMED if is_ours else _Owner.OTHER
    is_full = version.count(".") == 2
    is_a_remark = is_marked and is_full and before.endswith("(")
    owner = words[-2] if lead in ("to", "from", "at", "pin") and len(words) > 1 else lead
    is_a_package = owner != lead and f"`{owner}`" in before
    if (is_a_package or _OTHER_PRODUCT.fullmatch(owner)) and not _OURS.fullmatch(owner):
        return _Owner.OTHER
    # Few other products have come so far, so here only a name claims the number.
    if is_full and order_of(version)[1] in _OUR_MINORS and _is_no_name(lead, before):
        return _Owner.LIKELY
    if not (lead in _LEADS or lead.endswith(("ing", "ed")) or lead[:2] == "1." or is_a_remark):
        return _Owner.OTHER if is_full or is_called_a_release else _Owner.UNSURE
    if is_full or is_called_a_release:
        return _Owner.LIKELY
    is_a_move = any(word.startswith(_MOVES) for word in words[-4:])
    is_recent = order_of(version)[1] >= 10 and version[2] != "0"
    is_placed = lead in (_PLACES if is_recent else ("in", "since")) and version != "1.0"
    return _Owner.LIKELY if is_a_move or is_placed else _Owner.UNSURE


def _is_no_name(lead: str, before: str) -> bool:
    is_a_plain_word = lead.isalpha() and f" {lead} " in before
    return is_a_plain_word or lead in ("ep", "provider", "backend")


def _ours(found: list[tuple[Mention, _Owner]]) -> list[Mention]:
    """A number without a name goes with the product that its sentence named last."""
    sure = (_Owner.NAMED, _Owner.LIKELY)
    named = {mention.order[:2] for mention, owner in found if owner is _Owner.NAMED}
    series = {mention.order[:2] for mention, owner in found if owner in sure}
    sentences = {mention.sentence for mention, owner in found if owner in sure}
    kept, foreign_until = [], -1
    for mention, owner in found:
        if owner in (_Owner.NAMED, _Owner.OTHER):
            foreign_until = mention.sentence[1] if owner is _Owner.OTHER else -1
        if owner is _Owner.OTHER or (
            mention.start < foreign_until and mention.order[:2] not in named
        ):
            continue
        is_near = any(abs(mention.order[1] - minor) <= 8 for _, minor in series)
        is_vouched_for = mention.order[:2] in series or (mention.sentence in sentences and is_near)
        if owner in sure or (is_vouched_for and mention.version != "1.0"):
            kept.append(mention)
    return kept
