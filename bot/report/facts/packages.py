"""Which of ONNX Runtime's packages is in use, and which are installed."""

from collections.abc import Callable

from bot.report.environment import Fact
from bot.report.facts.clues import COMMAND, TEXT, TITLE, AnyClue, Clue, FailureClue, first_fact
from bot.report.facts.spec import FactSpec, Printer, Reader
from bot.report.failures.kinds import InstallFailure, NpmFailure, NuGetFailure
from bot.text.patterns import Pattern

FLAVOURS = (
    "gpu|directml|openvino|qnn|rocm|migraphx|training(?:-cpu)?|cann|coreml|silicon|vitisai|webgpu"
)
WHEEL = rf"onnxruntime(?:[-_](?:{FLAVOURS}))?"
OTHER_PACKAGE = r"onnxruntime[-_](?:node|web|react-native|android(?:-qnn)?|mobile|objc|c)"
SEPARATE_WHEEL = r"onnxruntime[-_](?:genai(?:[-_](?:cuda|directml|rocm|qnn|winml))?|extensions)"
NUGET = r"Microsoft\.ML\.OnnxRuntime"
_NUGET_FLAVOURS = ("Gpu.Windows", "Gpu.Linux", "Gpu", "DirectML", "QNN", "Training", "Managed")
INSTALLER = r"(?:pip3?|uv pip|conda|mamba) install|(?:uv|poetry) add"
_INSTALL_LINE = Pattern(rf"(?:{INSTALLER}|Successfully installed)(?:\x20+[\w\"'<>=.,\[\]+:/-]+)+")
_WHEEL_WORD = Pattern(rf"[\x20\"']({WHEEL})(?:\[[\w,]*\])?(?:(?:==|-)(\d[\d.]*\d)\S*|\x20|[\"']|$)")
_LISTED = Pattern(
    rf"(?:^\W{{0,4}}|\x20\+\x20|\x20\x20|already satisfied:\x20)({WHEEL})"
    r"(?:(?:\x20*==\x20*|[\x20\t:|]+)(\d+\.[\d.]*\d)|\x20in\x20/)"
)
_IN_COLUMNS = Pattern(rf"\x20({WHEEL})(?:\x20\x20+|==)(\d+\.[\d.]*\d)")  # Its line breaks lost.
_NEIGHBOURS = Pattern(rf"\b({WHEEL})\x20+(\d+\.[\d.]*\d)\x20({WHEEL})\x20+(\d+\.[\d.]*\d)")


def _wheel_name(stated: str) -> str:
    return stated.lower().replace("_", "-")


def _nuget_name(stated: str) -> str:
    flavour = next((name for name in _NUGET_FLAVOURS if stated.lower().endswith(name.lower())), "")
    return f"Microsoft.ML.OnnxRuntime.{flavour}".rstrip(".")


def installed_packages(text: str) -> dict[str, str]:
    """ONNX Runtime's Python distributions that a listing or an install command shows."""
    found = [match.groups() for rows in (_LISTED, _IN_COLUMNS) for match in rows.finditer(text)]
    for pair in _NEIGHBOURS.finditer(text):
        found += [pair.groups()[:2], pair.groups()[2:]]
    for line in _INSTALL_LINE.finditer(text):
        words = line.group().replace(" ", "  ")
        found += [match.groups() for match in _WHEEL_WORD.finditer(words)]
    packages: dict[str, str] = {}
    for name, version in found:
        key = _wheel_name(str(name))
        packages[key] = packages.get(key) or version or ""
    return packages


def is_separate(package: str | None) -> bool:
    """Such as onnxruntime-genai, which has its own versions and needs. No table here holds it."""
    return package is not None and not _OWN.fullmatch(package)


def is_of_the_family(package: str | None) -> bool:
    return _FAMILY.fullmatch(package or "") is not None


def if_ours(value: str) -> Callable[[InstallFailure | NpmFailure], str | None]:
    return lambda failure: value if is_of_the_family(failure.package) else None


def _refused(failure: InstallFailure | NpmFailure | NuGetFailure) -> str | None:
    name = failure.package
    if name is None or not is_of_the_family(name) or name.lower().endswith((".managed", "-common")):
        return None  # The last two are only what the package in use depends on.
    if isinstance(failure, NuGetFailure):
        return name if is_separate(name) else _nuget_name(name)
    return name.lower()


_OWN = Pattern(rf"{WHEEL}|{OTHER_PACKAGE}|{NUGET}(?:\.(?:{'|'.join(_NUGET_FLAVOURS)}))?")
_FAMILY = Pattern(rf"onnxruntime(?:-[a-z0-9]{{1,20}}){{0,4}}|{NUGET}[a-z.]{{0,40}}")
_REFUSED: list[AnyClue] = [
    FailureClue(InstallFailure, _refused),
    FailureClue(NpmFailure, _refused),
    FailureClue(NuGetFailure, _refused),
]
_NAMED = [
    Clue(rf"({OTHER_PACKAGE})\b", _wheel_name, "package"),
    Clue(rf"({NUGET}\.(?:{'|'.join(_NUGET_FLAVOURS[:-1])}))\b", _nuget_name),
    Clue(rf"\b(onnxruntime[-_](?:{FLAVOURS}))\b", _wheel_name, ("ort_version", TITLE, TEXT)),
    Clue(rf"\b({OTHER_PACKAGE})(?:[^\w+-]|$)", _wheel_name),
    Clue(r"\bonnxruntime_binding\.node", "onnxruntime-node"),
    Clue(rf"({NUGET})\b", _nuget_name),
    Clue(
        rf"(?:{INSTALLER})(?:\x20+\S+){{0,6}}?\x20+[\"']?onnxruntime(?:[^\w-]|$)",
        "onnxruntime",
    ),
    Clue(r"\bonnxruntime(?:==|\x20{2,}|-)1\.\d+\.\d+(?:-cp3|\s|`|$)", "onnxruntime"),
]
_SEPARATE_SUBJECT = [
    Clue(rf"\b({SEPARATE_WHEEL})\b", _wheel_name, ("package", "ort_version", TITLE)),
    Clue(
        rf"(?:{INSTALLER})(?:\x20+\S+){{0,6}}?\x20+[\"']?(onnxruntime(?:[-_][a-z]{{1,20}}){{1,4}})"
        r"(?:[^\w-]|$)",
        _wheel_name,
    ),
    Clue(
        r"\b(?:import|from|importing) (onnxruntime_genai)\b|[/\\](onnxruntime_genai)[/\\]",
        _wheel_name,
    ),
    Clue(r"\bonnx ?runtime[\x20-]gen ?ai\b|\bort[\x20-]genai\b", "onnxruntime-genai", TITLE),
    Clue(rf"\b({NUGET}GenAI(?:\.(?:Cuda|DirectML|QNN|WinML))?)\b"),
]
# With these, another package is only installed beside ONNX Runtime.
_USED_ITSELF = [
    Clue(r"\b(?:import|from) onnxruntime\b[^-]|InferenceSession|onnxruntime[./\\]capi"),
    Clue(r"^\W*v?1\.\d", within="ort_version"),
    Clue(r"\bonnx ?runtime[\x20:=]+v?1\.\d"),
    Clue(r"\S", within=COMMAND),
]


def _package(reader: Reader) -> Fact | None:
    sources = reader.sources
    if package := first_fact([*_REFUSED, *_NAMED], sources):
        return package
    separate = first_fact(_SEPARATE_SUBJECT, sources)
    return separate if separate and not first_fact(_USED_ITSELF, sources) else None


_CORRECTED = Pattern(r"(?:microsoft\.ml\.)?onnxruntime(?:[.-][a-z0-9]{1,20}){0,3}")


def _normal_form(written: str) -> str:
    if written.isascii() and _CORRECTED.fullmatch(written):
        return written if written.lower().startswith("microsoft") else written.lower()
    raise ValueError("a name such as onnxruntime-gpu")


ASK_PACKAGES = Printer(
    "python -m pip list | grep -i onnxruntime",
    {
        ("binding", "csharp"): "dotnet list package --include-transitive",
        (
            "binding",
            "javascript",
        ): "npm ls onnxruntime-node onnxruntime-web onnxruntime-react-native",
        ("binding", "java"): "mvn dependency:tree -Dincludes=com.microsoft.onnxruntime",
        ("os", "windows"): "python -m pip list | findstr /i onnxruntime",
    },
)
SPECS = (
    FactSpec(
        "package",
        "Package",
        read=_package,
        ask=ASK_PACKAGES,
        normal_form=_normal_form,
    ),
)
