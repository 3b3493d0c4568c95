"""Published wheels, installed by uv and run in bubblewrap."""

import json
import sys
from dataclasses import replace

import pytest
from typer.testing import CliRunner

from bot.catalogue import load_catalogue
from bot.checks.gpu_install import GPU_INSTALL
from bot.checks.running import run_job
from bot.checks.wheel_needs import WHEEL_NEEDS
from bot.checks.wheel_runs import WHEEL_RUNS
from bot.cli.app import app
from bot.config.settings import Settings
from bot.tools.configured_context import context_for
from bot.tools.pypi.release_environment import RunnableReleases
from bot.tools.small_model import PROBE, generated_model, right_result
from tests.support.arm64 import unpack_arm64_python
from tests.support.binaries import wheel
from tests.support.package_index import serve_index
from tests.support.wheel_reports import IR_10, NUMPY_2, SIGILL, UBUNTU, jobs, missing

pytestmark = pytest.mark.outside


@pytest.fixture(scope="module")
def data_dir(tmp_path_factory):
    return tmp_path_factory.mktemp("data")


@pytest.fixture
def context(data_dir):
    return context_for(Settings(data_dir=data_dir, _env_file=None), load_catalogue())


@pytest.fixture
def diagnose(data_dir, tmp_path, monkeypatch):
    monkeypatch.setenv("ORT_TRIAGE_DATA_DIR", str(data_dir))

    def diagnose(version, error):
        report = tmp_path / "report.md"
        report.write_text(f"{UBUNTU}\n\npip install onnxruntime=={version}\n\n```\n{error}\n```")
        printed = CliRunner().invoke(app, ["diagnose", str(report), "--json", "--run-checks"])
        answer = json.loads(printed.stdout)
        (check,) = (each for each in answer["checks"] if each["name"] == "wheel-runs")
        return check, answer["comment"]

    return diagnose


def test_numpy_2_is_reproduced_fixed_and_bisected(diagnose, data_dir):
    check, comment = diagnose("1.16.3", NUMPY_2)
    assert check["verdict"] == "reproduced"
    assert "_ARRAY_API not found" in check["output"]
    assert (
        "**Reproduced** with 1.16.3 on a cpu runner. With `numpy<2` it passes (fix verified)."
        " 1.19.0 is the first release without the fault."
    ) in comment
    assert not any(
        folder in comment for folder in (str(data_dir), sys.base_prefix + "/lib", "/tmp/")
    )


def test_the_same_report_against_a_good_release_contradicts_the_diagnosis(diagnose):
    check, comment = diagnose("1.22.0", NUMPY_2)
    assert check["verdict"] == "not-reproduced"
    assert comment.startswith("> **A check contradicts the diagnosis below.** Not reproduced")


def test_an_ir_version_that_is_too_new(diagnose):
    check, _ = diagnose("1.16.3", IR_10)
    assert check["verdict"] == "reproduced"
    assert "it passes (fix verified). 1.18.0 is the first" in check["summary"]
    check, comment = diagnose("1.22.0", IR_10)
    assert check["verdict"] == "not-reproduced"
    assert "contradicts" not in comment  # The diagnosis already blames an older copy.


def test_a_gpu_wheel_without_cuda_is_not_a_pass(context):
    def run(check, library, stack):
        (job,) = jobs(check, "onnxruntime-gpu==1.16.3", missing(library), f"{UBUNTU}, {stack}")
        return run_job(job, context)

    same = run(GPU_INSTALL, "libcublasLt.so.11", "CUDA 12.2")
    assert same.verdict == "reproduced"
    assert "Ran on: CPUExecutionProvider" in same.output
    assert "verified" not in same.summary
    other = run(WHEEL_RUNS, "libcudnn.so.8", "CUDA 11.8, cuDNN 9.1")
    assert other.verdict == "could-not-run"
    assert "this runner lacks `libcublasLt.so.11`" in other.summary
    assert run(WHEEL_NEEDS, "libcudnn.so.8", "CUDA 11.8, cuDNN 9.1").verdict == "reproduced"


def test_an_aarch64_wheel_on_an_emulated_cortex_a57(context, tmp_path):
    context = replace(context, pythons=(unpack_arm64_python(tmp_path),))
    (job,) = jobs(WHEEL_RUNS, "onnxruntime==1.21.0", SIGILL, "Debian 12 aarch64, Python 3.11")
    result = run_job(job, context)
    assert result.verdict == "reproduced"
    assert "emulating a Cortex-A57. 1.21.1 is the first release without" in result.summary


def test_the_model_for_gpus_gives_the_expected_result(context, tmp_path):
    model = tmp_path / "model.onnx"
    model.write_bytes(generated_model(convolve=True))
    releases = RunnableReleases("onnxruntime", context)
    with releases.environment(releases.named("1.22.0")) as environment:
        output = environment.run(PROBE, model, readable=[model]).output
    assert right_result(convolve=True) in output
    assert not environment.site.exists()


def test_a_nightly_comes_from_an_extra_index_and_runs_in_the_sandbox(context, tmp_path):
    version = "1.99.0.dev20260101"
    name = f"onnxruntime-{version}"
    metadata = f"Metadata-Version: 2.1\nName: onnxruntime\nVersion: {version}"
    nightly = {
        "onnxruntime/__init__.py": f"open({str(tmp_path / 'escaped')!r}, 'w')",
        f"{name}.dist-info/METADATA": metadata,
        f"{name}.dist-info/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any",
        f"{name}.dist-info/RECORD": "",
    }
    (job,) = jobs(WHEEL_RUNS, f"onnxruntime=={version}", NUMPY_2)
    assert "do not list" in run_job(job, context).summary
    with serve_index() as index:
        index.add(f"{name}-py3-none-any.whl", wheel(nightly))
        result = run_job(job, replace(context, extra_index_urls=(index.url,)))
    assert result.verdict == "could-not-run"
    assert "FileNotFoundError" in result.output
    assert not (tmp_path / "escaped").exists()
