"""The toolchain that a report describes, in allow-listed values. No I/O."""

from typing import Annotated, Literal, Protocol, Self, get_args

from pydantic import BaseModel, ConfigDict, StringConstraints

from bot.diagnosis.tables.platforms import Platforms, numbers
from bot.diagnosis.tables.together import Tables
from bot.immutable import immutable
from bot.report.environment import Environment

Dotted = Annotated[str, StringConstraints(pattern=r"^[0-9]{1,9}(\.[0-9]{1,9}){0,3}$")]
Arch = Literal["x86_64", "aarch64", "x86", "arm", "riscv64", "ppc64le", "s390x", "loongarch64"]
Library = Literal["Eigen", "Abseil", "FlatBuffers", "Protobuf"]

# Installed with it by gRPC and by distributions. Its CMake files then load the machine's copy.
BUILT_ON: dict[Library, tuple[str, ...]] = {"Abseil": ("RE2",)}

USUAL_ARCH = "x86_64"  # People who build for any other say so.
_LAST_WITH_CUDNN_8 = (1, 18)


class Wish(BaseModel):
    """None is unknown. A version stands for any that begins with it."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    compiler: Literal["gcc", "clang"] = "gcc"
    compiler_version: Dotted | None = None
    compiler_is_stated: bool = True  # If not, it gives way to what the ref and nvcc accept.
    gcc_beside_clang: Dotted | None = None  # Clang takes its libstdc++, and nvcc calls it.
    uses_cuda: bool = False
    cuda: Dotted | None = None
    cudnn: Dotted | None = None
    uses_tensorrt: bool = False  # No channel has it, so it is the runner's own.
    tensorrt: Dotted | None = None
    cmake: Dotted | None = None
    python: Dotted | None = None
    glibc: Dotted | None = None
    uses_musl: bool = False
    arch: Arch | None = None
    is_jetson: bool = False
    bindings: bool = False  # The Python bindings are built.
    library: Library | None = None  # Installed where CMake finds it.
    library_version: Dotted | None = None
    library_replaces_pin: bool = False  # As packagers have it. Else it lies beside the pinned one.
    binutils: Dotted | None = None  # For the assembler alone. Without it, GCC's own.

    @property
    def gcc(self) -> str | None:
        return self.compiler_version if self.compiler == "gcc" else self.gcc_beside_clang

    def but(self, **changes: object) -> Self:
        return self.model_validate(self.model_dump() | changes)

    def with_clang(self) -> Self:
        """Of no known version, unless it has one already."""
        if self.compiler == "clang":
            return self
        clang = {"compiler": "clang", "compiler_version": None, "compiler_is_stated": False}
        return self.but(**clang, gcc_beside_clang=self.gcc)

    def with_gcc(self, version: str) -> Self:
        field = "compiler_version" if self.compiler == "gcc" else "gcc_beside_clang"
        return self.but(**{field: version})


class HasMinimums(Protocol):
    """The oldest tools that a ref accepts."""

    @property
    def cmake(self) -> str | None: ...
    @property
    def gcc(self) -> str | None: ...
    @property
    def python(self) -> str | None: ...
    @property
    def cuda(self) -> str | None: ...


@immutable
class Minimums:
    cmake: str | None = None
    gcc: str | None = None
    python: str | None = None
    cuda: str | None = None


def wish_of(
    environment: Environment, tables: Tables, uses_cuda: bool = False, bindings: bool = False
) -> Wish:
    def version(name: str) -> str | None:
        return ".".join(map(str, numbers(environment.text(name))[:4])) or None

    clang, stated_gcc = version("clang"), version("gcc")
    # A report that names both most often says which others it tried, or has an idle Clang.
    uses_clang = bool(clang) and not (stated_gcc and _gcc_ran(environment))
    gcc = stated_gcc or _default_gcc(environment, tables.platforms)
    arch = environment.text("arch")
    return Wish.model_validate(
        {
            "compiler": "clang" if uses_clang else "gcc",
            "compiler_version": clang if uses_clang else gcc,
            "compiler_is_stated": uses_clang or bool(stated_gcc),
            "gcc_beside_clang": gcc if uses_clang else None,
            "uses_cuda": uses_cuda,
            "cuda": version("cuda") if uses_cuda else None,
            "cudnn": version("cudnn") or _cudnn_of(version("ort_version")) if uses_cuda else None,
            "tensorrt": version("tensorrt") if uses_cuda else None,
            "cmake": version("cmake"),
            "python": version("python"),
            "glibc": version("glibc"),
            "uses_musl": environment.text("distribution") == "alpine",
            "arch": arch if arch in get_args(Arch) else None,
            "is_jetson": environment.text("device") == "jetson",
            "bindings": bindings,
        }
    )


def _gcc_ran(environment: Environment) -> bool:
    """Clang ran if CMake says so, or if the only sign of GCC is the folder of its headers."""
    gcc, clang = environment["gcc"].evidence, environment["clang"].evidence
    return "identification is" not in clang and "/usr/" not in gcc


def _default_gcc(environment: Environment, platforms: Platforms) -> str | None:
    distribution, release = environment.text("distribution"), environment.text("os_version")
    if gcc := platforms.gcc(distribution, release):
        return gcc
    series = platforms.series(environment.text("jetpack"))
    return series.gcc or platforms.gcc("ubuntu", series.ubuntu) if series else None


def _cudnn_of(release: str | None) -> str | None:
    """The major that the release's own packages were built with."""
    if not release:
        return None
    return "8" if numbers(release)[:2] <= _LAST_WITH_CUDNN_8 else "9"
