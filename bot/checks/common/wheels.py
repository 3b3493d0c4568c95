"""What the wheel checks take from a report, reduced to values that are safe to send to a runner."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal

from packaging.version import Version
from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from bot.checks.inquiry import Inquiry
from bot.diagnosis.rules.install_request import read_machine
from bot.diagnosis.tables.releases import CPU_PACKAGE, GPU_PACKAGE, PACKAGES
from bot.diagnosis.tables.wheels import parse_version
from bot.report.environment import Environment
from bot.report.facts.processor import Arch
from bot.report.failures.kinds import LibraryFailure, ProviderFailure
from bot.report.parsed import ParsedReport
from bot.text.package_names import normal_name
from bot.text.patterns import Pattern

DESKTOP_SYSTEMS = ("linux", "windows", "macos")

_STEM = r"(?:cublas|cudart|cufft|curand|nvrtc|cudnn|nvinfer|nvonnxparser)[a-zA-Z_]{0,30}"
_LIBRARY = rf"lib{_STEM}\.so\.[0-9]{{1,3}}|{_STEM}(?:64_)?[0-9]{{1,3}}(?:_[0-9])?\.dll"
_NVIDIA_FILE = Pattern(_LIBRARY)
_GPU_PROVIDER_FILE = Pattern(r"providers_(?:cuda|tensorrt)")
_REALLY_32_BIT = Pattern(r"i[3-6]86|32")
_SPOKEN = {
    "linux": "Linux",
    "windows": "Windows",
    "macos": "macOS",
    "android": "Android",
    "ios": "iOS",
    "web": "the web",
    "x86_64": "x86-64",
    "x86": "32-bit x86",
    "arm": "32-bit ARM",
}


def _allow_listed(package: str) -> str:
    if package not in PACKAGES:
        raise ValueError("is not an ONNX Runtime package")
    return package


Package = Annotated[str, AfterValidator(_allow_listed)]
Dotted = Annotated[str, Field(pattern=r"^[0-9]{1,4}(\.[0-9]{1,4}){0,3}$")]
ReleaseName = Annotated[
    str, Field(pattern=r"^[0-9]{1,3}(\.[0-9]{1,3}){1,2}((rc|\.dev|\.post)[0-9]{1,14})?$")
]
System = Literal["linux", "windows", "macos", "android", "ios", "web"]
SourceName = Annotated[str, Field(pattern=r"^[a-z0-9-]{1,40}$")]
Capability = Annotated[str, Field(pattern=r"^[0-9]{2,3}$")]


class Setup(BaseModel):
    """The reporter's machine. `cuda`, `cudnn`, `tensorrt` and `l4t` are majors."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    package: Package | None = None
    uses_wheels: bool = True
    os: System | None = None
    arch: Arch | None = None
    python: Annotated[str, Field(pattern=r"^[0-9]\.[0-9]{1,2}$")] | None = None
    numpy: Dotted | None = None
    glibc: Dotted | None = None
    cuda: Dotted | None = None
    cudnn: Dotted | None = None
    tensorrt: Dotted | None = None
    compute_capability: Capability | None = None
    jetson: bool = False
    l4t: Dotted | None = None
    missing_library: Annotated[str, Field(pattern=f"^(?i:{_LIBRARY})$")] | None = None

    @property
    def is_desktop(self) -> bool:
        return self.os is None or self.os in DESKTOP_SYSTEMS

    @property
    def missing_component(self) -> str | None:
        """The field that the missing library belongs to."""
        name = (self.missing_library or "").lower().removeprefix("lib")
        if name.startswith(("nvinfer", "nvonnxparser")):
            return "tensorrt"
        return "cudnn" if name.startswith("cudnn") else "cuda" if name else None


def read_setup(inquiry: Inquiry) -> Setup:
    environment, libraries = inquiry.environment, inquiry.report.failures_of(LibraryFailure)
    machine, package = read_platform(environment, inquiry.report), package_of(environment)
    majors = ("cuda", "cudnn", "tensorrt", "compute_capability", "l4t")
    facts = {name: machine[name] for name in ("os", "arch", "python", "glibc")}
    facts |= {name: leading(environment.text(name), 1) for name in majors}
    return Setup(
        package=package if package in PACKAGES else None,
        uses_wheels=may_use_wheels(environment),
        numpy=leading(environment.text("numpy"), 3),
        jetson=environment.text("device") == "jetson",
        missing_library=next(iter(missing_libraries(libraries)), None),
        **facts,
    )


def read_platform(environment: Environment, report: ParsedReport) -> dict[str, Any]:
    """The machine as the diagnosis sees it, less whatever is doubtful."""
    machine, stated = read_machine(report, environment), environment.get("arch")
    # The form's "X86" is often picked for x86-64.
    vague = stated and stated.value == "x86" and not _REALLY_32_BIT.search(stated.evidence)
    python = leading(machine.python, 2) or ""
    is_free_threaded = report.circumstances.installing.python_is_free_threaded
    return {
        "os": machine.os,
        "arch": None if vague and machine.arch == "x86" else machine.arch,
        "python": python if "." in python and not is_free_threaded else None,
        "glibc": leading(machine.glibc, 2),
        "musl": machine.musl,
        "macos": leading(machine.macos, 2),
    }


def missing_libraries(failures: Iterable[LibraryFailure]) -> list[str]:
    """NVIDIA's files that a loader did not find. TensorRT's come last, as it needs CUDA's."""
    found = (
        _NVIDIA_FILE.match(each.library or "") for each in failures if each.reason == "missing"
    )
    names = [each.group() for each in found if each]
    return sorted(names, key=lambda name: "nvinfer" in name or "nvonnx" in name)


def shows_gpu_error(inquiry: Inquiry) -> bool:
    """Whether a tool, and not only the reporter, says that a GPU provider failed."""
    report = inquiry.report
    libraries = report.failures_of(LibraryFailure)
    files = " ".join(each.library or "" for each in libraries if each.reason == "dependency")
    providers = {
        e.provider for e in report.failures_of(ProviderFailure) if e.reason == "not-loaded"
    }
    return bool(
        missing_libraries(libraries)
        or _GPU_PROVIDER_FILE.search(files)
        or providers & {"CUDA", "Tensorrt"}
        or report.circumstances.gpu.lacks_kernels
    )


def is_about_a_published_package(inquiry: Inquiry) -> bool:
    if inquiry.environment.text("install") == "source" or inquiry.report.build_command:
        return False
    # An error line in these is seldom the subject, unless the diagnosis took it to be.
    return bool(inquiry.findings) or inquiry.report.kind not in (
        "feature",
        "documentation",
        "performance",
    )


def may_use_wheels(environment: Environment) -> bool:
    by_pip = environment.text("installer") in (None, "pip", "uv", "poetry")
    return by_pip and environment.text("binding") in (None, "python")


def package_of(environment: Environment) -> str:
    """The issue forms ask for the provider, and not for the package. Empty if unknown."""
    if stated := environment.text("package"):
        return normal_name(stated)
    providers = set(environment.listed("providers"))
    if environment.text("install") != "package" or providers - {"CUDA", "TensorRT"}:
        return ""
    return GPU_PACKAGE if providers else CPU_PACKAGE


def release_name(inquiry: Inquiry) -> str | None:
    """With a nightly build's suffix, which the environment's normal form leaves out."""
    version = parse_version(inquiry.environment.text("ort_version"))
    if version is None or len(version.release) < 2:
        return None
    nightlies = map(Version, inquiry.report.circumstances.installing.nightlies)
    return str(
        next((each for each in nightlies if each.base_version == version.public), version.public)
    )


def leading(text: str | None, count: int) -> str | None:
    version = parse_version(text)
    return ".".join(map(str, version.release[:count])) if version else None


def pin(version: str | None) -> str:
    if not version:
        return ""
    return f"=={version}" if version.count(".") == 2 else f"=={version}.*"


def spoken(normal_form: str | None) -> str:
    return _SPOKEN.get(normal_form or "", normal_form or "")
