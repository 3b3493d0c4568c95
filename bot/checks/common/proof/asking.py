"""Which proof a report gets, and with which of its values. A job holds an id, and never code."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any

from pydantic import Field, StringConstraints

from bot.checks.base import Parameters
from bot.checks.common import wheels
from bot.checks.common.wheels import Dotted, ReleaseName, Setup, leading
from bot.checks.inquiry import Inquiry
from bot.checks.roles import SignatureId
from bot.diagnosis.signature.affected import Affected, affected_by
from bot.diagnosis.signature.schema import Signature
from bot.diagnosis.tables.releases import CPU_PACKAGE
from bot.diagnosis.tables.wheels import parse_version
from bot.report.facts.packages import is_separate
from bot.report.failures.kinds import ModelFailure

Specifier = Annotated[
    str, Field(pattern=r"^(?:(?:==|<|<=|>=)[0-9]{1,4}(?:\.[0-9*]{1,4}){0,2},?){0,2}$")
]
ValueName = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_]{0,39}$")]


def _is_empty(value: object) -> bool:
    return not value


class ProofJob(Parameters):
    failures: tuple[SignatureId, ...] = Field(max_length=40)  # The proof is the first one's.
    version: ReleaseName | None = None
    version_assumed: bool = False
    last_good: Dotted | None = None
    numpy: Specifier = ""
    reported: Setup = Field(default_factory=Setup)
    is_side_issue: bool = False  # The comment leads with another of the report's failures.
    # Left out when empty, so that a job without them keeps its key.
    given: dict[ValueName, Dotted] = Field(default={}, max_length=8, exclude_if=_is_empty)
    shown: tuple[int, ...] = Field(default=(), max_length=3, exclude_if=_is_empty)  # Remedies.
    binding: ValueName | None = Field(default=None, exclude_if=_is_empty)


def language_of(signature: Signature) -> str:
    return str(signature.proof.get("language", "python"))


def proof_to_run(inquiry: Inquiry) -> tuple[Signature, dict[str, Any]] | None:
    """The first signature whose proof can say something of this report, with a job's fields."""
    if not wheels.is_about_a_published_package(inquiry):
        return None
    if is_separate(inquiry.environment.text("package")):
        return None
    for name in _candidates(inquiry):
        signature = None if name in inquiry.own else inquiry.catalogue.signatures.get(name)
        if signature and signature.proof and (fields := _fields(name, signature, inquiry)):
            return signature, fields
    return None


def _candidates(inquiry: Inquiry) -> Iterator[str]:
    """A signature that only the release ruled out is tried too, since its range may be wrong."""
    yield from (finding.id for finding in inquiry.findings)
    if not inquiry.findings:
        yield from sorted(inquiry.out_of_range)


def _fields(name: str, signature: Signature, inquiry: Inquiry) -> dict[str, Any] | None:
    proof, setup = signature.proof, wheels.read_setup(inquiry)
    wanted, reported = proof.get("given", {}), proof.get("reported", ())
    is_bounded = (affected_by(signature) or Affected()).is_bounded
    # A build is replayed from the reporter's own command instead.
    if language_of(signature) == "build" or not (is_bounded or wanted or reported):
        return None
    if "numpy" in reported and not _has_a_published_wheel(setup):
        return None
    if "python" in reported and (setup.python or "").startswith("2"):
        return None  # No runner can install it.
    # Where the report states no architecture, a cause that has only one tells it.
    is_implied = setup.arch is None and any(each.id == name for each in inquiry.findings)
    if proof.get("arch") not in (None, setup.arch) and not is_implied:
        return None
    given = dict(_values(wanted, inquiry))
    if "needed" in wanted and not _names_a_new_model(given, inquiry):
        return None
    # pip's choice for another package or another machine says nothing of the report.
    is_another = setup.package not in (None, proof.get("package", CPU_PACKAGE))
    if language_of(signature) == "pip" and (is_another or wanted.keys() - given.keys()):
        return None
    version = wheels.release_name(inquiry)
    printed = inquiry.report.circumstances.packages.refused_numpy
    numpy = wheels.pin(printed or setup.numpy) if "numpy" in reported else ""
    if not (version or given or numpy or ("python" in reported and setup.python)):
        return None  # The run would use nothing of the reporter's.
    release = version or _release_with_that_limit(inquiry)
    if "needed" in wanted and not release:
        return None  # The newest release reads every model, which says nothing of theirs.
    if _is_before(release, proof.get("since")):
        return None
    findings = {finding.id: finding for finding in inquiry.findings}
    return {
        "failures": (name,),
        "version": release,
        "version_assumed": version is None,
        "last_good": leading(inquiry.environment.text("last_good_version"), 3),
        "numpy": numpy,
        "reported": setup,
        "is_side_issue": name in list(findings)[1:],
        "given": given,
        "shown": [each.place for each in findings[name].remedies] if name in findings else (),
        "binding": inquiry.environment.text("binding"),
    }


def _is_before(release: str | None, since: str | None) -> bool:
    """There the proof's code cannot run, or the error is worded otherwise."""
    theirs, oldest = parse_version(release), parse_version(since)
    return bool(theirs and oldest and theirs.release < oldest.release[: len(theirs.release)])


def _has_a_published_wheel(setup: Setup) -> bool:
    """NVIDIA's builds are not the ones that a cpu runner could install."""
    return (
        setup.uses_wheels
        and setup.is_desktop
        and (not setup.jetson or setup.package == CPU_PACKAGE)
    )


def _values(wanted: Mapping[str, str], inquiry: Inquiry) -> Iterator[tuple[str, str]]:
    for name in wanted:
        fields = (each.details.get(name) for each in inquiry.report.failures)
        stated = next(filter(None, fields), None) or inquiry.environment.text(name)
        if number := leading(str(stated), 3) if stated else None:
            yield name, number


def _names_a_new_model(given: Mapping[str, str], inquiry: Inquiry) -> bool:
    """Another domain's opsets are counted apart, and only the default one has passed 6."""
    domains = {each.domain for each in inquiry.report.failures_of(ModelFailure)}
    return int(given.get("needed", "0").partition(".")[0]) > 6 and domains <= {None, "ai.onnx"}


def _release_with_that_limit(inquiry: Inquiry) -> str | None:
    """An error that names the newest IR version or opset that it reads tells the release."""
    for failure in inquiry.report.failures_of(ModelFailure):
        for row in reversed(inquiry.catalogue.tables.releases.models):
            limit = row.ir_version if failure.reason == "ir-version" else row.opsets.get("ai.onnx")
            if failure.limit and limit == failure.limit:
                return str(row.version)
    return None
