"""What was measured about each ONNX Runtime release.

Every query answers None, or nothing, for a release that the tables lack: that means unknown, and
never unsupported.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import field
from functools import cached_property
from typing import Protocol, TypeVar

from packaging.version import Version

from bot.diagnosis.tables.kernels import Kernels
from bot.diagnosis.tables.wheels import PackageRelease, parse_version
from bot.immutable import immutable
from bot.text.package_names import normal_name

CPU_PACKAGE = "onnxruntime"
GPU_PACKAGE = "onnxruntime-gpu"
CUDA_PACKAGES = (GPU_PACKAGE, "onnxruntime-training")
# The packages that are measured, and the only ones that a check may ask an index about.
PACKAGES = (
    CPU_PACKAGE,
    GPU_PACKAGE,
    "onnxruntime-directml",
    "onnxruntime-openvino",
    "onnxruntime-qnn",
    "onnxruntime-training",
    "onnxruntime-training-cpu",
    "onnxruntime-cann",
    "onnxruntime-migraphx",
    "onnxruntime-webgpu",
)


@immutable
class GpuBuild:
    """What one release's GPU wheel needs on one platform.

    `cuda`, `cudnn` and `tensorrt` are majors. `sass` and `ptx` are architectures as CMake writes
    them ("86", "90a"). `libraries` are the NVIDIA libraries that it loads, by file name.
    """

    package: str
    version: Version
    os: str
    arch: str
    cuda: int | None = None
    cudnn: int | None = None
    tensorrt: int | None = None
    sass: tuple[str, ...] = ()
    ptx: tuple[str, ...] = ()
    libraries: tuple[str, ...] = ()

    def runs_on(self, compute_capability: str) -> bool | None:
        """Whether it holds code for a GPU ("87" or "8.7"), ready or compiled by the driver."""
        return holds_code_for(compute_capability, self.sass, self.ptx)


def holds_code_for(
    compute_capability: str, sass: tuple[str, ...], ptx: tuple[str, ...]
) -> bool | None:
    digits = compute_capability.replace(".", "").rstrip("af")
    if not digits.isdecimal() or not (sass or ptx):
        return None
    gpu = int(digits)
    return any(_serves(code, gpu, across_majors=False) for code in sass) or any(
        _serves(code, gpu, across_majors=True) for code in ptx
    )


def _serves(code: str, gpu: int, *, across_majors: bool) -> bool:
    """SASS runs on later minors, PTX on any later GPU; "a" pins a GPU and "f" a family."""
    built_for = int(code.rstrip("af"))
    if code.endswith("a"):
        return gpu == built_for
    if code.endswith("f") or not across_majors:
        return gpu >= built_for and gpu // 10 == built_for // 10
    return gpu >= built_for


@immutable
class ModelLimits:
    """The newest model that a release loads. The default domain is called "ai.onnx"."""

    version: Version
    ir_version: int | None
    opsets: Mapping[str, int]


@immutable
class BuildOption:
    """An option of build.py. `nargs` is "0", "1", "?", "*", "+" or a count, as in argparse."""

    name: str
    nargs: str = "0"
    # The build hosts that have the option; empty for all.
    systems: tuple[str, ...] = ()

    def pack(self) -> str:
        """The table's form: `--name`, then `=NARGS` unless 0, then `@OS` for each host."""
        nargs = "" if self.nargs == "0" else f"={self.nargs}"
        return "@".join([self.name + nargs, *self.systems])

    @classmethod
    def unpack(cls, text: str) -> "BuildOption":
        head, *systems = text.split("@")
        name, _, nargs = head.partition("=")
        return cls(name, nargs or "0", tuple(systems))


@immutable
class SourceRelease:
    """What building a release takes. The tool versions are the minimums that it enforces."""

    version: Version
    cmake: str | None = None
    gcc: str | None = None
    python: str | None = None
    packed_options: str = ""
    # False when the row was read near the release, since no tag marked the release itself.
    exact: bool = True

    @cached_property
    def options(self) -> Mapping[str, BuildOption]:
        unpacked = map(BuildOption.unpack, self.packed_options.split())
        return {option.name: option for option in unpacked}


@immutable
class Releases:
    """The measured tables. Each is ordered by version, oldest first."""

    packages: Mapping[str, tuple[PackageRelease, ...]] = field(default_factory=dict)
    gpu: tuple[GpuBuild, ...] = ()
    models: tuple[ModelLimits, ...] = ()
    sources: tuple[SourceRelease, ...] = ()
    load_kernels: Callable[[], Kernels] = field(default=Kernels, compare=False, repr=False)

    @cached_property
    def kernels(self) -> Kernels:
        """The largest table, which few reports need."""
        return self.load_kernels()

    def listing(self, package: str) -> tuple[PackageRelease, ...]:
        """A package's releases, for `wheels.resolve`."""
        return self.packages.get(normal_name(package), ())

    def release(self, package: str, version: str) -> PackageRelease | None:
        wanted = parse_version(version)
        return next((r for r in self.listing(package) if r.version == wanted), None)

    def latest(self, package: str = CPU_PACKAGE) -> PackageRelease | None:
        return next((r for r in reversed(self.listing(package)) if r.is_stable), None)

    def is_still_to_come(self, version: str | None) -> bool:
        latest = self.latest()
        return bool(version and latest and Version(version) > latest.version)

    def gpu_builds(
        self, os: str | None = None, arch: str | None = None, package: str = GPU_PACKAGE
    ) -> tuple[GpuBuild, ...]:
        """The measured GPU wheels for a platform, oldest first."""
        name = normal_name(package)
        return tuple(
            build
            for build in self.gpu
            if build.package == name and os in (None, build.os) and arch in (None, build.arch)
        )

    def gpu_build(
        self,
        version: str,
        os: str | None = None,
        arch: str | None = None,
        package: str = GPU_PACKAGE,
    ) -> GpuBuild | None:
        """One release's GPU wheel: Linux x86-64 where the platform is left open.

        Nothing is borrowed from another patch release, since those have changed cuDNN majors.
        """
        wanted = parse_version(version)
        builds = [b for b in self.gpu_builds(os, arch, package) if b.version == wanted]
        return min(builds, key=lambda b: (b.os != "linux", b.arch != "x86_64"), default=None)

    def model_limits(self, version: str) -> ModelLimits | None:
        return _own_or_series_row(self.models, version)

    def first_loading(
        self, *, ir_version: int = 0, opset: int = 0, domain: str = "ai.onnx"
    ) -> ModelLimits | None:
        """The oldest release that loads this IR version and this opset of a domain."""
        for limits in self.models:
            highest_opset = limits.opsets.get(domain or "ai.onnx", 0)
            if (limits.ir_version or 0) >= ir_version and highest_opset >= opset:
                return limits
        return None

    def source(self, version: str) -> SourceRelease | None:
        return _own_or_series_row(self.sources, version)

    def build_options(self, ort_version: str) -> frozenset[str] | None:
        """Every option, on any host, of a release's build.py.

        Without a row read at the release's own tag, what the next series has is included too: a
        release branch takes options from the main branch after it is cut.
        """
        row = self.source(ort_version)
        if row is None or not row.options:
            return None
        if row.exact and row.version == parse_version(ort_version):
            return frozenset(row.options)
        series = row.version.release[:2]
        later = [other for other in self.sources if other.version.release[:2] > series]
        if not later:
            return None
        rows = [other for other in self.sources if other.version.release[:2] == series] + later[:1]
        return frozenset(name for other in rows for name in other.options)

    def releases_with_option(self, name: str) -> tuple[Version, ...]:
        """The releases whose build.py has this option, oldest first."""
        return tuple(
            row.version
            for row in self.sources
            if name in row.packed_options and name in row.options
        )


class _Versioned(Protocol):
    @property
    def version(self) -> Version: ...


_Row = TypeVar("_Row", bound=_Versioned)


def by_version(rows: Iterable[_Row]) -> tuple[_Row, ...]:
    return tuple(sorted(rows, key=lambda row: row.version))


def _own_or_series_row(rows: Sequence[_Row], version: str) -> _Row | None:
    """A release's row, or else that of the nearest patch release of its series.

    A nightly build has no row: its series was still changing.
    """
    wanted = parse_version(version)
    if wanted is None or wanted.is_prerelease or len(wanted.release) < 2:
        return None
    series = [row for row in rows if row.version.release[:2] == wanted.release[:2]]
    earlier = [row for row in series if row.version <= wanted]
    return earlier[-1] if earlier else next(iter(series), None)
