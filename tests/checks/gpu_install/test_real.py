"""Real installs, the real sandbox and the real loader. Only the device's answers are scripted."""

import io
import shutil
import subprocess
import sys
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest

from bot.catalogue import load_catalogue
from bot.checks.gpu_install import GPU_INSTALL
from bot.checks.running import run_job
from bot.diagnosis.rules.install_commands import proof
from bot.diagnosis.tables.wheel_sources import WheelSources
from bot.tools.context import Context
from bot.tools.interpreters import Interpreter, find_interpreters
from bot.tools.machine_detection import detect_machine
from bot.tools.pypi.cuda_packages import only_these_libraries, requirements
from bot.tools.pypi.layers import resolved
from bot.tools.pypi.release_environment import Release, RunnableReleases
from bot.tools.sandbox import nvidia, why_no_sandbox
from tests.support.package_index import serve_index
from tests.support.wheel_reports import NO_CUDA, jobs

pytestmark = [pytest.mark.outside, pytest.mark.skipif(bool(why_no_sandbox()), reason="no sandbox")]

# Stands in for a wheel on a board: it says that whichever provider was asked for ran the model.
ON_A_DEVICE = """
import json, numpy
__version__ = "1.23.0"
def get_available_providers(): return ["TensorrtExecutionProvider", "CUDAExecutionProvider"]
class SessionOptions: pass
class InferenceSession:
    def __init__(self, model, options, providers): self.provider = providers[0]
    def run(self, *_):
        return [numpy.array([37, 40, 45, 52] if "CUDA" in self.provider else [8, 12, 18, 26])]
    def end_profiling(self):
        with open("/tmp/profile", "w") as file:
            json.dump([{"args": {"provider": self.provider}}], file)
        return file.name
"""


def gpu_wheel(version, tag):
    info, content = f"onnxruntime_gpu-{version}.dist-info", io.BytesIO()
    metadata = f"Metadata-Version: 2.1\nName: onnxruntime-gpu\nVersion: {version}\n"
    with zipfile.ZipFile(content, "w") as archive:
        archive.writestr("onnxruntime/__init__.py", ON_A_DEVICE)
        archive.writestr(f"{info}/METADATA", f"{metadata}Requires-Dist: numpy>=1.16.6\n")
        archive.writestr(f"{info}/WHEEL", f"Wheel-Version: 1.0\nTag: {tag}\n")
        archive.writestr(f"{info}/RECORD", "")
    return f"onnxruntime_gpu-{version}-{tag}.whl", content.getvalue()


@pytest.fixture(scope="module")
def context(tmp_path_factory):
    return Context(
        load_catalogue(), machine=detect_machine(), cache_dir=tmp_path_factory.mktemp("cache")
    )


def with_sources(context, **changes):
    """Every published address is replaced, so that nothing but loopback can be asked."""
    tables = context.catalogue.tables
    rows = [replace(row, **changes) for row in tables.wheel_sources.rows]
    tables = replace(tables, wheel_sources=WheelSources(lambda: rows))
    return replace(context, catalogue=replace(context.catalogue, tables=tables))


@pytest.mark.parametrize("published_as", ["index", "file", "the runner's own index"])
def test_a_board_installs_their_package_and_then_the_advised_wheel(context, published_as):
    (job,) = jobs(GPU_INSTALL, "onnxruntime==1.22.0", NO_CUDA, "Jetson Orin Nano, JetPack 6.2")
    here = {"arch": context.machine.arch, "python": None}
    job.parameters["reported"] |= here
    is_whole = published_as == "index"  # The real CPU package takes a while.
    job.parameters.update({} if is_whole else {"theirs": None})
    board = replace(context.machine, l4t="36.4.3", cuda="12", cudnn="9", gpu="Orin Nano")
    name, content = gpu_wheel("1.23.0", "py3-none-any")
    with serve_index() as index, serve_index() as empty:
        index.add(name, content)
        address = index.url.replace("/simple", f"/files/{name}")
        changes = {
            "index": index.url if published_as == "index" else empty.url,
            "file": "",
            "url": "",
        }
        changes |= {"index": "", "file": name, "url": address} if published_as == "file" else {}
        extra = (index.url,) if published_as.startswith("the") else ()
        on_board = replace(with_sources(context, **changes), machine=board, extra_index_urls=extra)
        result = run_job(job, on_board)
    assert result.verdict == ("reproduced" if is_whole else "passed"), result
    assert result.fix_verified == ("not in available provider names" in result.output) == is_whole
    assert "1.23.0 (NumPy 1.26.4), the model ran on `CUDAExecutionProvider`" in result.summary
    assert "`TensorrtExecutionProvider` too" in result.summary
    assert ("runner's extra index" if extra else "run by the community") in result.summary
    assert ("no hash" in result.summary) == (published_as == "file")


@pytest.mark.parametrize(("tag", "numpy"), [("cp310-cp310", "1.26.4"), ("cp36-cp36m", "1.19.4")])
def test_a_jetsons_wheel_gets_a_numpy_that_it_loads(context, tmp_path, tag, numpy):
    minor = tag.partition("-")[0].removeprefix("cp3")
    python = Interpreter(tmp_path / f"bin/python3.{minor}", "aarch64", emulator=Path("qemu"))
    with serve_index() as index:
        index.add(*gpu_wheel("1.23.0", f"{tag}-linux_aarch64"))
        source = replace(context.catalogue.tables.wheel_sources.named("jetpack-6"), index=index.url)
        releases = RunnableReleases("onnxruntime-gpu", context, source=source)
        with releases.environment(Release(releases.published.files[0], python)) as environment:
            assert environment.version_of("numpy") == numpy


@pytest.mark.parametrize(("cuda", "cudnn"), [("11", "8"), ("12", "8"), ("12", "9"), ("13", "9")])
def test_nvidia_publishes_each_stack(context, cuda, cudnn):
    pins = resolved(requirements(cuda, cudnn, "89"), find_interpreters()[0], context)
    majors = {
        name: version.partition(".")[0] for name, _, version in (p.partition("==") for p in pins)
    }
    assert majors[f"nvidia-cudnn-cu{cuda}"] == cudnn
    assert {major for name, major in majors.items() if "cublas" in name} == {cuda}


def test_the_runners_own_cuda_is_hidden_and_the_pasted_line_runs(context, tmp_path, monkeypatch):
    own = tmp_path / "cuda"
    own.mkdir()
    any_library = next(each for each in nvidia.loader_libraries() if each.name == "libz.so.1")
    shutil.copy(any_library, own / "libcublas.so.13")
    monkeypatch.setenv("LD_LIBRARY_PATH", str(own))
    (script := tmp_path / "load.py").write_text("import ctypes; ctypes.CDLL('libcublas.so.13')")
    releases = RunnableReleases("onnxruntime", context)
    with releases.environment(releases.named("1.22.0")) as environment:
        assert environment.run(script, gpu=True).exit_code == 0
        with only_these_libraries(None, environment, context) as folders:
            output = environment.run(script, gpu=True, libraries=folders).output
        variables = {"PYTHONPATH": str(environment.site), "ORT_DISABLE_TELEMETRY": "1"}
        line = proof(sys.executable)
        printed = subprocess.check_output(line, shell=True, env=variables, text=True)
    assert "/hidden/libcublas.so.13: file too short" in output
    assert printed == "['CPUExecutionProvider']\n"
