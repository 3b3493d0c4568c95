"""Whether a post asks what is supported, and of what.

A sentence counts when nothing is left of it but its subjects and some plain words. Any other word,
such as an operator's name or "crash", makes it a question that no table answers.
"""

from collections.abc import Mapping
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from bot.report.circumstances.asking_kernels import KernelQuestion, read_kernel_question
from bot.report.circumstances.asking_words import ONLY_IN_A_QUESTION, OTHER_WORDS
from bot.report.circumstances.signs import Signs, whether
from bot.report.purpose import complaint_in
from bot.text.patterns import Match, Pattern

_VERSION = r"(?:[\s_-]*(?:versions?(?: is)?|ver|v|toolkit))?[\s_:=>-]*"
_MORE = r"(?:\s*(?:/|,|&|and|or)\s*)"
_PYTHON = r"3\.\d\d?t?(?:\.[\dx]+\w*)?"
_CUDA = r"1\d(?:\.[\dx]+)*"
_FLAVOURS = "directml|openvino|qnn|webgpu|migraphx|cann"
# Each is taken out in turn. Its group holds the values, and is empty in "which Python?".
_SUBJECTS = {
    "package": Pattern(rf"\b(?:onn?x?[ _-]?run?time|ort)(?:[_ -](gpu|{_FLAVOURS}))?\b"),
    "python": Pattern(
        rf"\b(?:c?python|py){_VERSION}({_PYTHON}(?:{_MORE}{_PYTHON})*)|\b(?:cp|py)(3\d\d?t?)\b"
        rf"|\b(3\.(?:[6-9]|\d\d)t?)\b|\bpython versions?\b|\bversions? of python\b|\bpythons\b"
    ),
    "cudnn": Pattern(rf"\bcudnn(?:{_VERSION}([789]|1\d)(?:\.[\dx]+)*\b)?"),
    "cuda": Pattern(
        rf"\bcuda{_VERSION}({_CUDA}(?:{_MORE}{_CUDA})*)\b|\bcu(1\d)\d\b"
        r"|\bcuda (?:toolkit )?versions?\b|\bversions? of cuda\b|\b(?:which|what|default) cuda\b"
    ),
    "opset": Pattern(rf"\bop[ _]?sets?(?:{_VERSION}(\d\d?(?:{_MORE}\d\d?)*)\b)?"),
    "ir": Pattern(rf"\b(?:ir|intermediate representation)(?:{_VERSION}(\d\d?)\b|[ _]versions?\b)"),
    "gpu": Pattern(
        r"\b([rg]tx ?(?:pro )?\d{3,4}(?: ?ti)?|g?[hb][12]00|[av]100|gb10|dgx spark|blackwell"
        r"|sm ?\d{2,3})a?\b"
    ),
    "arch": Pattern(
        r"\b(aarch64|arm ?64|armv8|apple silicon|graviton|woa|on arm|x86[_-]64|x64|amd64"
        r"|intel macs?|armv7l?|arm ?32|risc-?v(?:64)?|ppc64le|s390x)\b"
    ),
    "os": Pattern(r"\b(?:(linux|ubuntu|windows|win|mac ?os|macs?)(?: 1[01]| \d\d\.04)?)\b"),
    "release": Pattern(r"\bv?(1\.\d\d?(?:\.\d)?)(?:\.x)?\b"),
}
_VALUE = {
    "python": Pattern(r"3\.?\d\d?t?"),
    "cuda": Pattern(r"\b(1\d)[.\dx]*"),
    "opset": Pattern(r"\d+"),
}
_ASKING = Pattern(
    r"support\w*|(?:in)?compatib\w+|availab\w+|wheels?|whls?|packages?|binar(?:y|ies)|pre-?built"
    r"|publish\w*|unsupported|pypi|支持"
)
_WORD = Pattern(
    r"支持|是否|什么时候|何时|请问|[a-z0-9_]+(?:-(?:built|gil|thread\w+))?|[^\x00-\x7f]"
)
_TAGS = Pattern(r"\A(?:\s*\[[^\]]*\])+")
_IS_A_QUESTION = Pattern(
    r"\?|吗|是否|\A\W*(?:is|are|do|does|can|which|what|how)\b|\bwonder|\bshould i\b"
)
_HOW_TO = Pattern(r"\bhow (?:\w+ ){0,2}(?:use|run|install|enable|build|load)\b")
_IS_A_WISH = Pattern(
    r"\b(?:when|eta|plans?|plann\w+|roadmap|timeline|going to|will|please|add|provide|publish"
    r"|ship)\b|什么时候|何时"
)
_ASIDE = Pattern(r"(?s)\s(?:because|since|so that|as (?:i|we)|(?:for|in|on) (?:my|our))\b.*")
# Courtesy before the question, and the way out that is feared after it.
_FRAME = Pattern(
    r"\A[^?]*?\b(?:confirm|tell|know|clarify|check|ask|advise|curious|wonder|sure)\w*"
    r"(?: me| us)?,? (?:if|whether)\b|\bor (?:\w+ ){1,5}(?:build|compile)\b[^?]*"
)
_A_LIMIT = frozenset(
    {"last", "latest", "newest", "oldest", "earliest", "first", "minimum", "maximum", "highest"}
)
# Beside these words, a provider's name stands for its package.
_OF_PYTHON = Pattern(r"\b(?:wheels?|whls?|pip|pypi|python)")
_A_PROVIDER = Pattern(rf"\b(?:{_FLAVOURS})\b")
_OF_PACKAGES = Pattern(r"\b(?:wheels?|whls?|pypi|packages?|binaries|pre-?built)\b")
# Where a title may turn to who needs it, or why. After "for" it may also narrow the subject.
_TURN = Pattern(
    r"\s[-(]|[,;?]\s|\s(?:so|because|since|block\w+|(?:needed|required) (?:by|for|to))\s"
    r"|\s(?P<narrows>for|to)\s"
)
_ANOTHER_SUBJECT = Pattern(
    r"\w_\w|\b(?:ep|providers?|op|operators?|kernels?|api|genai|extensions|train\w+|tensor ?rt|trt"
    r"|rocm|coreml|dml|web\w*|wasm|node\w*|npm|java|maven|nuget|conda\S*|docker|android|ios|jet\w+"
    r"|alpine|musl\w*|\w*bsd|glibc|manylinux\w*|centos|rhel|static|debug|sign\w+|size|small\w*"
    r"|stubs?|lacks?|missing|without|but|not|no)\b|c#|c\+\+|\.net"
)
_QUESTION = Pattern(r"(?:[^.!?\n]|\.\w)+\?")
_SHORT_POST_CHARS = 1500
_MOST_QUESTIONS = 5


class SupportQuestion(NamedTuple):
    """A subject with no values is asked about in general, as in "which opset?"."""

    subjects: Mapping[str, tuple[str, ...]]
    is_a_wish: bool  # They know that it is missing, and ask for it or for a date.
    is_free_threaded: bool
    names_a_gpu: bool
    is_the_title: bool = True
    has_a_reason: bool = False  # Which was left unread.


class Asking(Signs):
    has_a_proposal = whether(r"\b(?:proposed|suggested) (?:solution|fix|change|approach)")
    names_an_opset = whether(r"op[ _]?set")
    builds_for_lack_of_a_wheel = whether(
        r"\b(?:no|not|n't|without|lack\w*|missing) (?:\S+ ){0,5}"
        r"(?:wheels?|pre-?built|pip package)\b[^\n]{0,120}\b(?:build|built|compil)"
        r"|\b(?:build|built|compil)\w* [^\n]{0,80}\b(?:because|since|as) (?:\S+ ){0,4}"
        r"(?:no|not|\w+n't) (?:\S+ ){0,5}(?:wheels?|pre-?built)\b"
    )

    @cached_property
    def about_support(self) -> SupportQuestion | None:
        title, questions = self._title, self._questions
        if asked := _read(title, is_the_title=True) or _read_without_its_reason(title):
            return asked
        ours = [question for question in questions if _read(question, is_the_title=False)]
        # As in "Is it supported?", under a title that is only the subject.
        joined = [" ".join(ours)] if ours else [f"{title} {question}" for question in questions]
        return next(filter(None, (_read(each, is_the_title=False) for each in joined)), None)

    @cached_property
    def about_kernels(self) -> KernelQuestion | None:
        if asked := read_kernel_question(_ASIDE.sub("", self._title), _is_a_wish(self._title)):
            return asked
        read = (read_kernel_question(each, _is_a_wish(each)) for each in self._questions)
        asked = next(filter(None, read), None) if len(self._questions) == 1 else None
        return asked and asked._replace(is_the_title=False)

    @cached_property
    def _title(self) -> str:
        return _TAGS.sub("", self._text.partition("\n")[0])

    @cached_property
    def _questions(self) -> list[str]:
        """Those of the body. In a long post such a question is only an aside."""
        body = self._text.partition("\n")[2]
        if "?" not in body or len(body) > _SHORT_POST_CHARS:
            return []
        return [each.group() for each in islice(_QUESTION.finditer(body), _MOST_QUESTIONS)]


def _is_a_wish(sentence: str) -> bool:
    return not _IS_A_QUESTION.search(sentence) or bool(_IS_A_WISH.search(sentence))


def _read_without_its_reason(title: str) -> SupportQuestion | None:
    """As in "Python 3.14 wheels, needed by our installer"."""
    for turn in islice(_TURN.finditer(title), _MOST_QUESTIONS):
        head, tail = title[: turn.start() + 1], title[turn.start() + 1 :]
        asked = _read(head, is_the_title=True)
        if not asked or complaint_in(tail) or _ANOTHER_SUBJECT.search(tail):
            continue
        if any(pattern.search(tail) for pattern in (*_SUBJECTS.values(), _A_PROVIDER)):
            continue
        is_whole = "python" in asked.subjects or _OF_PACKAGES.search(head)
        if is_whole or ("cuda" in asked.subjects and not turn.group("narrows")):
            return asked._replace(has_a_reason=True)
    return None


def _read(sentence: str, is_the_title: bool) -> SupportQuestion | None:
    sentence = sentence.lower().replace("\uff1f", "?").replace("_", " ").replace("x86 64", "x64")
    is_a_question = _IS_A_QUESTION.search(sentence) is not None
    may_ask = is_a_question or " for " in sentence or _ASKING.search(sentence)
    if not may_ask or _HOW_TO.search(sentence):
        return None
    rest, subjects = _ASIDE.sub("", _FRAME.sub("", sentence)) if is_a_question else sentence, {}
    for subject, pattern in _SUBJECTS.items():
        if found := list(pattern.finditer(rest)):
            subjects[subject] = tuple(dict.fromkeys(v for m in found for v in _values(subject, m)))
            rest = pattern.sub(" ", rest)
    is_of_python = _OF_PYTHON.search(sentence) is not None
    if is_of_python and is_a_question and (provider := _A_PROVIDER.search(rest)):
        subjects["package"], rest = (provider.group(),), _A_PROVIDER.sub(" ", rest)
    words = [each.group() for each in _WORD.finditer(rest)]
    others = {word for word in words if not _ASKING.fullmatch(word)}
    allowed = OTHER_WORDS | ONLY_IN_A_QUESTION if is_a_question else OTHER_WORDS
    is_for_a_package = bool(subjects.get("package")) and "for" in words
    asks = len(others) < len(set(words)) or (
        is_the_title and (is_a_question or is_for_a_package) and "build" not in words
    )
    asks = asks or bool(is_the_title and others & _A_LIMIT and others & {"release", "version"})
    asks = asks or (is_a_question and bool(others & ONLY_IN_A_QUESTION))
    if not asks or not others <= allowed or not _can_be_measured(subjects, is_of_python):
        return None
    return SupportQuestion(
        subjects,
        is_a_wish=_is_a_wish(sentence),
        is_free_threaded=any(word.startswith(("free", "nogil", "no-gil")) for word in words),
        names_a_gpu=bool(others & {"gpu", "gpus", "cuda", "nvidia"}),
        is_the_title=is_the_title,
    )


def _can_be_measured(subjects: Mapping[str, tuple[str, ...]], is_of_python: bool) -> bool:
    flavours = set(subjects.get("package", ()))
    if flavours - {"gpu"} and subjects.keys() & {"opset", "ir", "cuda", "cudnn", "gpu"}:
        return False  # Of another provider's package, only the wheels are known.
    if subjects.keys() - {"package", "release", "os"}:
        return True
    return (
        bool(flavours or is_of_python) if "release" in subjects else bool(flavours) and is_of_python
    )


def _values(subject: str, found: Match) -> list[str]:
    text = next(filter(None, found.groups()), "")
    if subject not in _VALUE:
        return [text] if text else []
    values = [
        (each.groups() or (each.group(),))[0] or "" for each in _VALUE[subject].finditer(text)
    ]
    return [f"3.{v[1:].lstrip('.')}" for v in values] if subject == "python" else values
