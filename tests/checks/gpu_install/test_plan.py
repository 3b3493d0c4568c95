"""Which reports get a job on a GPU or a Jetson, with which wheels, and on which runner."""

from dataclasses import replace

import pytest

from bot.catalogue import load_catalogue
from bot.checks import plan_checks, preferred_kind
from bot.checks.gpu_install import GPU_INSTALL
from bot.checks.inquiry import Inquiry
from bot.checks.running import run_job
from bot.checks.wheel_runs import WHEEL_RUNS
from bot.runner.this_machine import offer_of
from bot.tools.context import Context
from bot.tools.machine import Machine, lacking
from tests.support.corpus import diagnosis_of, load_cases
from tests.support.package_index import serve_index
from tests.support.wheel_reports import NO_CUDA, NO_KERNEL, NUMPY_2, SIGILL, UBUNTU, jobs, missing

ORIN = "Jetson Orin Nano, JetPack 6.2"
CUDA_11 = ("onnxruntime-gpu==1.20.1", missing("libcublasLt.so.12"), f"{UBUNTU}, CUDA 11.8")


@pytest.mark.parametrize(
    ("report", "theirs", "advised", "needs"),
    [
        (
            ("onnxruntime==1.20.1", NO_CUDA, ORIN),
            {"package": "onnxruntime", "version": "1.20.1"},
            {"source": "jetpack-6", "version": None, "numpy": "<2"},
            "cuda-12 cudnn-9 l4t-36 runs-aarch64",
        ),
        (
            ("onnxruntime-gpu==1.17.0", missing("libcudnn.so.8"), ORIN),
            {"source": "jetpack-6-0"},
            {"source": "jetpack-6"},
            "cuda-12 cudnn-9 l4t-36 runs-aarch64",
        ),
        (
            (
                "onnxruntime-gpu",
                "No matching distribution found for onnxruntime-gpu",
                "JetPack 6.0",
            ),
            None,
            {"source": "jetpack-6-0", "version": "1.17.0"},
            "cuda-12 cudnn-8 l4t-36 runs-aarch64",
        ),
        (
            ("onnxruntime-gpu", NUMPY_2, ORIN),
            {"source": "jetpack-6", "numpy": ">=2"},
            {"source": "jetpack-6", "numpy": "<2"},
            "cuda-12 cudnn-9 l4t-36 runs-aarch64",
        ),
        (
            ("onnxruntime-gpu", SIGILL, "Jetson Nano, JetPack 4.6"),
            {"numpy": "==1.19.5"},
            {"source": "jetpack-4", "numpy": "==1.19.4"},
            "cuda-10 cudnn-8 l4t-32 runs-aarch64",
        ),
        (
            CUDA_11,
            {"version": "1.20.1", "cuda": "11", "cudnn": "8"},
            {"version": "1.18.1", "cuda": "11", "cudnn": "8", "numpy": "<2", "source": None},
            "drives-cuda-11 runs-x86_64",
        ),
        (
            ("onnxruntime-gpu==1.20.1", missing("libcudnn.so.9"), f"{UBUNTU}, CUDA 12.1, cuDNN 8"),
            {"cuda": "12", "cudnn": "8"},
            {"version": "1.18.0", "source": "onnxruntime-cuda-12", "cudnn": "8"},
            "drives-cuda-12 runs-x86_64",
        ),
        (
            ("onnxruntime-gpu==1.22.0", missing("libcudnn.so.9")),
            {"cuda": None},
            {"version": "1.22.0", "brings_libraries": True},
            "drives-cuda-12 runs-x86_64",
        ),
        (
            ("onnxruntime-gpu==1.23.0", NO_KERNEL, f"{UBUNTU}, RTX 5090"),
            {"cuda": "12"},
            {"cuda": "12"},
            "drives-cuda-12 runs-x86_64 sm-120",
        ),
        (
            ("onnxruntime-gpu==1.18.1", missing("libnvinfer.so.10"), f"{UBUNTU}, TensorRT 8.6"),
            {"version": "1.18.1"},
            {"cuda": "11"},
            "drives-cuda-11 runs-x86_64 tensorrt-8",
        ),
    ],
)
def test_the_job_has_their_wheel_and_the_one_in_the_comment(report, theirs, advised, needs):
    (job,) = jobs(GPU_INSTALL, *report)
    assert advised.items() <= job.parameters["advised"].items()
    assert (theirs is None) == (job.parameters["theirs"] is None)
    assert (theirs or {}).items() <= (job.parameters["theirs"] or {}).items()
    assert set(job.needs) == {*needs.split(), "sandbox"}
    assert job.runner == ("jetson" if "l4t" in needs else "gpu")
    assert not jobs(WHEEL_RUNS, *report)  # One machine's time is spent once.


@pytest.mark.parametrize(
    "report",
    [
        ("onnxruntime==1.20.1", NO_CUDA, "Windows 11, CUDA 12.4"),
        ("onnxruntime==1.16.3", NUMPY_2),
        ("onnxruntime==1.16.3", NUMPY_2, ORIN),
        ("onnxruntime", NO_CUDA, "Jetson TX2, JetPack 4.3"),
        ("onnxruntime", NO_CUDA, f"{ORIN} with CUDA 12.9"),
    ],
)
def test_no_job_where_no_runner_has_the_stack_or_no_gpu_wheel_is_advised(report):
    assert not jobs(GPU_INSTALL, *report)


@pytest.mark.parametrize(
    ("driver", "gpu", "majors"),
    [("580.65", "89", "11 12 13"), ("535.1", "89", "11 12"), ("580.65", "120", "12 13"),
     ("580.65", "61", "11 12"), ("440.1", "75", "")],
)  # fmt: skip
def test_one_gpu_serves_each_cuda_that_its_driver_and_its_chip_allow(driver, gpu, majors):
    machine = Machine(gpu="A GPU", driver=driver, compute_capability=gpu, cuda="13")
    abilities = offer_of(Context(load_catalogue(), machine=machine)).abilities
    served = [n for n in ("11", "12", "13") if not lacking([f"drives-cuda-{n}"], abilities)]
    assert served == majors.split()


@pytest.mark.parametrize(
    "change",
    [
        {"source": "https://example.com/simple"},
        {"package": "requests"},
        {"numpy": "<2\n-r other.txt"},
        {"cuda": "12 --index-url=x"},
    ],
    ids=str,
)
def test_values_outside_the_allow_lists_start_nothing(change):
    (job,) = jobs(GPU_INSTALL, *CUDA_11)
    parameters = job.parameters | {"advised": job.parameters["advised"] | change}
    result = run_job(job.model_copy(update={"parameters": parameters}), Context(None))
    assert result.summary == "This runner refused the job's parameters."


JETPACK_6_0 = Machine(arch="aarch64", l4t="36.3.0", cuda="12", cudnn="8")


@pytest.mark.parametrize(
    ("machine", "place", "reason"),
    [
        (Machine(), ORIN, "It needs a Jetson with L4T 36."),
        (Machine(), UBUNTU, "It needs an NVIDIA GPU"),
        (JETPACK_6_0, ORIN, "it lacks `cudnn-9`"),
        (Machine(gpu="T4", driver="535.1"), f"{UBUNTU}, CUDA 13.0", "it lacks `drives-cuda-13`"),
    ],
)
def test_a_runner_with_another_stack_says_so_before_it_downloads(machine, place, reason):
    (job,) = jobs(GPU_INSTALL, "onnxruntime==1.20.1", NO_CUDA, place)
    with serve_index() as index:
        context = Context(load_catalogue(), index_url=index.url)
        result = run_job(job, replace(context, machine=machine))
    assert (result.verdict, index.requests) == ("could-not-run", [])
    assert reason in result.summary


@pytest.mark.slow
def test_half_of_the_jetson_reports_with_a_known_cause_get_a_job_for_a_jetson():
    """A replayed build is kept for a Jetson, and cross-compiled where there is none."""
    served = []
    for case in load_cases().values():
        if case["kind"] == "known" and "platform:jetson" in case["expect"]["labels_needed"]:
            inquiry = Inquiry.of(diagnosis_of(case["title"], case["body"]), load_catalogue())
            kinds = {preferred_kind(job) or job.runner for job in plan_checks(inquiry)}
            served.append("jetson" in kinds)
    assert len(served) > 40
    assert sum(served) >= len(served) / 2
