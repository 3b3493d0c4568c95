import pytest

from bot.catalogue import load_catalogue
from bot.checks import plan_checks
from bot.checks.inquiry import Inquiry
from bot.checks.running import run_job
from bot.checks.wheel_needs import WHEEL_NEEDS
from bot.checks.wheel_runs import WHEEL_RUNS
from bot.diagnosis.engine import diagnose
from bot.report.parsing import read_report
from bot.tools.context import Context
from tests.support.corpus import CORPUS, load_cases
from tests.support.package_index import serve_index
from tests.support.wheel_reports import (
    IR_10,
    NUMPY_2,
    OPSET_21,
    SIGILL,
    diagnosed,
    jobs,
    missing,
)

CPU, GPU = "onnxruntime==1.16.3", "onnxruntime-gpu==1.18.1"
DLL_LOAD = "ImportError: DLL load failed while importing onnxruntime_pybind11_state"


@pytest.mark.parametrize(
    ("report", "expected"),
    [
        ((CPU, NUMPY_2), {"failures": ["numpy-2-abi"], "numpy": "==2.1.3", "version": "1.16.3"}),
        ((CPU, "AttributeError: _ARRAY_API not found"), {"fault": "proof", "numpy": ""}),
        ((GPU, IR_10), {"package": "onnxruntime", "given": {"needed": "10"}, "provider": "CPU"}),
        (("onnxruntime", IR_10), {"version": "1.17.3", "version_assumed": True}),
        ((CPU, OPSET_21), {"given": {"needed": "21"}}),
        ((GPU, missing("libnvinfer.so.10")), {"provider": "Tensorrt"}),
        ((CPU, DLL_LOAD, "Windows 11"), {"fault": "import"}),
    ],
)
def test_the_error_line_sets_up_the_run(report, expected):
    (job,) = jobs(WHEEL_RUNS, *report)
    assert expected.items() <= job.parameters.items()


@pytest.mark.parametrize(
    ("report", "runner", "needs"),
    [
        ((CPU, NUMPY_2, "Ubuntu 22.04 aarch64"), "cpu", ()),
        (("onnxruntime==1.21.0", SIGILL, "Debian 12 aarch64"), "cpu", ("runs-aarch64",)),
        ((GPU, missing("libcudnn.so.8")), "gpu", ("runs-x86_64",)),
        (
            (GPU, missing("libcudnn.so.8"), "Jetson TX2, JetPack 4.3"),
            "jetson",
            ("l4t-32", "runs-aarch64"),
        ),
    ],
)
def test_a_job_names_the_runner_that_its_fault_needs(report, runner, needs):
    (job,) = jobs(WHEEL_RUNS, *report)
    assert (job.runner, job.needs) == (runner, (*needs, "sandbox"))


def test_a_signature_that_was_ruled_out_is_still_tried():
    report = ("onnxruntime==1.23.0", SIGILL, "Debian 12 aarch64")
    assert not diagnosed(*report).findings
    assert jobs(WHEEL_RUNS, *report)


@pytest.mark.parametrize(
    "report",
    [
        (CPU, "The outputs differ from PyTorch's."),
        (CPU, "Training ends with: Illegal instruction"),
        (CPU, f"./build.sh --config Release --build_wheel\n{NUMPY_2}"),
        ("onnxruntime", DLL_LOAD),
        (CPU, NUMPY_2, "Jetson Orin, JetPack 6.1, onnxruntime-gpu"),
        (GPU, "Failed to create CUDAExecutionProvider", "Windows 11, CUDA 12.2"),
        (CPU, OPSET_21.replace("ai.onnx", "com.example")),
    ],
)
def test_nothing_is_planned_that_a_run_could_not_show(report):
    assert not jobs(WHEEL_RUNS, *report)


def test_no_report_that_needs_silence_starts_a_download():
    catalogue = load_catalogue()
    silent = [case for case in load_cases(CORPUS / "seed").values() if case["kind"] == "silent"]
    assert silent
    for case in silent:
        diagnosis = diagnose(read_report(case["title"], case["body"]), catalogue)
        assert not plan_checks(Inquiry.of(diagnosis, catalogue), [WHEEL_NEEDS, WHEEL_RUNS]), case[
            "title"
        ]


@pytest.mark.parametrize(
    "change",
    [
        {"package": "requests"},
        {"package": "../onnxruntime"},
        {"version": "1.16.3 --index-url=x"},
        {"numpy": "==2.1.3\n-r other.txt"},
        {"numpy": " @ file:///x.whl"},
        {"provider": "CPU; id"},
        {"ir_version": -1},
        {"reported": {"missing_library": "`libcudnn.so.8"}},
        {"script": "x.py"},
    ],
    ids=str,
)
def test_values_outside_the_allow_lists_start_nothing(change):
    (job,) = jobs(WHEEL_RUNS, CPU, NUMPY_2)
    forged = job.model_copy(update={"parameters": job.parameters | change})
    with serve_index() as index:
        result = run_job(forged, Context(None, index_url=index.url))
    assert (result.summary, index.requests) == ("This runner refused the job's parameters.", [])


@pytest.mark.parametrize(
    ("report", "reason"),
    [
        ((CPU, NUMPY_2), "has no sandbox"),
        ((GPU, "Failed to create CUDAExecutionProvider"), "needs an NVIDIA GPU"),
        ((GPU, missing("libcudnn.so.8"), "Jetson TX2, JetPack 4.3"), "Jetson with L4T 32"),
    ],
)
def test_a_runner_that_cannot_try_says_so_before_it_downloads(report, reason, monkeypatch):
    monkeypatch.setenv("PATH", "")
    (job,) = jobs(WHEEL_RUNS, *report)
    with serve_index() as index:
        result = run_job(job, Context(load_catalogue(), index_url=index.url))
    assert (result.verdict, index.requests) == ("could-not-run", [])
    assert reason in result.summary


def test_a_cause_with_one_architecture_runs_on_it_where_the_report_states_none():
    error = "With cores offline:\nstl_vector.h:1130: Assertion '__n < this->size()' failed."
    (job,) = jobs(WHEEL_RUNS, "onnxruntime==1.21.0", error, "Ubuntu 22.04")
    assert job.parameters["reported"].get("arch") is None
    assert "runs-aarch64" in job.needs
    assert not jobs(WHEEL_RUNS, "onnxruntime==1.21.0", error, "Ubuntu 22.04 x86_64")
    assert not jobs(WHEEL_RUNS, "onnxruntime==1.28.0", error, "Ubuntu 22.04")
