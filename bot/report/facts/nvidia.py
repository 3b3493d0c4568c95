"""GPUs, and NVIDIA's driver and libraries."""

from bot.report.environment import Fact
from bot.report.facts.clues import (
    COMMAND,
    DOTTED,
    GAP,
    NUMBER,
    TEXT,
    TITLE,
    Clue,
    Sources,
    first_fact,
    fullest_fact,
    majors,
)
from bot.report.facts.jetson import EVERYWHERE, GPU_FORM, is_jetson
from bot.report.facts.spec import FactSpec, Printer, Reader, a_version, version_lines
from bot.text.patterns import Pattern


def _packed(stated: str) -> str | None:
    """`126` is 12.6."""
    return majors(9, 19)(f"{stated[:-1]}.{stated[-1]}")


def _packed_cudnn(stated: str) -> str:
    """`cudnnGetVersion` gives 8907 for 8.9.7, and 91002 for 9.10.2."""
    return f"{stated[0]}.{int(stated[1:-2])}.{int(stated[-2:])}"


_CUDA, _CUDNN, _TENSORRT = majors(7, 19), majors(6, 14, parts=4), majors(5, 14, parts=4)
_CUDA_CLUES = [
    Clue(rf"CUDA compiler identification is NVIDIA {DOTTED}", _CUDA),
    Clue(rf"Cuda compil\w+ tools\W+(?:release |v\.?){DOTTED}", _CUDA),
    Clue(rf"\bcuda(?: ?tool ?kit)?{GAP}{DOTTED}", _CUDA, GPU_FORM),
    Clue(rf"^\W*v?{DOTTED}", _CUDA, ("cuda_cudnn", "listed cuda")),
    Clue(rf"cuda_version\W+{DOTTED}|cuda_home\W[^-]*?cuda[\\/-]v?{DOTTED}", _CUDA, COMMAND),
    Clue(rf"^FROM \S*nvidia/cuda:{DOTTED}", _CUDA),
    Clue(rf"(?:^|[^\w/+-])cuda(?: ?tool ?kit| runtime)?{GAP}{DOTTED}", _CUDA),
    Clue(rf"CUDA[\\/]+v{DOTTED}|CUDA_PATH_V(\d+_\d)|[/_]cuda[:-]{DOTTED}", _CUDA),
    Clue(rf"\bcuda(?:[-_]?toolkit)?{GAP}{DOTTED}|\bnvcc{GAP}{DOTTED}", _CUDA),
    Clue(rf"nvidia[-_]cuda[-_]runtime[-_]cu\d+{GAP}{DOTTED}", _CUDA),
    Clue(r"\b(?:on|have|has|using|installed) cuda ?(\d\d)\b", _CUDA),
    Clue(rf"(?:^|[^\w/+-])cuda{GAP}(\d\d)(?:\b[^.]|\.x|\.\s|\.?$)", _CUDA, EVERYWHERE),
    Clue(r"\blibcu(?:dart|blas|blasLt)\.so\.(\d\d) \(libc6|\bcublasLt64_(\d\d)\.dll\s*$", _CUDA),
]
_TENSORRT_CLUES = [
    Clue(rf"\bnvidia-tensorrt{GAP}{DOTTED}", _TENSORRT),
    Clue(rf"tensorrt[\\/]+v?{DOTTED}", _TENSORRT, COMMAND),
    Clue(rf"^\W*v?{DOTTED}", _TENSORRT, "listed tensorrt"),
    Clue(
        rf"(?:^|[^\w-])(?:tensor ?rt|trt)(?:[-_]cu\d\d|_VER)?{GAP}{DOTTED}",
        _TENSORRT,
        EVERYWHERE,
    ),
    Clue(
        rf"\b(?:tensorrt|trt){GAP}(\d\d?)(?:\.x|\b[^.])|\blibnvinfer\.so\.(\d+) \(libc6",
        _TENSORRT,
    ),
]
_CUDA_AS_PROVIDER = [Clue(rf"^\W*v?{DOTTED}", _CUDA, "provider_version")]
_CUDA_OF_A_TAG = [Clue(r"-cu(\d{3})-", _packed)]


def _is_about_a_machine(reader: Reader) -> bool:
    """An issue about the documents quotes their version tables."""
    return reader.report.kind != "documentation" or is_jetson(reader)


def _as_provider(name: str, sources: Sources) -> Fact | None:
    """A bare number answers "Execution Provider Library Version" for the provider chosen."""
    is_chosen = sources.searchable.get("provider", "").strip().lower() == name
    return first_fact(_CUDA_AS_PROVIDER, sources) if is_chosen else None


def _cuda(reader: Reader) -> Fact | None:
    sources = reader.sources
    stated = fullest_fact(_CUDA_CLUES, sources) or _as_provider("cuda", sources)
    return stated or (first_fact(_CUDA_OF_A_TAG, sources) if is_jetson(reader) else None)


def _tensorrt(reader: Reader) -> Fact | None:
    sources = reader.sources
    return fullest_fact(_TENSORRT_CLUES, sources) or _as_provider("tensorrt", sources)


_QUERY = "nvidia-smi --query-gpu=name,compute_cap,driver_version --format=csv"
_WINDOWS = ("os", "windows")
SPECS = (
    FactSpec(
        "gpu",
        "GPU",
        [
            Clue(
                r"\b((?:(?:quadro|tesla) )?(?:rtx|gtx) ?(?:pro |a)?\d{3,4}(?: ?(?:ti|super|ada))*"
                r"|titan (?:rtx|v|xp?)|(?:tesla|quadro|nvidia) [kmptval]\d{1,4}g?"
                r"|(?-i:[AHV]100|[AH]800|G?[HB]200|GB10|L40S?|A10G|T4|P100|K80))\b",
                lambda name: " ".join(name.split()),
                ("gpu", TITLE, TEXT),
            ),
            Clue(r"\b([2-5]0[5-9]0(?: ?ti)?)\b", lambda model: f"RTX {model}", "gpu"),
            Clue(r"\b(1[06][5-8]0(?: ?ti)?)\b", lambda model: f"GTX {model}", "gpu"),
        ],
        only_if=_is_about_a_machine,
        ask=Printer(_QUERY),
        outdates=("compute_capability",),
    ),
    FactSpec(
        "compute_capability",
        "Compute capability",
        # Only as `ort-triage env` prints it. Elsewhere the words often name a requirement.
        [Clue(r"^(?-i:Compute capability): (\d\d?\.\d)$", lambda stated: stated.replace(".", ""))],
        only_if=_is_about_a_machine,
        ask=Printer(_QUERY, answer=Pattern(r"^[^,\n]+,\x20*(\d{1,2}\.\d),\x20*\d{3}\.[\d.]+")),
        normal_form=a_version,
    ),
    FactSpec(
        "driver",
        "NVIDIA driver",
        [Clue(rf"\b(?:driver|nvidia-smi){GAP}(\d{{3}}(?:\.\d+){{0,2}})\b", majors(300, 999))],
        only_if=_is_about_a_machine,
        landmarks=(r"Driver Version: \d",),
        ask=Printer(_QUERY, answer=Pattern(r"^[^,\n]+,\x20*\d{1,2}\.\d,\x20*(\d{3}\.[\d.]*\d)")),
        normal_form=a_version,
        words=("driver", "nvidia-smi"),
    ),
    FactSpec(
        "cuda",
        "CUDA",
        read=_cuda,
        only_if=_is_about_a_machine,
        landmarks=(
            r"CUDA compiler identification is|Cuda compilation tools",
            *version_lines(r"cuda(?: ?toolkit)?"),
        ),
        ask=Printer(
            "nvcc --version; ldconfig -p | grep libcublasLt",
            {_WINDOWS: "where.exe cublasLt64_*.dll"},
            Pattern(r"cublasLt64_(\d\d)\.dll"),
        ),
        normal_form=a_version,
        is_worth_stating=True,
        words=("cuda", "nvcc", "cublas", "-cu"),
    ),
    FactSpec(
        "cudnn",
        "cuDNN",
        [
            # An archive's name has the CUDA version first.
            Clue(rf"\bcudnn-[\d.]+-(?:\w+-){{1,3}}v{DOTTED}", _CUDNN),
            Clue(rf"\bcudnn{GAP}{NUMBER}", _CUDNN, GPU_FORM),
            Clue(rf"^\W*(?:cuda\W*)?v?[\d.]+\x20?[/,]\x20?v?{NUMBER}", _CUDNN, "cuda_cudnn"),
            Clue(rf"^\W*v?{DOTTED}", _CUDNN, "listed cudnn"),
            Clue(rf"\b(?:lib)?cudnn(?:\d?(?:-dev|-cuda-\d\d)|[-_]cu\d\d)?{GAP}{DOTTED}", _CUDNN),
            Clue(rf"\bcudnn-(?:\w+-){{1,3}}v?{DOTTED}|cudnn[\\/]+v?{DOTTED}", _CUDNN),
            Clue(rf"\bcudnn(?:\.version\(\)\s*)?{GAP}([78]\d{{3}}|9\d{{4}})\b", _packed_cudnn),
            Clue(rf"\bcudnn{GAP}(\d)\b|\bCUDNN_MAJOR (\d+)|\blibcudnn\.so\.(\d+) \(libc6", _CUDNN),
        ],
        only_if=_is_about_a_machine,
        landmarks=version_lines("cudnn"),
        ask=Printer(
            "ldconfig -p | grep libcudnn.so",
            {_WINDOWS: "where.exe cudnn64_*.dll"},
            Pattern(r"cudnn64_(\d{1,2})\.dll"),
        ),
        normal_form=a_version,
        is_worth_stating=True,
        words=("cudnn",),
    ),
    FactSpec(
        "tensorrt",
        "TensorRT",
        read=_tensorrt,
        only_if=_is_about_a_machine,
        landmarks=version_lines("tensorrt"),
        ask=Printer(
            "ldconfig -p | grep libnvinfer.so",
            {_WINDOWS: "where.exe nvinfer*.dll"},
            Pattern(r"nvinfer_(\d\d)\.dll"),
        ),
        normal_form=a_version,
        short_names=("trt",),
        is_worth_stating=True,
        words=("tensorrt", "tensor rt", "trt", "nvinfer"),
    ),
)
