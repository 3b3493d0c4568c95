"""Whether a sentence asks if a provider has a kernel, or says that it has none.

Only the table of kernels can tell which words are operators, so those that might be are kept.
"""

from typing import NamedTuple

from bot.report.circumstances.asking_words import ABOUT_KERNELS, ONLY_IN_A_QUESTION, OTHER_WORDS
from bot.report.circumstances.element_types import TYPE_NAMES, onnx_name
from bot.text.patterns import Pattern

_IS_A_GAP = Pattern(
    r"\b(?:(?:un)?support\w*|(?:un)?implement\w*|(?:un)?availab\w+|missing|lacks?|register\w*"
    r"|f[ae]ll\w* ?back|(?:no|an?|add) (?:\S+ ){0,3}kernels?|kernels? for|(?:runs?|placed) on)\b"
)
_NAMES_THE_GAP = Pattern(
    r"\bf[ae]ll\w* ?back|\b(?:runs?|placed) on (?:the )?cpu"
    r"|\b(?:no|missing) (?:\S+ ){0,2}kernels?\b"
)
_ASKS_FOR_TYPES = Pattern(r"\b(?:d|data ?)?types?\b")
_HOW_OR_WHY = Pattern(r"\A\W*(?:how|why|where (?:is|are|can|do))\b")
_FALLBACK = Pattern(r"\b(?:back (?:on)?to|(?:assigned|moved|goes|go) to) (?:the )?cpu\w*")
_PROVIDERS = {
    "CUDA": Pattern(r"\b(?:cuda(?:execution\w+|ep)?|nvidia|onnxruntime-gpu)\b"),
    "DML": Pattern(r"\b(?:dml|direct ?ml)(?:execution\w+|ep)?\b"),
    "CPU": Pattern(r"\bcpu(?:execution\w+|ep)?\b"),
}
_OPSET = Pattern(
    r"\bop[ _]?sets?(?:[ _]?versions?)?[\s_:=>v-]*(\d\d?)(?:(?:-| to | and |/|, )\d\d?)*\b"
)
_VERSIONED = Pattern(r"\b((?-i:[A-Z]\w*[a-z]\w*))`?(?: ?\(|-| )([12]\d)(?:[)?,]|\s|\z)")
_RELEASE = Pattern(r"\bv?(1\.\d\d?(?:\.\d)?)\b")
_TYPE = Pattern(rf"\b(?:{TYPE_NAMES}|double|half|string)\b")
_WORD = Pattern(r"(\w+)(`|\(| (?:ops?|operators?|nodes?|kernels?)\b)?")
_VOCABULARY = OTHER_WORDS | ONLY_IN_A_QUESTION | ABOUT_KERNELS
# Operators whose names also serve as plain words.
_TWO_FACED = frozenset({"Add", "And", "If", "Max", "Min", "Not", "Or", "Where"})
_BEFORE_AN_OPERATOR = frozenset({"for", "support", "supports", "does", "of"})


class KernelQuestion(NamedTuple):
    words: tuple[str, ...]  # The operators, and whatever else is not a plain word.
    providers: tuple[str, ...] = ()
    opset: int | None = None
    types: tuple[str, ...] = ()
    release: str | None = None
    is_a_wish: bool = True  # They take it to be missing.
    names_the_gap: bool = False  # As a fallback or a missing kernel, and not just as support.
    is_the_title: bool = True


def read_kernel_question(sentence: str, is_a_wish: bool) -> KernelQuestion | None:
    opset, versioned = _OPSET.search(sentence), _VERSIONED.search(sentence)
    asks = opset or _IS_A_GAP.search(sentence) or _ASKS_FOR_TYPES.search(sentence)
    if not asks or _HOW_OR_WHY.search(sentence):
        return None
    rest = _FALLBACK.sub(" ", sentence)
    providers = tuple(name for name, pattern in _PROVIDERS.items() if pattern.search(rest))
    types = tuple(dict.fromkeys(onnx_name(each.group()) for each in _TYPE.finditer(rest)))
    release = _RELEASE.search(rest)
    for pattern in (*_PROVIDERS.values(), _OPSET, _RELEASE, _TYPE):
        rest = pattern.sub(" ", rest)
    is_versioned = versioned and versioned.group(1).lower() not in _VOCABULARY
    number = opset.group(1) if opset else versioned.group(2) if versioned and is_versioned else ""
    words = tuple(dict.fromkeys(word for word in _telling_words(rest) if word != number))
    if not words:
        return None
    return KernelQuestion(
        words,
        providers[:-1] if len(providers) > 1 and is_a_wish and "CPU" in providers else providers,
        int(number) if number else None,
        types,
        release.group(1) if release else None,
        is_a_wish,
        _NAMES_THE_GAP.search(sentence) is not None,
    )


def _telling_words(text: str) -> list[str]:
    words, previous = [], ""
    for found in _WORD.finditer(text):
        word, is_marked = found.group(1), bool(found.group(2))
        is_an_operator = word in _TWO_FACED and (is_marked or previous in _BEFORE_AN_OPERATOR)
        if is_an_operator or word.lower() not in _VOCABULARY:
            words.append(word)
        previous = word
    return words
