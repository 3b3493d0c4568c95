"""What one sentence says of the releases in it."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import pairwise

from bot.report.releases.mentions import Mention
from bot.text.patterns import Pattern


class Said(Enum):
    """What a report says of a release."""

    GOOD = auto()
    PARTLY_GOOD = auto()  # "1.20 works on the CPU" may well be the release that fails.
    BAD = auto()
    FIRST_BAD = auto()
    ASIDE = auto()  # It added a feature, is to bring a fix, or was left to no effect.


_WORSE = (
    r"regress\w*|slow(?:er|s|ed|down)?|worse|longer|as long|degrad\w+|differ\w*|mismatch\w*"
    r"|diverg\w+"
    r"|chang(?:e[ds]|ing)|(?:more|higher) (?:\w+ )?(?:memory|v?ram|latency|cpu|time)|doubl\w+"
    r"|increas\w+|drop(?:s|ped)?|gr[eo]ws?|broke\w*|breaks?"
)
_WORD = Pattern(
    r"((?:\bnot|n't|\bno longer|\bno|\bnever|\bwithout|\bstopped|\bcannot|\bnone of)\**"
    r" (?:(?:\w+ly|be|have|has|show|see|get|any|an?|such|this|that|the|seem to|to|yet) ){0,3})?"
    r"(?:(\b(?:work(?:s|ed|ing)?|fine|ok(?:ay)?|good|correct(?:ly)?|right|pass(?:e[sd]|ing)?"
    r"|succe(?:ed\w*|ss\w*)|as expected|unaffected|normal(?:ly)?|fast|managed to|able to|match(?:ed"
    r"|ing)"
    r"|fix(?:es|ed)|(?:re)?solve[sd]|helps?|helped|go(?:es)? away|went away|disappear\w*|restores?"
    r"|avoids?|workaround|equivalent|(?:is|runs?|went) well|could (?:build|run|load)"
    r"|clean(?:ly)?)\b|[✅✔✓])"
    r"|(\b(?:fail\w*|crash\w*|seg\w*fault\w*|errors?|exceptions?|throws?|raises?|reject\w*|hangs?"
    r"|abort\w*"
    r"|bad|trouble|die[sd]?|still (?:has|there)"
    r"|wrong|incorrect\w*|garbage|nans?|leak\w*|bugs?|issues?|problems?|affect\w*|reproduc\w+"
    r"|unable"
    rf"|happen\w*|occur\w*|present|appear\w*|persists?|{_WORSE})\b|[❌✗✘]))"
)
_CONTRAST = Pattern(r"\b(?:but|while|whereas|however|although|though|yet|unlike)\b|;")
_PAUSE = Pattern(r",|\band\b|\(|\bthen\b|\x20[-/]\x20")
_ONLY_JOINS = Pattern(r"(?:[\W_]|and|or|to|through|also|both|on|in|with|onnx|runtime|ort|x)*")
_DOUBT = Pattern(
    r"\b(?:will|would|should|might|may|whether|if|hope\w*|suppos\w+|expect to|need to|want to"
    r"|(?:try|trying|how) to|(?:not|n't|never) (?:\w+ )?(?:tried|tested|checked)|untested)\b"
)
_QUALIFIER = Pattern(r"\b(?:on|with|in|for|under|when|using|if) (?:the |our |my |an? )?[a-z]")
_UNQUALIFIED = Pattern(
    r"\b(?:on|with|in|for|under|using) (?:the )?(?:me|us|same|version|release|onnx ?runtime|ort"
    r"|no|previous|older|v\d)\w*"
)
_PRODUCT = r"(?:(?:the|version|release|onnx|runtime|ort|\S*onnxruntime\S*)\W+)*"
_BEFORE = {
    Said.ASIDE: Pattern(
        r"\b(?:added|supported|available|deprecated|planned|scheduled|landed|merged|exists?"
        r"|fixed for(?: \S+){1,3}"
        rf"|be (?:fixed|included|released|removed)) (?:in|since|for|with)\W+{_PRODUCT}\z"
    ),
    Said.FIRST_BAD: Pattern(
        r"(?:(?:\A|[^,]\W)since|\b(?:as of|(?:starting|beginning) (?:with|from|at)|new in"
        r"|(?:start(?:s|ed|ing)|began|begins) (?:\w+ing (?:in|with)|in)"
        r"|(?:introduced|regress\w+|broke) (?:in|with|by)|first bad"
        r"|(?:after|since|when|once) (?:\w+ ){0,2}(?:upgrad|updat|mov|bump|switch|migrat)\w* "
        rf"(?:\S+ ){{0,3}}to)|\bfrom)\W+{_PRODUCT}\z"
    ),
}
_ONWARDS = Pattern(r"\W{0,2}(?:\+|on(?:[,.:]|\s*\z)|onwards?|and (?:later|newer|up|above))")
_REFERENCE = Pattern(
    r"\b(?:than|as (?:long|slow|much) (?:\S+ ){0,5}as|compared? (?:to|with)|relative to|against"
    r"|unlike|vs\.?|versus"
    r"|(?:differ|deviat|diverg|regress)\w* (?:\S+ ){0,4}from)"
    rf"(?: (?:in|on|with|it was|it did|under|that of))*\W+{_PRODUCT}\z"
)
_UP_TO = Pattern(rf"\A\W*(?:up to|until|till|previously (?:on|used|using|with))\W+{_PRODUCT}\z")
_THAN = Pattern(rf"\bthan(?: (?:in|on|with))?\W+{_PRODUCT}\z")
# "1.20 fails, and 1.19 does not."
_DOES_NOT = Pattern(r"\W*(?:does|did|do|is|was)(?: not|n't)(?: have| do (?:this|that|so))?\W*\z")
_GOING_BACK = Pattern(
    r"\b(?:downgrad\w*|revert\w*|roll\w* ?back|(?:go|went|mov|switch)\w* back|pin(?:ned|ning)?"
    r"|stay\w*|stuck)\b"
)
_MOVING = Pattern(r"\b(?:upgrad|updat|mov|bump|switch|migrat|going|went)")
_A_STEP = Pattern(rf"\W*(?:to|->|→|=>|-->)\W*{_PRODUCT}")
_A_PAIR = Pattern(rf"\W*(?:and|vs\.?|versus)\W*{_PRODUCT}")
_GOT_WORSE = Pattern(rf"\b(?:{_WORSE})\b")
_GOT_BETTER = Pattern(
    r"\b(?:faster|better|quicker|less|fix(?:es|ed)|(?:re)?solve[sd]|improve[sd])\b"
)
_NO_CHANGE = Pattern(
    r"\b(?:still|persists?|both|either|all (?:versions|releases|of them)|same (?:error|issue"
    r"|problem"
    r"|result|behaviou?r|crash)|no (?:change|difference|effect|luck)|nothing|tried|hoping|(?:just"
    r"|all) the same)\b"
    r"|(?:\bnot|n't) (?:help|fix|solve|change)"
)
_NO_PRAISE = ("no different", "no longer")  # Though each denies a word of complaint.
_MOST_WORDS_BETWEEN = 7

Judged = Iterator[tuple[Mention, Said]]


def verdicts_in(text: str, mentions: Sequence[Mention]) -> Judged:
    """`mentions` are those of one sentence."""
    first, last = mentions[0].sentence[0], mentions[-1].sentence[1]
    sentence = text[first:last]
    if text[last : last + 1] == "?" and len(mentions) == 1:
        return
    compared = {
        mention: verdict
        for one, other in pairwise(mentions)
        for mention, verdict in _of_a_pair(one, other, text[one.end : other.start], sentence)
    }
    yield from compared.items()
    for group, start, end in _clauses(text, mentions, first, last):
        before, after = text[start : group[0].start], text[group[-1].end : end]
        is_the_reference = _REFERENCE.search(text[first : group[0].start])
        if is_the_reference and not _ONWARDS.match(after):
            verdict = _of_a_reference(text[first : group[0].start], sentence)
        else:
            verdict = _of_a_clause(before, after, sentence)
        if verdict:
            yield from ((mention, verdict) for mention in group if mention not in compared)


def _of_a_pair(one: Mention, other: Mention, between: str, sentence: str) -> Judged:
    older, newer = sorted((one, other), key=lambda mention: mention.order)
    if _THAN.search(between) and _GOT_BETTER.search(between):
        yield from ((one, Said.GOOD), (other, Said.BAD))
    if between.strip(" (`") == "from":  # "Upgraded to 1.20 from 1.19".
        one, other, between = other, one, "to"
    is_a_step = _A_STEP.fullmatch(between)
    if not (is_a_step or _A_PAIR.fullmatch(between)):
        return
    if _NO_CHANGE.search(sentence):
        if is_a_step and _MOVING.search(sentence):
            yield one, Said.ASIDE
        return
    if is_a_step and _GOT_BETTER.search(sentence):
        yield from ((one, Said.BAD), (other, Said.GOOD))
    elif (is_a_step and (_MOVING.search(sentence) or _GOING_BACK.search(sentence))) or (
        _GOT_WORSE.search(sentence) and ("and" not in between or "between" in sentence.lower())
    ):
        yield from ((older, Said.GOOD), (newer, Said.BAD))


def _clauses(
    text: str, mentions: Sequence[Mention], first: int, last: int
) -> Iterator[tuple[list[Mention], int, int]]:
    """Each list of releases, with the span of the words that are about it."""
    group = [mentions[0]]
    for mention in mentions[1:]:
        between = text[group[-1].end : mention.start]
        if _is_one_list(text[first : group[0].start], between, text[mention.end : last]):
            group.append(mention)
            continue
        pauses = [*_CONTRAST.finditer(between)] or [*_PAUSE.finditer(between)]
        cut = group[-1].end + (_best_pause(between, [p.start() for p in pauses]) if pauses else 0)
        yield group, first, cut
        group, first = [mention], cut
    yield group, first, last


def _is_one_list(before: str, between: str, after: str) -> bool:
    """Not so in "it fails in 1.20, 1.19 is fine"."""
    if not _ONLY_JOINS.fullmatch(between) or ";" in between or before.lower().startswith("unlike"):
        return False
    if between.strip() != "," or _CONTRAST.search(after):
        return True
    return {_nearest_word(before, ""), _nearest_word("", after)} != {True, False}


def _best_pause(between: str, pauses: list[int]) -> int:
    """In "with 1.19, it works, with 1.20 it fails", the first comma ends nothing."""
    return pauses[-1] if len(pauses) > 1 and not between[: pauses[0]].strip() else pauses[0]


def _of_a_reference(before: str, sentence: str) -> Said | None:
    if _GOT_BETTER.search(before):
        return Said.BAD
    return Said.GOOD if _GOT_WORSE.search(sentence) or "unlike" in before.lower() else None


def _of_a_clause(before: str, after: str, sentence: str) -> Said | None:
    if _BEFORE[Said.ASIDE].search(before):
        return Said.ASIDE
    contrasts = list(_CONTRAST.finditer(before))
    before = before[contrasts[-1].end() :] if contrasts else before
    after = after[: stop.start()] if (stop := _CONTRAST.search(after)) else after
    if _DOUBT.search(before):
        return None
    # In "a regression: 1.19 is right", the words before the colon judge no release.
    is_good = _nearest_word(before.rpartition(": ")[2], after)
    is_good = _nearest_word(before, after) if is_good is None else is_good
    onset = _BEFORE[Said.FIRST_BAD].search(before)
    if onset and (not onset.group().lower().startswith("from") or _ONWARDS.match(after)):
        is_a_complaint = is_good is False or (
            is_good is None and _nearest_word("", sentence) is False
        )
        if is_a_complaint and not _NO_CHANGE.search(sentence):
            return Said.FIRST_BAD
    if _GOING_BACK.search(before) and not _NO_CHANGE.search(sentence):
        return Said.GOOD if is_good else Said.PARTLY_GOOD
    if is_good is None:
        if _UP_TO.search(before):
            return Said.PARTLY_GOOD
        is_denied = _DOES_NOT.match(after) or (contrasts and "not" in before.lower().split()[:2])
        return _opposite_of(sentence) if is_denied else None
    if not is_good:
        return Said.BAD
    is_qualified = _QUALIFIER.search(_UNQUALIFIED.sub("", f"{before}0{after}"))
    return Said.PARTLY_GOOD if is_qualified else Said.GOOD


def _opposite_of(sentence: str) -> Said | None:
    """As in "it fails in 1.20 but not in 1.19"."""
    main = _nearest_word("", sentence.rpartition(": ")[2])
    main = _nearest_word("", sentence) if main is None else main
    return None if main is None else Said.BAD if main else Said.GOOD


def _nearest_word(before: str, after: str) -> bool | None:
    """Whether the judging word that is nearest to the release, if there is one, is a good one."""
    words = [(len(before[w.end() :].split()) - 0.5, w) for w in _WORD.finditer(before)]
    words += [(len(after[: w.start()].split()), w) for w in _WORD.finditer(after)]
    if not words:
        return None
    distance, word = min(words, key=lambda each: each[0])
    denial, good, _ = word.groups()
    is_good = bool(good) != bool(denial) and word.group().lower() not in _NO_PRAISE
    return None if is_good and distance > _MOST_WORDS_BETWEEN else is_good


def verdict_of_words(words: str) -> Said | None:
    is_good = _nearest_word("", words)
    return None if is_good is None else Said.GOOD if is_good else Said.BAD
