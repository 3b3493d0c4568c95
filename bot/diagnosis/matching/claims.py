"""A sentence can name a fault without saying that the reporter has it."""

from bot.diagnosis.matching.triggers import Trigger
from bot.report.parsed import Report
from bot.text.patterns import Pattern

# Other descriptions name a wish or a step, as in "no single static library" or "does not build".
_MISHAP = Pattern(
    r"\b(?:f[ae]ll\w* back|error|fail|crash|hang|missing|not found|null|out of memory|OOM"
    r"|mismatch|no kernel|system32|(?:can.?not|can.t|could not|does not) find)"
)
_STEP = Pattern(r"(?:build|compile|link|install|import|load|run|start|launch|work|find|use)\b")
# These four are held against the words of a sentence that come before the fault.
_DENIED = Pattern(
    r"(?:\b(?:not|never|no|without|no longer|rather than)|n't)"
    r" (?:(?:an?|any|the|get|getting|see|seeing|have|being|silently) ){0,2}[\"'`]?\z"
)
_SUPPOSED = Pattern(
    r"(?:\A\W*to (?:avoid|prevent)|\bto rule out|\bin case|\bwhat (?:\w+ ){1,2}if"
    r"|\bwould (?:expect|avoid|prevent)|\b(?:could|should) (?:detect|warn|check|cover))"
    r" (?:[^\s,;:]+ ){0,3}[\"'`]?\z"
)
_WONDERED = Pattern(
    r"\A\W*(?:is|would|will|could|can|might|does) (?:(?:it|this|that|there) )?(?:be )?an?\W*\z"
)
_EARLIER = Pattern(
    r"\b(?:at first|initially|originally|earlier|previously|used to (?:get|see|have)|I had an?)\b"
)
_OVERCOME = Pattern(
    r"\b(?:which|that|but|and) (?:then )?(?:I|we) (?:have )?(?:fixed|solved|resolved)\b"
    r"|, (?:fixed|solved|resolved) (?:by|with)\b|\buntil (?:I|we)\b|\bnow it (?:loads|works)\b"
)
# These are held against the words that lead up to a tool's line.
_RIGHTLY = Pattern(
    r"\b(?:correctly|rightly|properly|cleanly|gracefully) (?:\w+ )?"
    r"(?:reject|refus|rais|throw|fail|report|error)|\b(?:proper|clean) (?:error|exception)"
    r"|\b(?:reject|refus|rais|throw|fail|error)\w* (?:\w+ ){0,2}(?:cleanly|gracefully|as it should)"
)
_BUT_NOT = Pattern(r"(?:\bnot|n't|\bbut|\bexpect(?:ed)? (?:an?|it)|\binstead|\brather)\b")
_AN_ASIDE = Pattern(
    r"(?:\bnot|n't|\bcannot|\bunable to) (?:be )?(?:test|compare|bisect)\w* (?:\S+ ){0,4}"
    r"(?:older|newer|earlier|later|latest|other|nightly|main|1\.\d)"
    r"|\b(?:unrelated|harmless|benign|as an aside|side note|(?:can|may) be ignored)\b"
    r"|\b(?:a )?separate (?:issue|problem|bug)\b"
)
_SENTENCE_END = Pattern(r"[.!?]\s|\n")
_SENTENCE_CHARS = 300


def why_not_claimed(report: Report, trigger: Trigger) -> str | None:
    start, end = trigger.start, trigger.end
    if start <= len(report.title):
        return None
    before = _sentences(report.text[max(start - _SENTENCE_CHARS, 0) : start])[-1]
    after = _sentences(report.text[end : end + _SENTENCE_CHARS])[0]
    is_a_mishap = _MISHAP.search(report.text[start:end]) is not None
    if is_a_mishap and _DENIED.search(before) and not _STEP.match(report.text[start:end]):
        return "the reporter says that this does not happen"
    if is_a_mishap and (_SUPPOSED.search(before) or _WONDERED.search(before)):
        return "the reporter only supposes it"
    if _EARLIER.search(before) and _OVERCOME.search(after):
        return "the reporter had it earlier, and solved it"
    return None


def is_shown_as_right(text: str, start: int) -> bool:
    lead_in = _lead_in(text, start)
    return bool(_RIGHTLY.search(lead_in) and not _BUT_NOT.search(lead_in))


def is_brought_in_as_an_aside(text: str, start: int) -> bool:
    lead_in = _lead_in(text, start)
    return bool(_AN_ASIDE.search(lead_in) and "?" not in lead_in)


def _lead_in(text: str, start: int) -> str:
    """The sentence before a line, or before the block that it is in."""
    before = text[:start]
    if before.count("```") % 2:
        before = before.rpartition("```")[0]
    return _sentences(before[-_SENTENCE_CHARS:].rstrip())[-1]


def _sentences(text: str) -> list[str]:
    return _SENTENCE_END.sub("\n", text).split("\n")
