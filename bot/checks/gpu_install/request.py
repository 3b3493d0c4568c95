"""The two wheels that the gpu-install check tries, and the machine that it needs for them."""

from collections.abc import Iterator
from typing import Annotated, Literal

from packaging.specifiers import SpecifierSet
from pydantic import BaseModel, ConfigDict, Field

from bot.checks.base import Parameters
from bot.checks.common import wheels
from bot.checks.common.advised import AdvisedInstall, advised_install
from bot.checks.common.wheels import Package, ReleaseName, Setup, SourceName, leading
from bot.checks.inquiry import Inquiry
from bot.checks.roles import SignatureId
from bot.diagnosis.rules.base import RuleInput
from bot.diagnosis.rules.gpu_stack import Stack, default_wheel, installable_wheels, installed_stack
from bot.diagnosis.rules.install_commands import lacks_only_tensorrt
from bot.diagnosis.tables.jetsons import Jetson, jetson_of
from bot.diagnosis.tables.releases import CPU_PACKAGE, GPU_PACKAGE
from bot.report.failures.kinds import InstallFailure, ProviderFailure
from bot.tools.machine import DRIVES_CUDA, RunnerKind, ability

Major = Annotated[str, Field(pattern=r"^[0-9]{1,3}$")]
NumPy = Annotated[str, Field(pattern=r"^(?:(?:==|<|>=)[0-9]{1,2}(?:\.[0-9]{1,3}){0,2})?$")]
SUPPLIED_CUDAS = ("11", "12", "13")  # NVIDIA publishes these as wheels.


class TriedWheel(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    package: Package = GPU_PACKAGE
    version: ReleaseName | None = None  # None: the newest.
    # A name and never an address, so that a runner goes only where its own tables say.
    source: SourceName | None = None
    numpy: NumPy = ""
    # What a GPU runner supplies, hiding its own. A Jetson keeps to its JetPack's.
    cuda: Major | None = None
    cudnn: Major | None = None
    brings_libraries: bool = False


class SwapRequest(Parameters):
    advised: TriedWheel
    theirs: TriedWheel | None = None  # None: they have none, or one that no runner can get.
    finding: SignatureId | None = None
    provider: Literal["CUDA", "Tensorrt"] = "CUDA"
    # On a Jetson, the libraries are those of the advice's JetPack.
    reported: Setup = Field(default_factory=Setup)
    needs_their_gpu: bool = False
    jetpack_assumed: bool = False

    def runner_kind(self) -> RunnerKind:
        return RunnerKind.JETSON if self.reported.jetson else RunnerKind.GPU

    def needs(self) -> frozenset[str]:
        reported = self.reported
        wanted: list[tuple[str, str | None]] = [("runs", reported.arch or "x86_64")]
        if reported.jetson:
            wanted += [(name, getattr(reported, name)) for name in ("l4t", "cuda", "cudnn")]
        else:
            wanted += [(DRIVES_CUDA, w.cuda) for w in (self.advised, self.theirs) if w and w.cuda]
        if self.provider == "Tensorrt" and reported.tensorrt:
            wanted.append(("tensorrt", reported.tensorrt))
        if self.needs_their_gpu and reported.compute_capability:
            wanted.append(("sm", reported.compute_capability))
        return frozenset({"sandbox", *(ability(name, value) for name, value in wanted if value)})

    def is_perishable(self) -> bool:
        return self.advised.version is None  # An index changes its wheel.


def plan(inquiry: Inquiry) -> Iterator[SwapRequest]:
    if (advised := advised_install(inquiry)) is None:
        return
    jetson = jetson_of(inquiry.environment, inquiry.catalogue.tables)
    request = _for_jetson(advised, jetson, inquiry) if jetson else _for_gpu(advised, inquiry)
    if request:
        yield request


def _request(inquiry: Inquiry, reported: Setup, **rest: object) -> SwapRequest:
    on_tensorrt = reported.missing_component == "tensorrt" or lacks_only_tensorrt(inquiry.report)
    return SwapRequest.model_validate(
        {
            "finding": inquiry.findings[0].id,
            "provider": "Tensorrt" if on_tensorrt else "CUDA",
            "reported": reported.model_copy(update={"glibc": None, "numpy": None}),
            "needs_their_gpu": inquiry.report.circumstances.gpu.lacks_kernels,
            **rest,
        }
    )


def _for_jetson(advised: AdvisedInstall, jetson: Jetson, inquiry: Inquiry) -> SwapRequest | None:
    source = advised.source
    if source and source.cuda:
        return None  # No board has that CUDA from its JetPack.
    stack = {name: leading(getattr(jetson.jetpack, name), 1) for name in ("l4t", "cuda", "cudnn")}
    stack |= {"tensorrt": leading(jetson.jetpack.tensorrt, 1), "python": jetson.series.python}
    wheel = TriedWheel(
        version=source.release if source else str(jetson.default_wheel),
        source=source.name if source else None,
        numpy=advised.numpy,
    )
    if advised.keeps_wheel:
        numpy = ">=2" if advised.numpy == "<2" else "==1.19.5"
        theirs: TriedWheel | None = wheel.model_copy(update={"numpy": numpy})
    else:
        theirs = _cpu_package(inquiry) or _their_jetson_wheel(inquiry, jetson, wheel)
    reported = wheels.read_setup(inquiry).model_copy(update=stack)
    assumed = bool(jetson.others)
    return _request(inquiry, reported, advised=wheel, theirs=theirs, jetpack_assumed=assumed)


def _their_jetson_wheel(inquiry: Inquiry, jetson: Jetson, advised: TriedWheel) -> TriedWheel | None:
    """A release does not name one Jetson wheel, so only those that the tables cite are tried."""
    version = wheels.release_name(inquiry)
    if not _has_a_published_wheel(inquiry) or version in (None, advised.version):
        return None
    tables = inquiry.catalogue.tables
    for row in tables.wheel_sources.rows:
        if (row.release, row.python) == (version, jetson.series.python):
            return TriedWheel(version=version, source=row.name)
    is_on_the_index = version and tables.releases.gpu_build(version, "linux", "aarch64")
    return TriedWheel(version=version) if is_on_the_index and not jetson.source else None


def _for_gpu(advised: AdvisedInstall, inquiry: Inquiry) -> SwapRequest | None:
    given = RuleInput(inquiry.report, inquiry.environment, inquiry.catalogue.tables, {}, True)
    wheel, have = _advised_wheel(advised, given), installed_stack(given)
    if wheel is None or wheel.cuda not in SUPPLIED_CUDAS:
        return None
    if inquiry.report.failures_of(InstallFailure):
        return None  # A GPU says nothing of why pip refused a wheel on their machine.
    reported = wheels.read_setup(inquiry).model_copy(update=vars(have))
    theirs = _cpu_package(inquiry) or _their_gpu_wheel(inquiry, given, have, wheel)
    return _request(inquiry, reported, advised=wheel, theirs=theirs)


def _advised_wheel(advised: AdvisedInstall, given: RuleInput) -> TriedWheel | None:
    """With the libraries that the comment says it is built for."""
    allowed, source = SpecifierSet(advised.specifier), advised.source
    if source:
        rows = (row for row in given.tables.platforms.gpu_builds if row.feed == source.name)
        builds = [(row.last, row.cuda, row.cudnn) for row in rows]
    else:
        builds = [(str(b.version), str(b.cuda), str(b.cudnn)) for b in installable_wheels(given)]
    if not (suited := [build for build in builds if build[0] in allowed]):
        return None
    version, cuda, cudnn = suited[-1]
    return TriedWheel(
        version=version,
        source=source.name if source else None,
        numpy=advised.numpy,
        cuda=cuda,
        cudnn=cudnn,
        brings_libraries=advised.brings_libraries,
    )


def _their_gpu_wheel(
    inquiry: Inquiry, given: RuleInput, have: Stack, advised: TriedWheel
) -> TriedWheel | None:
    version = wheels.release_name(inquiry)
    if version is None or not _has_a_published_wheel(inquiry):
        return None
    if advised.brings_libraries:  # Their program reaches none.
        return TriedWheel(version=version)
    own = default_wheel(given)
    if own and inquiry.report.circumstances.gpu.lacks_kernels:  # Its libraries did load.
        have = Stack(str(own.cuda), str(own.cudnn))
    have = have.filled_from(Stack(advised.cuda, advised.cudnn))
    if have.cuda not in SUPPLIED_CUDAS:
        return None
    return TriedWheel(version=version, cuda=have.cuda, cudnn=have.cudnn)


def _cpu_package(inquiry: Inquiry) -> TriedWheel | None:
    """If that is what Python imports."""
    report = inquiry.report
    refused = any(each.reason == "not-in-package" for each in report.failures_of(ProviderFailure))
    if not (refused or report.circumstances.packages.only_cpu_is_listed):
        return None
    return TriedWheel(package=CPU_PACKAGE, version=wheels.release_name(inquiry))


def _has_a_published_wheel(inquiry: Inquiry) -> bool:
    is_refused = bool(inquiry.report.failures_of(InstallFailure))
    is_gpu_package = wheels.package_of(inquiry.environment) in ("", GPU_PACKAGE)
    return wheels.is_about_a_published_package(inquiry) and is_gpu_package and not is_refused
