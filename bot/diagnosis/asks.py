"""What a report with no known cause lacks, of the things that anyone would need."""

from collections.abc import Iterator, Sequence

from bot.diagnosis.outcome import Ask, Diagnosis
from bot.report.circumstances.supplied import Supplied
from bot.report.circumstances.topic import Complaint
from bot.report.facts.packages import is_separate
from bot.report.failures.kinds import (
    Crash,
    InstallFailure,
    NpmFailure,
    NuGetFailure,
    StatusFailure,
)
from bot.report.parsed import Report
from bot.report.posts import Post, lacks_its_error, without_quotes
from bot.report.prose import own_words
from bot.report.purpose import FAULTS, complaint_in
from bot.text.markdown.visible import visible
from bot.text.patterns import Pattern

_NAMES_THE_SOURCES = ("ort_version", "ort_ref", "ort_commit", "last_good_version")
_ENDS_IN_AN_ERROR = Pattern(
    r"\b(?:errors?|exceptions?|fail(?:s|ed|ing|ure)?|crash\w*|throws?)\b"
    r"|报错|失败|崩溃"
)
# It does something else, and prints nothing.
_MISBEHAVES = Pattern(
    r"\bfail(?:s|ed)? to (?:apply|detect|list|report|enumerate|honou?r|respect|preserve|release"
    r"|free|propagate|update)\b"
)
_DOES_NOT_WORK = Pattern(
    r"(?:\bnot|n't|\bunable to|\bcannot) (?:work|load|run|install|import|build|compile)"
)
_SETS_UP = Pattern(r"\b(?:install|build|compil|import|link|cmake|dll\b|pip\b|wheel|nuget|npm\b)")
_ABOUT_MEMORY = Pattern(r"\b(?:memory|v?ram|rss|leak)|内存|显存")
_OF_THE_SOURCES = Pattern(
    r"\w\.(?:cc|cu|cuh|cmake)\b|CMakeLists|\bthe commit\b|\b(?:PR|pull request) #?\d{3}"
    r"|onnxruntime/(?:pull|blob|commit|actions)/|`\w+(?:::\w+)+(?:\(\))?`"
    r"|`(?:onnxruntime/(?:core|contrib_ops|python)|(?:java|csharp)/src|js/\w+/lib)/\S+`"
    r"|\bcommit `?[0-9a-f]{7,40}\b|\b(?:since|introduced (?:by|in)|caused by) #\d{4}"
    r"|#\d{4,6} (?:changed|broke|introduced|removed|added)\b|\b(?:1|one).line (?:fix|change)\b"
    r"|\bTODO (?:comments?|notes?)\b|\bTODO\(\w+\)"
    r"|\b(?:affected|faulty|offending) (?:kernel|function)"
    r"|`(?:(?:fusion|onnx_model)_\w+\.py|\w+_kernel_\w+\.(?:cpp|h)|\w+\.wgsl\S*)`|(?-i:`Mlas[A-Z])"
)
_TRACKS_RESULTS = Pattern(
    r"\bthis (?:\w+ )?(?:tracks|(?:is|serves) to track|keeps track)\b|\b(?:umbrella|meta).issue\b"
    r"|\A[^\n]*\b(?:conformance|compliance) (?:tests?|suite|failures|results)\b"
)
_FEW_WORDS, _MANY_WORDS = 50, 350
_ENQUIRES = Pattern(
    r"\A(?:\W*\[[^\]]*\])*\W*(?:how|what|which|is|are|can|does|do|should|any)\s|\A[^\n]*\?\x20*\n"
    r"|\b(?:please|(?:could|can) you(?: please)?) (?:bump|publish|backport|cherry.pick|sign)\b"
    r"|\b(?:I|we)(?:'d| would) like to (?:know|ask|understand|request|propose|suggest)\b"
)
_WOULD_LIKE = Pattern(r"\b(?:I|we)(?:'d| would) like\b")
# Work to be done names the fault that it would end.
_IS_A_TASK = Pattern(
    r"\A(?:\W*\[[^\]]*\])*\W*(?:remove|drop|improve|optimi[sz]e|speed up|reduce|avoid|enable"
    r"|migrate|refactor|replace|switch|move|bump|update|upgrade|clean ?up|investigate|use)\x20"
    r"(?:\S+\x20)+(?:to|for|from|with|on|in)\x20|\A\W*(?:remove|improve)\x20"
    r"|\A\W*TODO\b|\b(?:happy|glad|willing) to (?:contribute|implement|work on)"
)
# What surrounds a release, which no log, model or script would show.
_OF_THE_PAPERWORK = Pattern(
    r"\b(?:CVE-\d|vulnerab|security (?:scan|audit|advisor)|licen[cs]|SBOM|notari[sz]|code.?sign"
    r"|authenticode|type (?:stub|hint|annotation)|typings?\b|pyi\b|d\.ts\b|mypy|pyright|javadoc"
    r"|docstring|pdbs?\b|debug symbols|symbol server|release notes|changelog|privacy manifest"
    r"|backport|cherry.pick|(?:patch|release) request|web.?site|onnxruntime\.ai"
    r"|(?:nightly|nuget|package|azure) feeds?\b|flaky test)"
)
_FOUND_BY_READING = Pattern(
    r"\b(?:static analy[sz]|coverity|codeql|cppcheck|clang.tidy|svace|pvs.studio"
    r"|(?:code|source) (?:review|inspection|audit)|reading (?:through )?the (?:code|source)"
    r"|(?:while|when) (?:reading|reviewing|auditing|looking (?:at|through))\b)"
    r"|(?:\bnot|n't) (?:\w+ )?(?:run|reproduced?|observed|triggered) (?:it|this)\b"
)
# A profile would only find it again.
_NAMES_AN_OPERATOR = Pattern(r"(?-i:\b[A-Z]\w+)`? (?:op|operator|kernel)\b")
_POINTS_AWAY = Pattern(r"<img|!\[|\b(?:above|below|screenshot|picture|image)\b")


def asks_for(diagnosis: Diagnosis, posts: Sequence[Post]) -> tuple[Ask, ...]:
    """`posts` are all of the reporter's."""
    if diagnosis.findings or diagnosis.withheld:
        return ()
    return tuple(_lacking(diagnosis, diagnosis.report, posts))


def _lacking(diagnosis: Diagnosis, report: Report, posts: Sequence[Post]) -> Iterator[Ask]:
    if report.purpose in ("request", "question", "announcement"):
        return
    is_hidden = hides_its_error(diagnosis)
    if is_hidden:
        yield Ask.ERROR_TEXT
    words = own_words(report.text)
    if not _is_of_a_fault(report, words) or is_separate(diagnosis.environment.text("package")):
        return
    if report.circumstances.analysis.names_the_cause or _is_a_developers(report, words):
        return
    given = Supplied("\n".join([report.title, *map(_all_of, posts)]))
    # Anyone can run it, to see the error and which releases have it.
    if given.a_whole_script and not diagnosis.environment.listed("providers"):
        return
    if not is_hidden and _lacks_the_error(report, words, given):
        yield Ask.ERROR_TEXT
    if _lacks_the_release(diagnosis, given):
        yield Ask.ORT_VERSION
    has_files = given.links_to_files or given.points_to_files or "model" in report.fields
    if given.a_script or has_files or _is_setting_up(report):
        return
    if report.purpose == "slowdown" and not _ABOUT_MEMORY.search(report.title):
        is_narrowed_down = _NAMES_AN_OPERATOR.search(report.title) and given.a_timing
        yield from [Ask.PROFILE] * (not (given.a_profile or is_narrowed_down))
    elif _depends_on_the_model(report) and not (given.withholds_the_model or given.needs_no_model):
        yield from [Ask.REPRODUCER] * (not given.a_worked_example)


def hides_its_error(diagnosis: Diagnosis) -> bool:
    """In a picture, or in an attachment that could not be read."""
    return bool(diagnosis.unread or diagnosis.error_in_picture) and lacks_its_error(
        diagnosis.report
    )


def _all_of(post: Post) -> str:
    """A reply may quote the bot's question, which names the very things that it asks for."""
    words = without_quotes(post.text, "") if post.id else post.text
    return "\n".join([words, *visible(post.body).links, *post.logs])


def _is_of_a_fault(report: Report, words: str) -> bool:
    """Where it may also be a question or a wish, silence costs less."""
    if report.purpose not in FAULTS or _ENQUIRES.search(words):
        return False
    if _OF_THE_PAPERWORK.search(report.title) or _TRACKS_RESULTS.search(words):
        return False
    complaint = complaint_in(report.title)
    if _IS_A_TASK.search(words) or (complaint is None and _WOULD_LIKE.search(words)):
        return False
    if report.purpose != "slowdown" or complaint == "slowdown":
        return True
    # Speed and memory come up in passing in posts of every kind.
    got_worse = (
        "last_good_version" in report.environment or report.circumstances.behaviour.got_worse
    )
    return report.kind == "performance" and got_worse


def _is_a_developers(report: Report, words: str) -> bool:
    """Who writes at length, or of ONNX Runtime's own sources, knows what a maintainer needs."""
    for failure in report.failures:  # Without a fence, it stands among their words.
        words = words.replace(failure.place.statement, "")
    signs = (_OF_THE_SOURCES, _FOUND_BY_READING)
    return len(words.split()) > _MANY_WORDS or any(sign.search(words) for sign in signs)


def _lacks_the_error(report: Report, words: str, given: Supplied) -> bool:
    if report.purpose != "failure" or report.failures or given.has_no_error:
        return False
    if given.names_a_log or given.links_to_files:
        return False
    if Complaint.HANG in report.circumstances.topic.complaints or given.an_error:
        return False
    answer = report.fields.get("error", "")
    blocks = report.text.split("```")[1::2]
    has_a_log = "~~~" in report.text or not all(Supplied(block).a_script for block in blocks)
    if has_a_log or (len(answer.split()) > 3 and not _POINTS_AWAY.search(answer)):
        return False
    words = _MISBEHAVES.sub("", words)
    # A longer report has said in what way it does not work.
    is_vague = len(words.split()) < _FEW_WORDS and _DOES_NOT_WORK.search(words)
    return bool(is_vague or _ENDS_IN_AN_ERROR.search(words))


def _lacks_the_release(diagnosis: Diagnosis, given: Supplied) -> bool:
    report = diagnosis.report
    if any(name in diagnosis.environment for name in _NAMES_THE_SOURCES):
        return False
    # Where the install failed, there is none.
    is_refused = any(
        isinstance(f, InstallFailure | NpmFailure | NuGetFailure) for f in report.failures
    )
    is_in_their_log = _is_setting_up(report) and given.links_to_files and given.names_a_log
    return not (is_refused or is_in_their_log or given.a_release or "ort_version" in report.fields)


def _is_setting_up(report: Report) -> bool:
    return bool(report.kind == "build" or report.build_command or _SETS_UP.search(report.title))


def _depends_on_the_model(report: Report) -> bool:
    if report.purpose != "failure":
        return True
    root = next(iter(report.failures), None)
    # Without the error, it is too soon to tell.
    return isinstance(root, Crash) or (isinstance(root, StatusFailure) and bool(root.operator))
