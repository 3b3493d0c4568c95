"""Finds the clauses about another set-up than the one that fails: comparisons and workarounds."""

from collections.abc import Iterator
from itertools import islice

from bot.immutable import immutable
from bot.report.facts.distractions import blanked
from bot.report.prose import sentence_around
from bot.text.patterns import Pattern

_WELL = r"(?:fine|well|ok(?:ay)?|correct(?:ly)?|perfectly|normally|properly|as expected)"
_ON = r"(?:on|with|in|under|using)"
_CUE = Pattern(
    # What follows these is where all is well.
    rf"(?P<works>\b(?:work(?:s|ed)|passe[sd]|succeed(?:s|ed))(?: {_WELL})? {_ON}\b"
    rf"|(?:\bnot|n't|\bnever)\** (?:be )?(?:happen|occur|reproduc|appear|seen|present)\w* {_ON}\b"
    rf"|\bno (?:such )?(?:issue|problem|error|crash)s? {_ON}\b|\bunlike\b|\b(?:slower|worse) than\b"
    r"|\bother (?:EPs|(?:execution )?providers|backends|platforms)\W+(?:such as|like|e\.g\.)?)"
    rf"|(?P<fine>\b{_WELL}(?: results?| outputs?)? {_ON}\b|\bcompared (?:to|with)\b)"
    rf"|(?P<runs>\b(?:runs|loads|builds|compiles|installs) {_ON}\b)"
    rf"|(?P<not>\bbut not {_ON}\b)"
    # What stands before these is.
    rf"|(?P<subject>\x20(?:(?:is|are|was|were) (?:all |both )?(?:{_WELL}|unaffected|not affected)"
    rf"|(?:all |both )?(?:works?|worked|pass(?:es)?)(?: {_WELL})?"
    r"|(?:does|do)(?: not|n't) (?:have|show) (?:this|the|that) (?:problem|issue|bug))"
    r"(?:[.,;)]|\x20(?:but|while|whereas)\b|\x20*$)"
    r"|\x20(?:(?:fixes|avoids|solves|works around) (?:it|this|the (?:problem|issue|crash))\b"
    r"|(?:as a|is (?:a|the|our|my)) work.?around))"
    rf"|(?P<row>\|\W*(?:{_WELL}|works|pass(?:e[sd])?|\x{{2705}})[\x20*]*\|\x20*$)"
    # What follows these is a way round, or only supposed.
    r"|(?P<heading>#\x20(?:\w+\x20)?work.?arounds?\b"
    r"|(?:\*\*|^)(?:\w+\x20)?work.?arounds?(?::\**|\*\*:?|$))"
    r"|(?P<other>\bas a (?:\w+ )?(?:work.?around|stopgap),?|\bwork.?around(?: is|:| was)"
    r"|\bwork(?:ed|ing)? around (?:it |this )?(?:by|with)\b"
    r"|(?:\bnot|n't|\bnever) (?:yet )?(?:tested|tried|checked)\b"
    r"|\b(?:plan(?:ning)?|intend|hope) to (?:move|port|switch|migrate)\b"
    r"|\b(?:that|who|which) (?:must|ha(?:ve|s) to|needs? to) support\b"
    r"|\b(?:their|(?:PR|paper|project|author|vendor)'s) (?:figures|numbers|benchmarks?)"
    r" (?:for|on)\b"
    r"|\b(?:may|might|probably|likely) (?:also )?affects?\b)"
)
_OPENS_WITH_IT = Pattern(r"(?:[.!?;:]|\b(?:but|so|and))\x20as a work")
_DENIED = Pattern(r"(?:\bnot|n't|\bnever|\bno longer|\bonly|\bif it|\bwhether it|\bto) (?:\w+ )?\z")
_TROUBLE = (
    r"(?:fail|crash|segfault|throw|hang|break|broke|wrong|incorrect|garbage|error|slow|leak)\w*"
)
_IS_TROUBLE = Pattern(rf"\b{_TROUBLE}")
_CLAUSE_BREAK = Pattern(
    r"[;:)(]|\x20[-\x{2013}\x{2014}]+\x20|\b(?:but|while|whereas|however|yet|(?:al)?though|because"
    r"|so"
    rf"|(when|if|until|except|only)|and (?:it |then )?(?:not|{_ON}|{_TROUBLE}))\b"
)
_ONLY_ELSEWHERE = Pattern(rf"only {_ON}\b")
_MIRRORED = Pattern(rf"\b(?:not|{_TROUBLE}) {_ON}\b")
_SAME_THING = Pattern(
    r"(?:\A|\b(?:it|this|that|everything|model|code|script|app|test|but|and|which|not|does))\W*\z"
)
# As in "works with A and with B on our laptop".
_MORE_OF_THE_SAME = Pattern(rf"and {_ON}\b[^,;:(]*\z")
_STARTS_A_VERDICT = Pattern(r"\b(?:it|i|we|is|are|not|no|nothing|gives|returns|takes)\b|n't")
_ANOTHER_MACHINE = Pattern(
    r"\b(?:another|other|colleague's|friend's|our|my) (?:\S+ ){0,3}"
    r"(?:laptop|desktop|workstation|macbook)s?\b"
)
_A_BAD_CELL = Pattern(r"\b(?:no|not|nan|bad)\b|[\x{274C}\x{2717}\x{2718}]")
_A_WAY_ROUND = Pattern(r"around|\b(?:fixes|avoids|solves|stopgap)\b")
_PARAGRAPH = Pattern(r"\s*(?:```[^`]*```|[^\n#]*(?:\n[-\d].*)*(?:\s*```[^`]*```)?)")
_A_RELEASE = Pattern(r"(?:^|[^\w.])v?1\.\d")
_IN_BRACKETS = Pattern(r"\([^()]*\)")
_PARAGRAPH_CHARS, _GLOSS_CHARS = 600, 80
_WORDS_OF_A_NAME = 4
_MOST_CUES = 60


@immutable
class Aside:
    start: int
    end: int
    # "It installs fine on Windows 11, but" is about the reporter's machine, if nothing else is.
    may_be_theirs: bool = False
    is_a_workaround: bool = False


def asides_in(text: str) -> Iterator[Aside]:
    for cue in islice(_CUE.finditer(text), _MOST_CUES):
        kind = next(name for name, words in cue.groupdict().items() if words)
        start, end = cue.start(), cue.end()
        first, last = sentence_around(text, start, start + 1)
        before, after = text[first:start], text[end:last]
        if kind == "subject" and _OPENS_WITH_IT.search(text[max(0, start - 5) : end]):
            kind, end = "other", end + text.startswith(",", end)
            after = text[end : sentence_around(text, end - 1, end)[1]]
        if kind == "heading":
            is_a_heading = cue.group().startswith("#")
            yield Aside(end, section_end(text, end, is_a_heading), is_a_workaround=True)
        elif kind == "other":
            yield Aside(end, end + clause_length(after, stops_at_a_comma=False))
        elif kind == "row":
            if not any(each.search(before) for each in (_IS_TROUBLE, _A_BAD_CELL, _A_RELEASE)):
                yield Aside(first, start)
        elif kind == "subject":
            yield from subject_before(before, start)
        else:
            for reference in _reference(kind, before, after, end):
                yield reference
                yield from _gloss_after(text, reference.end)


def is_in_passing(text: str, start: int, end: int) -> bool:
    """Whether a span only names what works, or was never tried. A workaround says more."""
    first, last = sentence_around(text, start, end)
    sentence = text[first:last]
    return not _A_WAY_ROUND.search(sentence) and any(
        each.start <= start - first and end - first <= each.end for each in asides_in(sentence)
    )


def without_workarounds(text: str) -> str:
    """Their commands build and install what works, which is not what the report is about."""
    if "around" not in text and "AROUND" not in text:
        return text
    return blanked(
        text, [(each.start, each.end) for each in asides_in(text) if each.is_a_workaround]
    )


def section_end(text: str, start: int, is_a_heading: bool) -> int:
    """A mere label has only its own paragraph, and the code that follows it."""
    if is_a_heading:
        following = text.find("## ", start)
        return len(text) if following < 0 else following
    paragraph = _PARAGRAPH.match(text[start : start + _PARAGRAPH_CHARS])
    return start + (paragraph.end() if paragraph else 0)


def _reference(kind: str, before: str, after: str, start: int) -> Iterator[Aside]:
    length = clause_length(after)
    if _goes_on_listing(after[length:]):
        length = len(after)
    clause, rest = after[:length], after[length:]
    is_mirrored = _MIRRORED.search(rest) is not None
    stop = _CLAUSE_BREAK.match(rest)
    if (
        _DENIED.search(before)
        or _A_RELEASE.search(clause)  # Then the release differs, and the set-up is the same.
        or (stop and stop.group(1) and not _ONLY_ELSEWHERE.match(rest))  # Then a condition does.
        or (kind == "runs" and not is_mirrored)
        or (kind == "not" and not _IS_TROUBLE.search(before))
    ):
        return
    is_plain = is_mirrored or kind == "not" or (kind == "works" and _SAME_THING.search(before))
    is_a_name = len(clause.split()) <= _WORDS_OF_A_NAME and " with " not in clause
    is_elsewhere = (is_plain and is_a_name) or _ANOTHER_MACHINE.search(clause)
    yield Aside(start, start + length, may_be_theirs=not is_elsewhere)


def _gloss_after(text: str, end: int) -> Iterator[Aside]:
    """Names in brackets say more of the set-up that works, or of the machine that has both."""
    gloss = _IN_BRACKETS.match(text[end : end + _GLOSS_CHARS])
    signs = (_IS_TROUBLE, _STARTS_A_VERDICT, _A_RELEASE)
    if gloss and not any(sign.search(gloss.group()) for sign in signs):
        yield Aside(end, end + gloss.end(), may_be_theirs=True)


def _goes_on_listing(rest: str) -> bool:
    return bool(_MORE_OF_THE_SAME.match(rest)) and not any(
        each.search(rest) for each in (_IS_TROUBLE, _STARTS_A_VERDICT, _A_RELEASE)
    )


def subject_before(before: str, end: int) -> Iterator[Aside]:
    breaks = [found.end() for found in _CLAUSE_BREAK.finditer(before) if found.group() != ")"]
    chunks = before[max(breaks, default=0) :].split(",")
    clause = chunks.pop()
    while chunks and _is_an_item(chunks[-1]):
        clause = f"{chunks.pop()},{clause}"
    if _IS_TROUBLE.search(clause):
        clause = clause.rpartition(" and ")[2]
    if not (
        _DENIED.search(f"{clause} ") or _IS_TROUBLE.search(clause) or _A_RELEASE.search(clause)
    ):
        is_a_name = len(clause.split()) <= _WORDS_OF_A_NAME and not any(map(str.isdigit, clause))
        is_elsewhere = is_a_name or _ANOTHER_MACHINE.search(clause)
        yield Aside(end - len(clause), end, may_be_theirs=not is_elsewhere)


def clause_length(words: str, stops_at_a_comma: bool = True) -> int:
    stop = _CLAUSE_BREAK.search(words)
    clause, *chunks = (words[: stop.start()] if stop else words).split(",")
    for chunk in chunks:
        if stops_at_a_comma and not _is_an_item(chunk):
            break
        clause += f",{chunk}"
    return len(clause)


def _is_an_item(chunk: str) -> bool:
    """Of a list of names, as against the next clause."""
    words = [word for word in chunk.lower().split() if word not in ("and", "or", "the")]
    opens_a_clause = not {"on", "with", "in", "not"}.isdisjoint(words)
    return len(words) <= 2 and not opens_a_clause and not _IS_TROUBLE.search(chunk)
