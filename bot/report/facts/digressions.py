"""Finds where a report names a set-up only as an example, an alternative or a yardstick."""

from collections.abc import Iterator
from itertools import islice
from math import isfinite

from bot.report.facts.asides import Aside, clause_length, section_end, subject_before
from bot.report.prose import sentence_around
from bot.text.patterns import Match, Pattern

_EXAMPLE = Pattern(r"\b(?:such as|e\.g\.|for example|for instance|like|including)[,:]?\x20")
_A_SET_UP = Pattern(
    r"\b(?:windows|linux|ubuntu|mac|android|ios|jetson|raspberry|apple|graviton|snapdragon|arm"
    r"|aarch64|x86|x64|risc|cuda|tensorrt|directml|dml|openvino|core ?ml|qnn|rocm|migraphx|webgpu"
    r"|webnn|xnnpack|nnapi|vitis)"
)
_OTHERS_SECTION = Pattern(
    r"(?:#\x20|^\*\*)(?:(?:describe )?alternatives?(?: (?:you've |you have )?considered"
    r"| solutions)?"
    r"|prior art|related(?: (?:work|issues?|PRs?))?|not affected|what works|works on|not tested)"
    r"(?::?\*\*:?|:?\x20*$)"
)
_YARDSTICK = Pattern(
    r"\b(?:for (?:comparison|contrast)|(?:by|in) (?:contrast|comparison)|as a (?:control"
    r"|baseline))[,:]"
)
_NOT_IN_USE = Pattern(
    r"\b(?:modell?ed (?:on|after)|analogous to|parity with|as (?:is )?done (?:in|for|by)"
    r"|(?:do not|don't) have (?:access to|an?)|no access to|previously,? (?:we|I) (?:used|had"
    r"|ran))\b"
)
_CLEARS_ITS_SUBJECT = Pattern(
    r"\x20(?:already (?:guard|handle|check|validate|support|implement|reject|clamp)s?\b"
    r"|(?:may|might|could) (?:also )?be affected|(?:was|were) not tested"
    r"|(?:has|have) (?:this|that|such a) (?:check|guard)"
    r"|(?:correctly|rightly) (?:return|give|produce|handle|compute|reject)s?\b"
    r"|(?:handles?|gets?) (?:this|it|that)(?: case)? (?:correctly|properly|right)"
    r"|(?:both )?(?:gives?|returns?|produces?|computes?|yields?) (?:the |a )?"
    r"(?:(?:correct|right|expected)\b|(?:\w+ ){0,3}(?:I|we) expect)"
    r"|(?:match(?:es)?|agrees? with) (?:numpy|(?:py)?torch|the (?:onnx )?(?:reference|spec)))"
)
_VALUE = r"[-+]?(?:\d+(?:\.\d+)?(?:e[-+]?\d+)?|nan|inf)"
_GIVES_A_VALUE = Pattern(
    rf"\b(?:I get|we get|I got|we got|gives|returns|prints|produces|yields|result is|output is)"
    rf"\x20`?{_VALUE}\b"
)
_BETWEEN_RESULTS = Pattern(r"[,;]\x20|\x20(?:but|while|whereas|and|vs|versus)\x20")
# A number with a unit is a cost, and a number after a name is its version.
_A_RESULT = Pattern(
    rf"(?:\b(?:gets?|got|gives|returns|prints|produces|yields|is|M[1-5]|\w*64|windows|linux|mac"
    rf"|android|ios):?\x20|\A\x20*)`?({_VALUE})`?(?:\x20(?:on|with|instead)\b|\x20?\(|\x20*\z)"
)
_A_MACHINE = Pattern(rf"{_A_SET_UP.source}|\b(?:cpu|intel|amd64|M[1-5])\b")
_THE_USUAL_MACHINE = Pattern(r"\b(?:x86|x64\b|amd64|intel\b|cpu\b)")
_EXPECTED = Pattern(
    rf"\b(?:expect(?:ed)?|should (?:be|give|return)|instead of|correct (?:value|result|answer))"
    rf"(?:\x20(?:value|result|output|is|to get))*[\x20:`*]+({_VALUE})\b"
)
_MOST_CUES = 20


def digressions_in(text: str) -> Iterator[Aside]:
    for cue, before, after in _cues(_EXAMPLE, text):
        if before.strip():  # A sentence that opens so tells of the reporter's own case.
            yield from _examples(after[: clause_length(after, stops_at_a_comma=False)], cue.end())
    for cue, _, _ in _cues(_OTHERS_SECTION, text):
        yield Aside(cue.end(), section_end(text, cue.end(), cue.group().startswith("#")))
    for cue, _, after in _cues(_YARDSTICK, text):
        end = cue.end() + clause_length(after, stops_at_a_comma=False)
        yield Aside(cue.end(), end, may_be_theirs=True)
    for cue, _, after in _cues(_NOT_IN_USE, text):
        yield Aside(cue.end(), cue.end() + clause_length(after))
    for cue, before, _ in _cues(_CLEARS_ITS_SUBJECT, text):
        yield from subject_before(before, cue.start())
    for cue, before, after in _cues(_GIVES_A_VALUE, text):
        yield from _right_results(text, cue.start() - len(before), cue.end() + len(after))


def _cues(pattern: Pattern, text: str) -> Iterator[tuple[Match, str, str]]:
    """Each with what its sentence has before and after it."""
    for cue in islice(pattern.finditer(text), _MOST_CUES):
        first, last = sentence_around(text, cue.start(), cue.end())
        yield cue, text[first : cue.start()], text[cue.end() : last]


def _right_results(text: str, first: int, last: int) -> Iterator[Aside]:
    """In "on x64 I get 0.5, on M3 0.4375", the machine that is only the yardstick."""
    cuts = [*_BETWEEN_RESULTS.finditer(text[first:last])]
    starts = [first, *(first + cut.end() for cut in cuts)]
    ends = [*(first + cut.start() for cut in cuts), last]
    results = {
        (start, end): float(found.group(1))
        for start, end in zip(starts, ends, strict=True)
        if _A_MACHINE.search(text[start:end]) and (found := _A_RESULT.search(text[start:end]))
    }
    if len(set(map(str, results.values()))) < 2:
        return
    expected = [float(each.group(1)) for each in islice(_EXPECTED.finditer(text), _MOST_CUES)]
    guesses = (
        [span for span, value in results.items() if value in expected],
        [span for span, value in results.items() if isfinite(value)],
        [span for span in results if _THE_USUAL_MACHINE.search(text[slice(*span)])],
    )
    # Where nothing tells which is wrong, neither is taken for the reporter's.
    right = next((spans for spans in guesses if 0 < len(spans) < len(results)), list(results))
    yield from (Aside(*span) for span in right)


def _examples(clause: str, start: int) -> Iterator[Aside]:
    """One example is often the reporter's own machine. Several are not."""
    items = clause.replace(" or ", ",").replace(" and ", ",").replace(" / ", ",").split(",")
    if sum(_A_SET_UP.search(item) is not None for item in items) > 1:
        yield Aside(start, start + len(clause))
