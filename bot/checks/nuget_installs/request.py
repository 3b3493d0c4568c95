"""What the nuget-installs check is asked, worked out from a report."""

from collections.abc import Iterator
from enum import nonmember
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, StringConstraints, model_validator

from bot.checks.base import Parameters
from bot.checks.inquiry import Inquiry
from bot.checks.roles import Role
from bot.report.failures.kinds import NuGetFailure
from bot.text.patterns import Pattern
from bot.tools.git.ref import SourceRef, ref_of
from bot.tools.machine import RunnerKind
from bot.tools.nuget.entries import MOST_ENTRIES, checked_entry
from bot.tools.ort_build.flags import fits

CPU_PACKAGE = "Microsoft.ML.OnnxRuntime"
_FLAVOURS = "Gpu Gpu.Linux Gpu.Windows DirectML Managed QNN Training MKLML OpenMP TensorRT OpenVino"
PACKAGES = (CPU_PACKAGE, *(f"{CPU_PACKAGE}.{flavour}" for flavour in _FLAVOURS.split()))

_VERSION = (
    r"[0-9]{1,2}\.[0-9]{1,2}\.[0-9]{1,3}(?:-[a-zA-Z0-9]{1,40}(?:[.-][a-zA-Z0-9]{1,40}){0,5})?"
)
_FRAMEWORK = r"net(?:[1-4][0-9]{1,2}|(?:standard|coreapp)?[0-9]{1,2}\.[0-9])"
# The package or its version was not found, or does not suit the framework.
_RESTORE_CODES = ("NU1101", "NU1102", "NU1103", "NU1202", "NU1203")
_DEV_COMMIT = Pattern(r"-dev-\d+-\d+-([0-9a-f]{7,40})$")


def _allowed_package(name: str) -> str:
    if name not in PACKAGES:
        raise ValueError("not one of ONNX Runtime's packages")
    return name


class NuGetRole(Role):
    check = nonmember("nuget-installs")

    NATIVE_CLASH = "native-clash"  # A file and a folder of one name.


class NuGetRequest(Parameters):
    origin: Literal["published", "packed", "attached"]
    package: Annotated[str, AfterValidator(_allowed_package)] = CPU_PACKAGE
    version: Annotated[str, StringConstraints(pattern=rf"^{_VERSION}$")] | None = None
    framework: Annotated[str, StringConstraints(pattern=rf"^{_FRAMEWORK}$")] | None = None
    ref: SourceRef = Field(default_factory=SourceRef)
    entries: Annotated[
        tuple[Annotated[str, AfterValidator(checked_entry)], ...], Field(max_length=MOST_ENTRIES)
    ] = ()
    # The reported failure: the clash of a file and a folder, or NuGet's code for another one.
    shows_clash: bool = False
    code: Annotated[str, StringConstraints(pattern=r"^NU1[0-9]{3}$")] | None = None
    is_diagnosed: bool = False  # Whether the clash's signature also met its conditions.

    @model_validator(mode="after")
    def _has_a_package(self) -> Self:
        if self.origin == "published" and not self.version:
            raise ValueError("a published package needs a version")
        if (self.origin == "attached") != bool(self.entries):
            raise ValueError("an attached package, and only that, has entries")
        return self

    def runner_kind(self) -> RunnerKind:
        return RunnerKind.CPU

    def needs(self) -> frozenset[str]:
        return frozenset({"dotnet", "sandbox"})

    def is_perishable(self) -> bool:
        return self.origin == "packed" and self.ref.may_move


def plan(inquiry: Inquiry) -> Iterator[NuGetRequest]:
    yield from _for_reported(inquiry)
    if inquiry.attached.package:
        yield _for_attached(inquiry)


def _for_reported(inquiry: Inquiry) -> Iterator[NuGetRequest]:
    if inquiry.suspected(NuGetRole.NATIVE_CLASH):
        yield _for_clash(inquiry)
        return
    for failure in inquiry.report.failures_of(NuGetFailure):
        package = _package(failure.package) if failure.code in _RESTORE_CODES else None
        version = failure.version or inquiry.environment.text("ort_version") or ""
        framework = (failure.framework or "").lower()
        # No feed has a package that the reporter built.
        if package and fits(_VERSION, version) and not _is_own_build(inquiry, version):
            yield NuGetRequest(
                origin="published",
                package=package,
                version=version,
                framework=framework if fits(_FRAMEWORK, framework) else None,
                code=failure.code,
            )
            return


def _for_attached(inquiry: Inquiry) -> NuGetRequest:
    known = _for_clash(inquiry)
    return NuGetRequest(
        origin="attached",
        package=known.package,
        version=known.version,
        entries=inquiry.attached.package,
        shows_clash=bool(inquiry.suspected(NuGetRole.NATIVE_CLASH)),
    )


def _for_clash(inquiry: Inquiry) -> NuGetRequest:
    not_unpacked = [each for each in inquiry.report.failures_of(NuGetFailure) if not each.code]
    clash = next((each for each in not_unpacked if _package(each.package)), NuGetFailure())
    package = _package(clash.package or inquiry.environment.text("package"))
    version = clash.version if fits(_VERSION, clash.version or "") else None
    ref = ref_of(inquiry.environment)
    # A package of one's own has the commit in its version.
    number = (version or "").partition("-")[0]
    if version and not (ref.commit or ref.name) and ref.version in (None, number):
        commit = _DEV_COMMIT.search(version)
        ref = SourceRef(commit=commit.group(1).lower() if commit else None, version=number)
    is_published = inquiry.environment.text("install") == "package" and "-" not in (version or "-")
    return NuGetRequest(
        origin="published" if is_published else "packed",
        package=package or CPU_PACKAGE,
        version=version,
        ref=ref,
        shows_clash=True,
        is_diagnosed=bool(inquiry.diagnosed(NuGetRole.NATIVE_CLASH)),
    )


def _package(written: str | None) -> str | None:
    return next((name for name in PACKAGES if name.lower() == (written or "").lower()), None)


def _is_own_build(inquiry: Inquiry, version: str) -> bool:
    return "-dev" in version or inquiry.environment.text("install") == "source"
