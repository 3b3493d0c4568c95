"""The commands that put one GPU wheel in place of whatever is installed, and show that it runs."""

from collections.abc import Iterable, Iterator

from bot.diagnosis.tables.releases import CPU_PACKAGE, GPU_PACKAGE
from bot.diagnosis.tables.wheel_sources import WheelSource
from bot.immutable import immutable
from bot.report.failures.kinds import ProviderFailure
from bot.report.parsed import ParsedReport

DEPENDENCIES = "coloredlogs flatbuffers {} packaging protobuf sympy"


@immutable
class GpuInstall:
    specifier: str = ""
    numpy: str = ""  # A specifier too.
    source: WheelSource | None = None  # None: the default index.
    python: str = "python"  # The program.

    def commands(self, rivals: Iterable[str] = (), *providers: str) -> str:
        shown = proof(self.python, providers or ("CUDA",))
        lines = [removal(self.python, rivals), *self._installing(), shown]
        return "\n".join(lines)

    def _installing(self) -> Iterator[str]:
        install, source = f"{self.python} -m pip install", self.source
        wheel = f'"{GPU_PACKAGE}{self.specifier}"' if self.specifier else GPU_PACKAGE
        numpy = f'"numpy{self.numpy}"' if self.numpy else ""
        if source is None:
            yield f"{install} {wheel} {numpy}".rstrip()
        elif source.file:
            # Ubuntu's own pip is too old to find the dependencies' wheels.
            yield f"{install} --upgrade pip"
            yield f"wget -O {source.file} {source.url}"
            yield f"{install} ./{source.file}"
            yield f"{install} {numpy}"  # Apart, so that the wheel's own minimum cannot refuse it.
        elif source.jetpacks:
            yield f"{install} {wheel} {numpy} --index-url {source.index}"
        else:
            yield f"{install} {DEPENDENCIES.format(numpy or 'numpy')}"
            yield f"{install} {wheel} {only_from(source)}"


def only_from(feed: WheelSource) -> str:
    """Asked for a newer pip, one of Microsoft's feeds asks for a login."""
    return f"--index-url {feed.index} --disable-pip-version-check"


def removal(python: str, rivals: Iterable[str] = ()) -> str:
    """The GPU package goes too, or pip would find it installed and keep the wrong build."""
    return f"{python} -m pip uninstall -y {' '.join(sorted({CPU_PACKAGE, GPU_PACKAGE, *rivals}))}"


def environment_of(python: str) -> str:
    """For a system whose pip installs only into one. It keeps the one that they are in."""
    make = f"{python} -m venv --system-site-packages ~/ort-env && . ~/ort-env/bin/activate"
    return f'if [ -z "$VIRTUAL_ENV$CONDA_PREFIX" ]; then {make}; fi'


def lacks_only_tensorrt(report: ParsedReport) -> bool:
    """Then a run on CUDA shows nothing."""
    failures = report.failures_of(ProviderFailure)
    return {each.provider for each in failures if each.reason == "not-in-package"} == {"Tensorrt"}


def proof(python: str, providers: Iterable[str] = ("CUDA",)) -> str:
    """It runs a model, since a provider that cannot load or has no kernels is still "available"."""
    return (
        f'{python} -c "import onnxruntime as o, onnxruntime.datasets as d; '
        f"s = o.InferenceSession(d.get_example('mul_1.onnx'), "
        f"providers={[f'{name}ExecutionProvider' for name in providers]}); "
        "s.run(None, {'X': [[1.0, 2.0]] * 3}); print(s.get_providers())\""
    )
