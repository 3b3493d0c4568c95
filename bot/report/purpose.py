"""Why a post was written. The title decides where it can, since a body strays."""

from functools import lru_cache
from typing import Literal

from bot.report.form import Kind
from bot.report.prose import own_words
from bot.text.patterns import Pattern

Purpose = Literal[
    "failure", "wrong-output", "slowdown", "request", "question", "announcement", "other"
]
FAULTS: frozenset[Purpose] = frozenset({"failure", "wrong-output", "slowdown"})

_LEAD = r"^(?:\W*\[[^\]]*\])*\W*(?:[\w./+-]+(?: [\w./+-]+)?: )?"  # Tags, and "CUDA EP:".
_ANNOUNCES = Pattern(
    r"\bannounc(?:ing|ement)\b|^\W*(?:notice|heads.up|psa|news|tracking(?: issue)?)\s*[:\]]"
    r"|\b(?:deprecation|removal|retirement) notice\b|\bnotice of\b|\bcall for\b|\bcherry.picks\b"
    r"|\brelease (?:tracking|checklist|plan|schedule|timeline)\b|^\W*upcoming\b"
    r"|\b(?:release candidates?|rc ?\d?s?)\b.*\b(?:available|ready|(?:for|to|be) test)"
    r"|\b(?:test|try)\b.*\brelease candidate"
    r"|\d (?:is|has been|was) (?:now )?(?:released|out|available|published)\W*$"
    r"|\bwill (?:be (?:removed|deprecated|retired|dropped|discontinued)|drop|stop publishing)\b"
)
_WITHDRAWS = Pattern(
    rf"{_LEAD}(?:(?:deprecating|retiring|sunsetting|discontinuing) \w"
    r"|(?:dropping|ending|end of) (?:\S+ ){0,3}(?:support|life|packages|wheels)\b)"
)
_OFFERS = Pattern(
    r"\b(?:available|ready|out) (?:for (?:test|preview|evaluation|feedback)\w*|to (?:test|try))\W*$"
    r"|\bnow (?:available|published)(?: (?:on|for|in|from) .*|\W*)$"
)
_DENIES = Pattern(r"\b(?:no|not|never|when|make|should|please)\b|n't\b")
# In the imperative. These verbs do not also open a complaint, as "Build" and "Update" do.
_ASKS_FOR_A_CHANGE = Pattern(
    rf"{_LEAD}(?:(?:please|(?:could|can|would) (?:you|we)(?: please)?) "
    r"(?:add|support|provide|publish|release|update|upgrade|ship|make|enable|consider|allow|offer)"
    r"|(?:allow|expose|implement|provide|publish|ship|offer|introduce|extend|let|deprecate)\s"
    r"|add (?:an?|the|new|native|official|(?:\S+ ){0,4}(?:support|option|api|kernels?|wheels?))\b"
    r"|add \S+ (?:\S+ )?(?:to|for) (?:the )?\S+(?: (?:ep|provider|api))?\W*$"
    r"|warn (?:when|if)|consider \w+ing|make (?:it|\S+ (?:optional|config))"
    r"|(?:request(?:ing)?|proposal|suggestion)(?: for| to|:)|(?:an? )?(?:option|ability) to\b)"
    r"|\bsupport request\b|\bwanted\W*$"
)
_ASKS_FOR_SUPPORT = Pattern(rf"{_LEAD}support [\w`]")
_HAS_A_VERB = Pattern(
    r"\b(?:is|are|was|has|does|did|seems|broken?|breaks|fails|crashes|regress\w*)\b"
)
# About what the product should offer or say, whatever error the body provokes to show why.
_IS_A_WISH = Pattern(
    r"\b(?:feature|enhancement)[\x20_-]?request\b|^\W*(?:RFC|proposal|idea|feature|enhancement)\s*[:\]]"
    r"|\bshould (?:\w+ )?(?:warn|(?:show|give|print|log|emit) (?:an? )?warning)"
    r"|\b(?:better|clearer|improve(?: the)?|more (?:helpful|useful|descriptive)) error messages?\b"
    r"|\b(?:(?:misleading|unhelpful|uninformative) (?:error|(?:error )?message|warning)"
    r"|(?:unclear|confusing|improve the|clarify the) (?:error )?(?:message|warning))s?"
    r"(?: (?:when|for|about|if|on)\b|\W*\z)"
    r"|\b(?:message|error|warning)s? (?:\S+ ){0,5}(?:(?:is|are) (?:misleading|unhelpful|confusing)"
    r"|(?:should|could) (?:be (?:clearer|improved|more)|say|name|mention|explain|tell))\b"
)
_ABOUT_THE_DOCUMENTS = Pattern(
    r"^\W*(?:docs?|documentation)\b|^\W*(?:typos? in\b|(?:broken|dead) links?\b)"
    r"|\b(?:add|update|fix|improve|clarify) (?:\S+ ){0,2}(?:FAQ|readme|docs?|documentation)\b"
    r"|\b(?:docs?|documentation|readme|tutorial|onnxruntime\.ai|\w+\.md)\b.*"
    r"\b(?:wrong|outdated|out of date|stale|broken|typo|missing|lacks?|omits?|incorrect|unclear"
    r"|404)|\b(?:documentation|instructions|guide)\b.*\b(?:wrong|broken|dead) (?:link|url)"
    r"|onnxruntime\.ai\S* (?:\w+ ){0,2}(?:(?:not|n't) |un)(?:reachable|available|found|exist)"
    r"|\b(?:clean|tidy|consolidate|rewrite) (?:\S+ ){0,5}(?:docs?|documentation|instructions)\W*$"
    r"|\b(?:wrong|outdated|stale|broken|missing|incorrect|unclear|no) (?:\S+ ){0,3}"
    r"(?:docs|documentation|readme)\b|\bundocumented\b|\bnot documented\b"
)
_OUR_PAGE = Pattern(r"onnxruntime\.ai/docs/|microsoft/onnxruntime/blob/\S+\.md")
_IS_A_DEAD_LINK = Pattern(
    r"\b(?:link|url)s?\b[^\n]*\b(?:is|are) (?:broken|dead|invalid|not valid|unavailable"
    r"|unreachable)|\b(?:broken|dead|invalid) (?:link|url)|\bpage (?:that )?does ?n.t exist"
    r"|\bpage not found"
)
_WISHES = Pattern(
    r"\bwould be (?:\w+ )?(?:nice|great|useful|helpful|good) (?:to|if)\b"
    r"|\b(?:I|we)(?:'d| would) like to (?:request|propose|suggest|see)\b|\b(?:I|we) propose\b"
    r"|\b(?:please|(?:could|can|would) you(?: please)?) (?:add|support|provide|publish|expose"
    r"|ship)\b"
    r"|\bshould (?:offer|provide|expose)\b|\bdo you (?:intend|plan) to\b|\bany plans? (?:to|for"
    r"|on)\b"
)
_HEADED_AS_A_WISH = Pattern(
    r"^[#*\x20]+(?:request(?:ed change)?|proposal|motivation|use case)(?:\W*$|:|\*\*)"
)
_ASKS = Pattern(
    rf"\?\W*$|{_LEAD}(?:how|what|which|where|when (?:will|is|can)|why|is (?:there|it)|are there"
    r"|(?:can|should|do) (?:I|we)|does|will|any)\s|\bquestions?\b|如何|怎么|是否|请问"
)

_RESULT = r"(?:results?|outputs?|values?|predictions?|answers?|logits|scores|shapes?|indices)"
_COMPLAINTS: dict[Purpose, Pattern] = {
    "slowdown": Pattern(
        r"\b(?:slow(?:er|ly|downs?|ness)?|slow(?:s|ed) down|faster than"
        r"|takes? (?:\w+ ){0,3}(?:long(?:er)?|minutes|seconds|\d+ ?m?s)|(?:poor|bad|worse"
        r"|high(?:er)?) (?:perf\w*"
        r"|latency)"
        r"|(?:perf\w*|latency|throughput|speed) (?:\w+ )?(?:regress|degrad|drop|problem|issue)\w*"
        r"|(?:perf\w*|throughput|speed|fps) (?:\w+ )?(?:halved|fell|decreased|worse)"
        r"|(?:latency|time) (?:\w+ )?(?:doubled|tripled|increased|went up)"
        r"|(?:memory|v?ram|rss) (?:\w+ ){0,2}(?:leak|grow|increas|ris|climb)\w*"
        r"|(?:memory|v?ram) (?:\S+ ){0,3}(?:released|freed|returned)|leak\w* (?:\w+ ){0,3}memory"
        r"|(?:more|much|excessive|high) (?:\w+ )?(?:memory|v?ram))\b|很慢|变慢|耗时"
    ),
    "wrong-output": Pattern(
        r"\b(?:wrong|incorrect|inconsistent|different|mismatched|other|changes|bad|unexpected"
        r"|corrupt\w*|zero|empty) "
        rf"(?:\w+ ){{0,2}}{_RESULT}\b|\b{_RESULT} (?:\S+ ){{0,4}}"
        r"(?:wrong|incorrect|inconsistent|differ|mismatch|disagree|diverge|change|zeros?\b)"
        r"|\b(?:all|returns?|gives?) zeros\b|\b(?:garbage|gibberish|(?:in)?accura\w+|NaNs?)\b"
        r"|\b(?:discrepanc|disagree|diverg|miscomput|miscompil|non.?deterministic)|\b(?:not"
        rf"|n't) (?:\w+ ){{0,2}}the same {_RESULT}"
        r"|\bdiffers? (?:between|from|across)\b"
        r"|\b(?:numeric\w*|precision) (?:mismatch|error|loss|issue|difference)|Mismatched elements"
        r"|\b(?:computes?|returns?|gives?|produces?|rounds?) (?:\S+ ){0,4}(?:wrong|incorrect"
        r"|instead)"
        r"|\boff.by.one\b|\bsilently (?:\w+ )?(?:ignor|drop|corrupt|truncat|chang)|结果不|精度"
    ),
    "failure": Pattern(
        r"\b(?:fail|crash|segfault|segmentation|abort|throw|rais|hang(?:s|ing)?\b|freez|deadlock"
        r"|broke|breaks?\b|unable\b|can.?not\b|can.?t\b|won.?t\b|could ?n.t\b|SIG(?:SEGV|ABRT|ILL"
        r"|FPE)"
        r"|core dump|access violation|out of memory|OOM\b|undefined (?:symbol|ref)|reject"
        r"|not found|stop(?:s|ped)\b|use.after.free|(?:buffer|stack|heap).overflow|out.of.bounds"
        r"|dumps core|die[sd]\b|invalid pointer|double free|(?:is|are) (?:missing|undefined)"
        r"|null.?(?:p(?:oin)?te?r.)?deref)"
        r"|(?:error|exception)s?\b|(?:\bnot|n't|\bno longer) "
        r"(?:be )?(?:work|load|buil[dt]|compil|link|run|start|install|import|initiali)"
        r"|报错|失败|错误|崩溃|无法"
    ),
}
# In a title these name the subject. In a body they can be said of anything.
_OF_SPEED = Pattern(
    r"\b(?:perf(?:ormance)?|latency|throughput|speed(?:.?up)?|faster|\d* ?fps|overhead|bottleneck"
    r"|(?:cpu|gpu|memory|v?ram) (?:usage|use|utili[sz]ation|consumption|footprint)"
    r"|peak (?:memory|v?ram|rss)|memory peak|(?:quadratic|O\(\S+\)) (?:memory|time))\b"
    r"|性能|速度|占用"
)
_A_SLOW_STEP = r"\b(?:build|compil\w+|download|install\w*|CI) (?:is|was) (?:\w+ )?slow"
_NO_COMPLAINT = Pattern(rf"\[(?:performance|perf)\]|{_A_SLOW_STEP}")
_OPENING_CHARS, _NOTE_CHARS = 1500, 600


@lru_cache(maxsize=8)
def read_purpose(title: str, text: str, kind: Kind, has_failure: bool) -> Purpose:
    if is_announcement(title, has_failure):
        return "announcement"
    if kind in ("feature", "documentation") or asks_for_a_change(title):
        return "request"
    if reports_a_dead_link(text) and not has_failure:
        return "request"
    if complaint := complaint_in(title):
        return complaint
    if _OF_SPEED.search(_NO_COMPLAINT.sub("", title)) and not has_failure:
        return "question" if _ASKS.search(title) else "slowdown"
    if is_about_the_documents(title) and not has_failure:
        return "request"
    opening = own_words(text)[len(title) : len(title) + _OPENING_CHARS]
    complaint = complaint_in(opening)
    if has_failure:
        return complaint if complaint == "wrong-output" else "failure"
    if _ASKS.search(title):
        return "question"
    if complaint is None and _WISHES.search(opening):
        return "request"
    if kind == "performance":
        return complaint or "slowdown"
    if complaint or "?" in opening:
        return complaint or "question"
    return "request" if _HEADED_AS_A_WISH.search(opening) else "other"


def is_announcement(title: str, has_failure: bool) -> bool:
    """Or a plan. It lists releases, platforms and faults, and has none of its own."""
    if _WITHDRAWS.search(title) and not has_failure:
        return not ("?" in title or complaint_in(title) or _HAS_A_VERB.search(title))
    if _OFFERS.search(title) and not has_failure:
        return not (_ASKS.search(title) or complaint_in(title) or _DENIES.search(title))
    found = _ANNOUNCES.search(title)
    if found is None or "?" in title:
        return False
    is_headed_so = not any(map(str.isalnum, title[: found.start()]))
    return is_headed_so or not (has_failure and complaint_in(title))


def asks_for_a_change(title: str) -> bool:
    if is_a_wish(title) or _ASKS_FOR_A_CHANGE.search(title):
        return True
    # "Support for opset 23 is broken" opens as a request does.
    return bool(_ASKS_FOR_SUPPORT.search(title) and not _HAS_A_VERB.search(title))


def is_a_wish(title: str) -> bool:
    return _IS_A_WISH.search(title) is not None


def is_about_the_documents(title: str) -> bool:
    return _ABOUT_THE_DOCUMENTS.search(title) is not None


def reports_a_dead_link(text: str) -> bool:
    """In a longer post, it is only something that was met on the way."""
    return len(text) < _NOTE_CHARS and all(p.search(text) for p in (_OUR_PAGE, _IS_A_DEAD_LINK))


def is_about_speed(title: str) -> bool:
    return bool(_OF_SPEED.search(title) or _COMPLAINTS["slowdown"].search(title))


def tells_of_a_failure(words: str) -> bool:
    return _COMPLAINTS["failure"].search(words) is not None


def complaint_in(words: str) -> Purpose | None:
    """The one that is made first."""
    words = _NO_COMPLAINT.sub("", words)
    places = {
        found.start(): purpose
        for purpose, pattern in _COMPLAINTS.items()
        if (found := pattern.search(words))
    }
    return places[min(places)] if places else None
