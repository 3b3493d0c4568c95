"""What a post is about, where no form says so: by its title, its layout and the files it cites."""

from collections.abc import Iterator
from itertools import islice

from bot.report.failures.kinds import (
    BuildScriptFailure,
    BuildToolFailure,
    CompileFailure,
    ConfigureFailure,
    DownloadFailure,
    FailedTest,
    LinkFailure,
)
from bot.report.parsed import Report
from bot.report.prose import own_words
from bot.report.purpose import (
    FAULTS,
    complaint_in,
    is_about_speed,
    is_about_the_documents,
    reports_a_dead_link,
)
from bot.text.patterns import Pattern

_OPENING_CHARS = 1500
_LEAD = r"^(?:\W*\[[^\]]*\])*\W*(?:[\w./+()-]+(?: [\w./+-]+)?: )?"  # Tags, and "CUDA EP:".

_CITED_FOLDER = Pattern(
    r"\b(js/(?:web|node|react_native)|java/src|csharp/src|orttraining|tools/quantization"
    r"|tools/ci_build|onnxruntime/(?:core|contrib_ops))/|\b(cmake)/(?:deps\.txt"
    r"|onnxruntime\w*\.cmake)"
)
_OF_A_FOLDER = {
    "js/web": "platform:web",
    "js/node": "api:Javascript",
    "js/react_native": "platform:mobile",
    "java/src": "api:Java",
    "csharp/src": "api:CSharp",
    "orttraining": "training",
    "tools/quantization": "quantization",
    "tools/ci_build": "build",
    "cmake": "build",
}
_BY_TITLE = {
    "quantization": Pattern(
        r"quanti[sz]|\b(?:qat|qdq|q/dq|gptq|awq|hqq)\b|\bQLinear|\bQMoE\b|\bQGemm\b|\bQAttention"
        r"|MatMulNBits|MatMulInteger|ConvInteger|\bquant_\w|Calibrat[eo]r|\bzero.points?\b"
        r"|(?:\bint4|\bint8|[248].?bit) (?:models?|weights|calibrat)|\bto (?:int8|int4)\b"
        r"|\bcalibration\b|[-_.](?:u?int[48]|qdq|quant)\.onnx\b|量化"
    ),
    "training": Pattern(
        r"\bORTModule\b|(?:onnxruntime[-_.]|enable_|ort)training|\bon[\x20-]device training"
        r"|Training(?:Session|\x20APIs?\b)|generate_artifacts|\bgradient (?:builder|graph)"
    ),
    "platform:mobile": Pattern(r"\breact[\x20-]native\b|\bmaui\b|\bxamarin\b|\bexpo\b"),
    "documentation": Pattern(
        r"\b(?:doc.?(?:string|comment)|header comment|api reference|javadoc|website)s?\b"
        r"|\b(?:compatibility|requirements?) (?:table|matrix)|\b(?:outdated|stale) (?:\w+ )?link"
        r"|\b(?:docs?|documentation) (?:disagree|contradict|says?|states?|claims?|do(?:es)? ?n.t)"
        r"|\bin the (?:\S+ )?(?:tutorial|guide)\b"
        r"|\b(?:pages?|guide|instructions) (?:\w+ ){0,2}(?:stale|outdated|out of date|says?)\b"
        rf"|{_LEAD}(?:please )?document \w"
    ),
}
_USES_THE_QUANTIZER = Pattern(r"\bquantize_(?:static|dynamic)\b|\bonnxruntime\.quantization\b")

# These open a complaint too, as in "Add fails" and "Use after free", so a title must have none.
_PROPOSES = Pattern(
    rf"{_LEAD}(?:(?:officially|natively) )?(?:add|enable|use|make|support|accept|include"
    r"|register|improve|avoid|replace|reuse|adopt|upgrade|bump|relax|stop \w+ing) [^(]"
    r"|\b(?:an?|any) (?:way|option|api|flag) (?:to|for) |\bplans? (?:to|for|on) |\broadmap\b"
    r"|\bconfigurable\b"
)
_NAMES_WHAT_IS_WANTED = Pattern(
    r"\bsupport(?: (?:for|in|on|of|to) |\W*$| \()"
    rf"|{_LEAD}an? (?:\S+ ){{0,4}}(?:kernel|node|operator|provider|binding) for "
    rf"|{_LEAD}(?:\S+ ){{0,3}}(?:wheels?|packages?|binaries)(?: (?:for|on|of) |\W*$)"
)
_STATES_SOMETHING = Pattern(
    r"\b(?:is|are|was|has|does|did|gives|returns|produces|causes|makes|leads|ignores|drops|after"
    r"|when|bug|regress\w*|warning|leaks?|lacks?|wrong|with \S+ support)\b|n't\b|^\W*no\b"
    r"|[^s\W]s (?:the|its) |\badd (?:with|of|on|in|op|operator|node|kernel)\b"
)
_A_DEFECT = Pattern(
    r"\b(?:fix|bug|oob|race|null|lifetime|unchecked|missing (?:\S+ )?(?:check|validation))\b"
    r"|overflow|\bbounds\b"
)
_LAID_OUT_AS_A_PROPOSAL = Pattern(
    r"^[#*\x20]+(?:propos(?:al|ed (?:solution|api|design|feature|change))|use.cases?|motivation"
    r"|feature (?:description|request|summary)|request(?:ed \w+)?|alternatives considered)s?\W*$"
)
_WISHES = Pattern(
    r"(?:'d|\bwould) (?:be (?:\w+ )?(?:nice|great|useful|helpful|valuable)|love|help us)\b"
    r"|\b(?:could|can) (?:\S+ ){1,5}be (?:added|supported|published|exposed|provided)\b"
    r"|\bplease consider\b|\bthis (?:issue|rfc) (?:proposes|requests)\b|\bfeature request\b"
)
_LAID_OUT_AS_A_BUG = Pattern(
    r"^[#*\x20]+(?:root cause|actual|observed|(?:steps to |minimal )?repro)"
)

_WASTE_IN_TITLE = Pattern(
    r"inefficien|\b(?:redundant|unnecessary|needless|extra) (?:\S+ ){0,2}(?:cop(?:y|ies)|memcpy"
    r"|alloc|sync|transfer)|\b(?:one|single) (?:cpu )?(?:thread|core) only|\bonly (?:one|a single) "
    r"(?:cpu )?(?:thread|core)|\bparalleli[sz]e|\btok(?:ens)?/s|\bbusy.?(?:wait|loop)|\bspinning"
    r"|(?:cpu|cores?) (?:at )?100 ?%|100% (?:of the )?cpu|\bshrink|\bbloat|\bquadratic"
    r"|\bO\(n.?[2²]\)|\b(?:sits|stays) idle|\bworking set|\bcontention"
    r"|\b(?:start.?up|load(?:ing)?|inference|creation|init\w*) time\b|\bcold.start|\bstutter"
    r"|\bmemory (?:spike|growth|blow|pressure|overhead)|满载|内存"
)
_AMOUNT = Pattern(r"\d\x20?(?:[mµu]s|sec(?:ond)?s?|min(?:utes)?|fps|tok(?:ens)?/s|[mg]i?b)\b")
_OF_A_COST = Pattern(
    r"\b(?:latency|throughput|faster|quicker|slower|speed.?up|profil(?:e|er|ing)\b|benchmark"
    r"|p(?:50|9\d)\b|takes"
    r"|needs|took|occupies|consumes|peak|rss\b|resident|memory (?:stays|use|usage|grows))"
)
_HOW_OFTEN = Pattern(
    r"\b(?:trigger|happen|occur|reproduce|fail|crash)\w* (?:\S+ )?\d+ ?% of the time"
)
_A_SHARE_OF_THE_TIME = Pattern(
    r"(?:working set|rss|memory(?: usage)?) (?:keeps |only )?(?:grow|climb|increas)"
    r"|% of (?:\S+ ){0,3}(?:time|latency)|[\dx\xd7] (?:times )?(?:faster|quicker|slower|speed.?up)"
)

_OF_A_BUILD = (
    BuildScriptFailure, BuildToolFailure, CompileFailure, ConfigureFailure, DownloadFailure,
    FailedTest, LinkFailure,
)  # fmt: skip
_BUILD_TOPIC = Pattern(
    r"\b(?:build(?:s|ing)?|be built|compil\w+|cmake|dockerfile\S*|link(?:er|ing|ed)|header files?"
    r"|toolchains?|static(?:ally)? lib\w*|vcpkg)\b|--(?:build|use|enable)_|onnxruntime_(?:USE"
    r"|BUILD)_"
    r"|编译"
)
# Whatever the form says is installed.
_BUILDING_IT = Pattern(
    r"^(?:how (?:to|do I|can I) )?(?:cross.?)?(?:build(?:ing)?|compil(?:e|ing)) "
    r"(?:and \w+ )?(?:onnx ?runtime|ort) |\bFetchContent"
)


def subjects_of(report: Report) -> Iterator[str]:
    """As the names of labels."""
    title = report.title
    words = own_words(report.text)[len(title) :]
    named = {label for label, pattern in _BY_TITLE.items() if pattern.search(title)}
    yield from named
    if _USES_THE_QUANTIZER.search(words[:_OPENING_CHARS]):
        yield "quantization"
    yield from report.circumstances.traces.python_tools
    cited = None if report.failures else _cited_first(words)
    if cited and (cited != "build" or report.environment.text("install") != "package"):
        yield cited
    if is_about_the_documents(title) or (reports_a_dead_link(report.text) and not report.failures):
        yield "documentation"
    elif report.kind != "documentation" and "documentation" not in named:
        yield from ["feature request"] * _is_a_proposal(report, words)
    if _is_about_cost(report, words[:_OPENING_CHARS]):
        yield "performance"
    if _is_about_building(report):
        yield "build"


def _cited_first(words: str) -> str | None:
    """An analysis starts where the fault is, and then strays."""
    cited = _CITED_FOLDER.search(words)
    return _OF_A_FOLDER.get((cited.group(1) or cited.group(2)).lower()) if cited else None


def _is_a_proposal(report: Report, words: str) -> bool:
    title = report.title
    if report.purpose == "request":
        return True
    if (
        report.failures
        or complaint_in(title) in ("failure", "wrong-output")
        or _A_DEFECT.search(title)
    ):
        return False
    is_a_statement = _STATES_SOMETHING.search(title) and "?" not in title
    if _PROPOSES.search(title) and not is_a_statement:
        return True
    is_argued = _WISHES.search(words) or (
        report.purpose != "question" and _LAID_OUT_AS_A_PROPOSAL.search(words)
    )
    if is_argued and not _LAID_OUT_AS_A_BUG.search(words):
        return report.purpose not in FAULTS or not (is_a_statement or "reproduce" in report.fields)
    is_a_bug_form = report.kind == "build" or "reproduce" in report.fields
    return not (is_a_statement or is_a_bug_form) and bool(_NAMES_WHAT_IS_WANTED.search(title))


def _is_about_cost(report: Report, opening: str) -> bool:
    if is_about_speed(report.title):
        return True
    if report.kind == "build" or _is_about_building(report):
        return False
    if report.purpose == "slowdown":
        return True
    if report.failures or complaint_in(report.title):
        return False
    if _WASTE_IN_TITLE.search(report.title):
        return True
    if report.purpose == "wrong-output":
        return False
    opening = _HOW_OFTEN.sub("", opening)
    is_measured = _OF_A_COST.search(opening) and len([*islice(_AMOUNT.finditer(opening), 2)]) == 2
    return bool(is_measured or _A_SHARE_OF_THE_TIME.search(opening))


def _is_about_building(report: Report) -> bool:
    if _BUILDING_IT.search(report.title):
        return True
    building = report.circumstances.building
    return report.environment.text("install") == "source" and bool(
        any(isinstance(each, _OF_A_BUILD) for each in report.failures)
        or _BUILD_TOPIC.search(report.title)
        or building.stopped
        or building.failed_in_a_packager
        or (building.is_said_to_fail and not report.failures)
    )
