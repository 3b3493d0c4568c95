import pytest

from bot.catalogue import load_catalogue
from bot.checks.running import run_job
from bot.checks.wheel_needs import WHEEL_NEEDS
from bot.tools.context import Context
from tests.support.binaries import SASS, elf, fatbin, pe, wheel
from tests.support.package_index import serve_index
from tests.support.wheel_reports import NO_KERNEL, NUMPY_2, UBUNTU, jobs, missing

GPU = "onnxruntime-gpu==1.18.1"
LINUX_WHEEL = "onnxruntime_gpu-1.18.1-cp311-cp311-manylinux_2_28_x86_64.whl"
CUBLAS_11, CUDNN_8 = missing("libcublasLt.so.11"), missing("libcudnn.so.8")
DLL = 'Error loading "onnxruntime_providers_cuda.dll" which depends on "cudnn64_8.dll" which is missing.'  # noqa: E501


@pytest.fixture
def index():
    code = fatbin((SASS, 75, 0), (SASS, 80, 0))
    linux = elf(["libcublasLt.so.11", "libcudnn.so.8"], code)
    windows = pe(["cublasLt64_11.dll", "cudnn64_8.dll"], code)
    with serve_index() as index:
        index.add(LINUX_WHEEL, wheel({"onnxruntime/capi/libonnxruntime_providers_cuda.so": linux}))
        index.add(
            "onnxruntime_gpu-1.18.1-cp311-cp311-win_amd64.whl",
            wheel({"onnxruntime/capi/onnxruntime_providers_cuda.dll": windows}),
        )
        yield index


@pytest.fixture
def check(index, tmp_path):
    def check(error, machine, requirement=GPU):
        (job,) = jobs(WHEEL_NEEDS, requirement, error, machine)
        return run_job(job, Context(load_catalogue(), index_url=index.url, cache_dir=tmp_path))

    return check


@pytest.mark.parametrize(
    ("error", "machine", "verdict", "said"),
    [
        (CUBLAS_11, f"{UBUNTU}, CUDA 12.2", "reproduced", "CUDA 11, and the report has CUDA 12"),
        (CUDNN_8, f"{UBUNTU}, CUDA 11.8, cuDNN 9.1", "reproduced", "needs cuDNN 8, and"),
        (DLL, "Windows 11, CUDA 11.8, cuDNN 9.1", "reproduced", "needs cuDNN 8, and"),
        (
            NO_KERNEL,
            f"{UBUNTU}, RTX 5090",
            "reproduced",
            "`sm_75 sm_80`), and the report has `sm_120`",
        ),
        (NO_KERNEL, f"{UBUNTU}, RTX 3090", "passed", "`sm_86` will do"),
        (CUBLAS_11, f"{UBUNTU}, CUDA 11.8", "passed", "CUDA 11 will do"),
        (CUBLAS_11, "Python 3.11", "passed", "nothing to compare"),
        (CUBLAS_11, f"{UBUNTU}, CUDA 11.8, cuDNN 9.1", "could-not-run", "about `libcublasLt"),
        (NO_KERNEL, f"{UBUNTU}, CUDA 12.2", "could-not-run", "about something else"),
        (missing("libcublasLt.so.12"), f"{UBUNTU}, CUDA 12.2", "could-not-run", "another build"),
        (missing("libcudnn_ops.so.9"), f"{UBUNTU}, CUDA 12.2", "could-not-run", "another build"),
        (CUBLAS_11, "Ubuntu 22.04 aarch64", "could-not-run", "no wheel for aarch64 Linux"),
    ],
)
def test_verdicts(check, error, machine, verdict, said):
    result = check(error, machine)
    assert result.verdict == verdict
    assert said in result.summary
    assert bool(result.advice) <= (verdict == "reproduced")


def test_a_matching_major_speaks_against_a_mismatch_only(check):
    assert check(CUBLAS_11, f"{UBUNTU}, CUDA 11.8").contradicts == ("cuda-major-mismatch",)


def test_a_wheel_is_read_once_and_not_kept(check, index, tmp_path):
    first, second = check(CUBLAS_11, f"{UBUNTU}, CUDA 12.2"), check(CUDNN_8, UBUNTU)
    assert first.output == second.output
    assert "loads: libcublasLt.so.11 libcudnn.so.8" in first.output
    assert len(index.downloads) == 1
    assert not list(tmp_path.rglob("*.whl"))


def test_a_damaged_or_absent_wheel_is_no_verdict(check, index):
    assert "do not list" in check(CUBLAS_11, UBUNTU, "onnxruntime-gpu==1.17.0").summary
    index.contents[LINUX_WHEEL] = b"changed"
    assert "hash" in check(CUBLAS_11, UBUNTU).summary
    index.add(LINUX_WHEEL, b"not a zip file")
    assert "not a sound zip" in check(CUBLAS_11, UBUNTU).summary


@pytest.mark.parametrize(
    "report",
    [
        (GPU, NUMPY_2),
        ("onnxruntime-gpu", CUBLAS_11),
        ("onnxruntime==1.18.1", CUBLAS_11),
        (GPU, CUBLAS_11, "Jetson Orin Nano, JetPack 6.0"),
    ],
)
def test_it_is_not_planned_where_one_published_wheel_is_not_in_question(report):
    assert not jobs(WHEEL_NEEDS, *report)


@pytest.mark.outside
def test_a_real_wheels_glibc():
    error = "version `GLIBC_2.27' not found (required by onnxruntime_pybind11_state.so)"
    (job,) = jobs(WHEEL_NEEDS, "onnxruntime==1.17.1", error, "CentOS 7 x86_64")
    result = run_job(job, Context(load_catalogue()))
    assert result.verdict == "reproduced"
    assert "needs glibc 2.27, and the report has glibc 2.17" in result.summary
