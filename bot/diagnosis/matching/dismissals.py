"""A reporter who has ruled an answer out, or has found the cause, is not told it."""

from bot.diagnosis.matching.triggers import Trigger
from bot.diagnosis.signature.schema import Remedy, Signature
from bot.report.facts.packages import is_separate
from bot.report.failures.kinds import LibraryFailure, ProviderFailure
from bot.report.parsed import Report
from bot.report.prose import own_words
from bot.report.releases.history import read_history
from bot.report.releases.mentions import order_of
from bot.text.patterns import Pattern

_OUR_THREADS = "https://github.com/microsoft/onnxruntime/"
_SHORTEST_NAME = 8
_A_RELEASE = Pattern(r"\b(1\.\d\d(?:\.\d+)?) (?:or|and) (?:later|newer)")
_A_SETTING = Pattern(r"(?:--)?[a-z][\w.]*_[\w.]*\w")
_LACKS_A_MODULE = Pattern(r"No module named|Cannot find module")
_PUTS_ON_THE_PATH = Pattern(r"\b(?:put|add)\b.*\b(?:on|to) `(?:LD_LIBRARY_)?PATH`")
# What people call it, by a word in the name of its library.
_PRODUCTS = {"zlib": "zlib", "nvinfer": "tensorrt", "tensorrt": "tensorrt", "cudnn": "cudnn"}
_PRODUCTS |= dict.fromkeys(("cublas", "cudart", "cufft", "curand", "nvrtc"), "cuda")
_A_PRODUCT = Pattern("|".join(_PRODUCTS))


def why_dismissed(signature: Signature, report: Report, trigger: Trigger) -> str | None:
    analysis = report.circumstances.analysis
    shown = report.text[trigger.start : trigger.end]
    threads = (source for source in signature.sources if source.startswith(_OUR_THREADS))
    numbers = [number for source in threads if (number := source.rpartition("/")[2]).isdigit()]
    if any(analysis.rules_out(f"{mark}{number}") for number in numbers for mark in "#/"):
        return "the reporter says that this is not the fault of its source"
    if signature.fixed_in and (later := _fails_since(signature.fixed_in, report)):
        return f"the reporter also sees it in {later}, which has the fix"
    if reason := _why_nothing_is_new(signature, report, shown):
        return reason
    if signature.rank == "defect" or signature.fixed_in:
        return None
    if _LACKS_A_MODULE.search(shown) and analysis.finds_a_dependency_undeclared:
        return "the reporter knows what is missing, and says that the package should declare it"
    if signature.rank == "symptom" and any(
        _path_was_checked(remedy, report) for remedy in signature.remedies
    ):
        return "the reporter has checked that the library is on the search path"
    if analysis.names_the_cause and was_in_vain(signature.remedies[0], report):
        return "the reporter has ruled its remedy out, and names another cause"
    return None


def _fails_since(fixed_in: str, report: Report) -> str | None:
    """A release that the report names beside its own. Nightly builds come before their number."""
    bad = read_history(own_words(report.text)).bad
    later = (each.version for each in bad if each.order >= order_of(fixed_in))
    return next((each for each in later if not _is_a_preview(each, report.text)), None)


def _is_a_preview(version: str, text: str) -> bool:
    return any(f"{version}{mark}" in text for mark in ("-dev", ".dev", "-rc", "rc"))


def _why_nothing_is_new(signature: Signature, report: Report, shown: str) -> str | None:
    """A later release with the fix is news even to one who knows all the rest."""
    analysis = report.circumstances.analysis
    if signature.rule:  # It looks up in the tables what the post cannot have.
        return None
    # People who build are led into the sources by the error itself.
    reads_the_code = "build" not in signature.labels and analysis.discusses_the_code
    if (
        reads_the_code
        or analysis.has_traced_it
        or (signature.fixed_in and analysis.gives_a_verdict)
    ):
        reason = "the reporter has found the cause"
    elif signature.fixed_in and analysis.made_the_node(shown):
        reason = "the reporter has narrowed it down to a node that they made"
    elif any(map(analysis.gets_round_it_with, _settings_in(signature.remedies[0]))):
        reason = "the reporter already uses its remedy"
    else:
        return None
    if names_a_later_release(signature, report):
        return None
    return f"{reason}, and it names no release that is known to be later than theirs"


def names_a_later_release(signature: Signature, report: Report) -> bool:
    theirs = report.environment.text("ort_version")
    if theirs is None:
        return False
    named = (found.group(1) for r in signature.remedies for found in _A_RELEASE.finditer(r.text))
    return bool(signature.fixed_in) or any(order_of(each) > order_of(theirs) for each in named)


def _settings_in(remedy: Remedy) -> list[str]:
    code = " ".join([*remedy.text.split("`")[1::2], remedy.run])
    return [found.group() for found in _A_SETTING.finditer(code) if _is_distinctive(found.group())]


def was_in_vain(remedy: Remedy, report: Report) -> bool:
    """Whether the reporter has ruled out every option or package that the remedy names."""
    if _path_was_checked(remedy, report):
        return True
    names = [name for name in remedy.text.split("`")[1::2] if _is_distinctive(name)]
    if not (names and all(map(report.circumstances.analysis.rules_out, names))):
        return False
    # "Setting X does not work" is no attempt where X is what fails.
    subject = " ".join([report.title, *(each.place.statement for each in report.failures)]).lower()
    return not any(name.lower() in subject for name in names)


def _path_was_checked(remedy: Remedy, report: Report) -> bool:
    """For the very library that is missing: CUDA's being there says nothing of cuDNN."""
    checked = report.circumstances.analysis.checked_on_the_path
    if not (checked and _PUTS_ON_THE_PATH.search(remedy.text)):
        return False
    unloaded = report.failures_of(LibraryFailure)
    missing = next((each.library for each in unloaded if each.reason == "missing"), None)
    did_not_load = report.failures_of(ProviderFailure)
    usual = "cudnn" if unloaded or did_not_load else ""
    product = _A_PRODUCT.search(missing or f"{remedy.text} {usual}")
    if product is None:
        return False
    name = _PRODUCTS[product.group().lower()]
    variable = "ld_library_path" if report.environment.text("os") == "linux" else "path"
    return any(name in clause and variable in clause for clause in checked)


def _is_distinctive(name: str) -> bool:
    """Any report may name a word or `onnxruntime-gpu`, and mean no remedy by it."""
    return len(name) >= _SHORTEST_NAME and not name.isalpha() and is_separate(name)
