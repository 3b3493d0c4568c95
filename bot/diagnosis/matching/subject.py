"""Tells whether a fault that a report shows is what the report is about."""

from bot.diagnosis.matching.claims import is_brought_in_as_an_aside, why_not_claimed
from bot.diagnosis.matching.controls import only_names_a_limit, why_contradicted
from bot.diagnosis.matching.dismissals import names_a_later_release, why_dismissed
from bot.diagnosis.matching.triggers import Trigger, is_named_in
from bot.diagnosis.signature.schema import Signature
from bot.report.circumstances.topic import Complaint, complaints_in
from bot.report.parsed import Report
from bot.report.prose import own_words
from bot.report.purpose import (
    Purpose,
    asks_for_a_change,
    complaint_in,
    is_a_wish,
    is_about_the_documents,
    tells_of_a_failure,
)
from bot.text.patterns import Pattern

# Its body provokes an error, to show what the call would spare people.
_CALL_WANTED_IN_TITLE = Pattern(
    r"\b(?:(?:an?|new) (?:\w+ )?API|(?:an?|any) way) (?:to|for) (?:query|ask|get|check|detect)\w* "
    r"(?:\w+ ){0,4}(?:supported|version)|^\W*(?:can|how (?:to|can|do)) (?:\w+ )?(?:query|ask)\b"
)
_EXPLAINS_RESULTS = Pattern(r"\b(?:results?|outputs?|values|accura\w+|garbage|NaNs?)\b")
_EXPLAINS: dict[Purpose | None, Pattern] = {
    "wrong-output": _EXPLAINS_RESULTS,
    "slowdown": Pattern(r"slow|speed|\btime|memory|thread|\b[CG]PU|provider|f[ae]ll\w* ?back"),
}
_BEARS_ON_SPEED = Pattern(r"performance|ep:")  # Without its provider, a model runs on the CPU.
_SOLVED = Pattern(
    r"\b(?:I|we)(?:'ve| have)? (?:fixed|solved|resolved|got past|worked around) (?:it|that|this)\b"
    r"|\b(?:that|this|the) (?:(?:error|one|problem) )?(?:went away|is gone|was fixed)"
)
_OPENS_A_MESSAGE = Pattern(r"\bmessage ?\(\s*(?:FATAL_ERROR|SEND_ERROR|WARNING)\s+\"[^\"]*\z")
_MANY_WORDS = 350
_SEQUEL_CHARS = 2000
_MESSAGE_CHARS = 300
_WORD = Pattern(r"[a-z][a-z0-9_]{4,}")
_COMMON_WORDS = frozenset({"onnxruntime", "runtime", "error", "failed", "model", "warning"})
# Every message of a provider has its name.
_COMMON_WORDS |= {"coreml", "tensorrt", "directml", "openvino", "webgpu", "migraphx", "nnapi"}


def why_beside_the_point(signature: Signature, report: Report, trigger: Trigger) -> str | None:
    if report.purpose == "announcement":
        return "an announcement or a tracking issue gets no diagnosis"
    if _CALL_WANTED_IN_TITLE.search(report.title):
        return "the title asks for a way to query something"
    if _is_a_request(report) and not signature.answers_requests:
        return "a feature request gets no diagnosis"
    if _proposes_its_own_change(report) and not signature.answers_requests:
        return "the title asks for a change, and the post has worked out which"
    if _was_got_past(signature, report, trigger.end):
        return "the reporter got past it, and now has another error"
    if _is_source_beside_another_error(signature, report, trigger):
        return "it is only quoted from a CMake file, and the report has another error"
    if reason := why_dismissed(signature, report, trigger):
        return reason
    if reason := why_contradicted(signature, report, trigger):
        return reason
    if reason := _why_of_another_run(signature, report, trigger):
        return reason
    if not trigger.on_error_line and (
        reason := _why_words_are_not_enough(signature, report, trigger)
    ):
        return reason
    if signature.rank in ("symptom", "warning"):
        return _why_no_stock_answer(signature, report, trigger)
    return None


def _is_a_request(report: Report) -> bool:
    return report.kind == "feature" or is_a_wish(report.title)


def _proposes_its_own_change(report: Report) -> bool:
    return asks_for_a_change(report.title) and report.circumstances.analysis.has_a_plan


def _is_source_beside_another_error(signature: Signature, report: Report, trigger: Trigger) -> bool:
    if not _OPENS_A_MESSAGE.search(
        report.text[max(0, trigger.start - _MESSAGE_CHARS) : trigger.end]
    ):
        return False
    return any(not is_named_in(signature, each.place.statement) for each in report.failures)


def _why_of_another_run(signature: Signature, report: Report, trigger: Trigger) -> str | None:
    """An error that stops a run is not from the run that gave the results or the timings."""
    if not trigger.on_error_line or _title_is_about(signature, report, trigger):
        return None
    if is_brought_in_as_an_aside(report.text, trigger.start):
        return "the reporter brings it in as an aside"
    explains = _EXPLAINS.get(complaint_in(report.title))
    if explains is None or explains.search(f"{signature.title} {signature.cause}"):
        return None
    if report.purpose == "slowdown" and any(map(_BEARS_ON_SPEED.match, signature.labels)):
        return None
    if tells_of_a_failure(report.title):
        return None
    return "the title complains of results or speed, which it does not explain"


def _why_words_are_not_enough(signature: Signature, report: Report, trigger: Trigger) -> str | None:
    if _only_errors_count(signature, report):
        return f"only an error line counts in a {report.kind} report"
    if is_about_the_documents(report.title):
        return "only an error line counts when the title is about the documents"
    if _complains_of_something_else(signature, report, trigger):
        return "it is only described in passing, and the title complains of something else"
    if signature.rule:
        return why_not_claimed(report, trigger)
    # A build stops at one fault, so its title need not name it.
    is_the_subject = "build" in signature.labels or _title_is_about(signature, report, trigger)
    if report.circumstances.analysis.names_the_cause:
        is_news = signature.rank == "defect" or names_a_later_release(signature, report)
        if not (is_news and is_the_subject):
            return "it is only described, and the reporter has analysed the fault themselves"
    if not is_the_subject and _is_long(report):
        return "it is only described, in a long report whose title does not name it"
    return why_not_claimed(report, trigger)


def _is_long(report: Report) -> bool:
    return len(own_words(report.text).split()) > _MANY_WORDS


def _only_errors_count(signature: Signature, report: Report) -> bool:
    """People pick the Performance form for a failure too, and then the title names it."""
    if report.kind == "performance":
        topic = report.circumstances.topic
        is_about_speed = Complaint.SPEED in topic.complaints or topic.is_about_usage
        is_of_another_kind = is_about_speed and "performance" not in signature.labels
        return is_of_another_kind or not is_named_in(signature, report.title)
    return report.kind == "documentation"


def _was_got_past(signature: Signature, report: Report, position: int) -> bool:
    solved = _SOLVED.search(report.text[position : position + _SEQUEL_CHARS])
    if solved is None:
        return False
    since = position + solved.end()
    failed_again = any(failure.place.start >= since for failure in report.failures)
    return failed_again and not is_named_in(signature, report.text[since:])


def _complains_of_something_else(signature: Signature, report: Report, trigger: Trigger) -> bool:
    complaints = report.circumstances.topic.complaints
    if not complaints or _title_is_about(signature, report, trigger):
        return False
    explanation = f"{signature.title} {signature.cause}"
    if Complaint.RESULTS in complaints:
        return not _EXPLAINS_RESULTS.search(explanation)
    return not complaints_in(explanation)


def _why_no_stock_answer(signature: Signature, report: Report, trigger: Trigger) -> str | None:
    if asks_for_a_change(report.title) and not signature.answers_requests:
        return "it is a stock answer, and the title asks for a change"
    analysis = report.circumstances.analysis
    if only_names_a_limit(signature) and analysis.names_the_cause:
        return "it only restates the error, and the report has its own analysis"
    if _title_is_about(signature, report, trigger):
        return None
    # A rule works out a way round the very thing that they blame, which is no stock answer.
    builds_on_it = signature.rule and analysis.blames(report.text[trigger.start : trigger.end])
    if analysis.names_the_cause and not builds_on_it:
        return "it is a stock answer, and the reporter has analysed the fault themselves"
    if signature.rank == "symptom":
        return None
    if report.kind == "performance" or report.circumstances.topic.complaints:
        return "it is a warning, and the report complains of something else"
    # The lines of one wrapped message belong together.
    own = range(trigger.start - _MESSAGE_CHARS, trigger.end)
    places = (failure.place for failure in report.failures if failure.place.start not in own)
    others = (place for place in places if not is_named_in(signature, place.statement))
    return "it is a warning, and the report has another error" if any(others) else None


def _title_is_about(signature: Signature, report: Report, trigger: Trigger) -> bool:
    shared = _words(report.title) & _words(report.text[trigger.start : trigger.end])
    names_an_identifier = any("_" in word for word in shared)
    return len(shared) >= 2 or names_an_identifier or is_named_in(signature, report.title)


def _words(text: str) -> set[str]:
    return {word.group().lower() for word in _WORD.finditer(text[:500])} - _COMMON_WORDS
