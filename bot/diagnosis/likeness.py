"""When two reports are the same failure."""

from bot.diagnosis.outcome import Diagnosis
from bot.immutable import immutable
from bot.report.fingerprint import decisive_fingerprint

# Each has its own toolchain and packages, so an equal error there has another remedy.
_TARGETS = ("android", "ios", "web")


@immutable
class Traits:
    """What two reports can share. A trait that would prove too little is None."""

    cause: str | None = None
    fingerprint: str | None = None
    target: str | None = None  # Android, iOS or the web. None for all other systems.
    platform: str | None = None  # Only for a symptom, whose cause differs between platforms.


def traits_of(diagnosis: Diagnosis) -> Traits:
    # A request for a feature or a document may quote an error that it does not report.
    if not diagnosis.findings and diagnosis.report.kind in ("feature", "documentation"):
        return Traits()
    decisive = decisive_fingerprint(diagnosis.report.failures)
    settled = diagnosis.findings[0] if diagnosis.findings and not diagnosis.question else None
    system = diagnosis.environment.text("os")
    platform = "jetson" if diagnosis.environment.text("device") == "jetson" else system
    return Traits(
        cause=settled.id if settled and not settled.answers_a_question else None,
        fingerprint=decisive.key if decisive and decisive.specific else None,
        target=system if system in _TARGETS else None,
        platform=platform if settled and settled.is_symptom else None,
    )


def is_same_failure(one: Traits, other: Traits) -> bool:
    """Where both causes are known they decide, since one error line can have several."""
    is_equal = (one.fingerprint, one.target) == (other.fingerprint, other.target)
    has_same_error = is_equal and one.fingerprint is not None
    if one.cause and other.cause:
        return one.cause == other.cause and (has_same_error or one.platform == other.platform)
    return has_same_error
