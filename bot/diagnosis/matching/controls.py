"""A general answer must account for what the reporter has shown to make the difference."""

from bot.diagnosis.matching.claims import is_shown_as_right
from bot.diagnosis.matching.triggers import Trigger
from bot.diagnosis.signature.schema import Signature
from bot.report.failures.kinds import ModelFailure, StatusFailure
from bot.report.parsed import Report
from bot.text.patterns import Pattern

_A_LIMIT = Pattern(r"\b(?:out of|enough|fit in) (?:\S+ )?memory\b|\bno kernel\b")
_OF_RELEASES = Pattern(r"\b(?:releases?|versions?|upgrad\w+|newer|older|since)\b|\b1\.\d")
_OF_OPTIMIZING = Pattern(r"optimi[sz]|\bfus(?:e[ds]|ions?)\b|ORT_(?:EN|DIS)ABLE")
_OF_PROVIDERS = Pattern(r"provider|\b(?:[CGN]PU|CUDA|TensorRT|DirectML|device|driver|backend)")


def why_contradicted(signature: Signature, report: Report, trigger: Trigger) -> str | None:
    behaviour = report.circumstances.behaviour
    if _blames_an_optimizer(signature) and behaviour.fails_unoptimized:
        return "it blames an optimization, and the model also fails without any"
    if not _is_general(signature):
        return None
    if only_names_a_limit(signature) and _is_a_regression(report):
        return "it only restates the error, and the report is of a regression"
    if behaviour.is_provoked or is_shown_as_right(report.text, trigger.start):
        return "the reporter caused this error on purpose"
    if signature.rule or not _is_about_the_model(report, trigger):
        return None
    said = " ".join([signature.title, signature.cause, *(r.text for r in signature.remedies)])
    if not _OF_RELEASES.search(said) and "last_good_version" in report.environment:
        return "it does not explain why an earlier release works"
    if not _OF_OPTIMIZING.search(said) and behaviour.works_unoptimized:
        return "it does not explain why the model works without optimizations"
    is_of_a_provider = any(label.startswith("ep:") for label in signature.labels)
    if not (is_of_a_provider or _OF_PROVIDERS.search(said)) and behaviour.works_on_the_cpu:
        return "it does not explain why the model works on the CPU"
    return None


def only_names_a_limit(signature: Signature) -> bool:
    """Other stock answers, such as a library that is not found, are just what an upgrade brings."""
    is_stock = signature.rank == "symptom" and not (signature.rule or "build" in signature.labels)
    return is_stock and _A_LIMIT.search(signature.title) is not None


def _blames_an_optimizer(signature: Signature) -> bool:
    return any("disabled_optimizers" in remedy.run for remedy in signature.remedies)


def _is_general(signature: Signature) -> bool:
    return not (signature.fixed_in or signature.rank == "defect" or "build" in signature.labels)


def _is_a_regression(report: Report) -> bool:
    return "last_good_version" in report.environment or report.circumstances.behaviour.got_worse


def _is_about_the_model(report: Report, trigger: Trigger) -> bool:
    """As against the installation, which any change of release or provider can upset."""
    root = next(iter(report.failures), None)
    return trigger.on_error_line and isinstance(root, StatusFailure | ModelFailure)
