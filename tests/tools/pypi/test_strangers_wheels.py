"""A Jetson's wheel is not ONNX Runtime's own: what it may ask for, and what a verdict says."""

import io
import sys
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest
from packaging.version import Version

from bot.catalogue import load_catalogue
from bot.checks.base import Job, Outcome, Parameters
from bot.checks.running import run_job
from bot.reply.results import Verdict
from bot.tools.context import Context, CouldNotRun
from bot.tools.interpreters import Interpreter
from bot.tools.machine import Machine
from bot.tools.pypi import kept_environment, release_environment
from bot.tools.pypi.index import WheelFile
from bot.tools.pypi.published import Published
from bot.tools.pypi.release_environment import Release, ReleaseEnvironment
from bot.tools.sandbox import Finished
from tests.support.package_index import serve_index

NAME = "onnxruntime_gpu-1.23.0-cp310-cp310-linux_aarch64.whl"
PYTHON = Interpreter(Path("/usr/bin/python3.10"), "aarch64")


@pytest.fixture
def board(tmp_path):
    return Context(load_catalogue(), machine=Machine(l4t="36.4.3"), cache_dir=tmp_path)


def published(board, row, **changes):
    source = replace(board.catalogue.tables.wheel_sources.named(row), **changes)
    return Published("onnxruntime-gpu", board, source)


@pytest.mark.parametrize(
    "needs", ["x @ file:///tmp/x.whl", "x\n @ git+http://127.0.0.1/x", "numpy"]
)
def test_a_wheel_cannot_send_the_installer_anywhere(board, tmp_path, needs):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        archive.writestr("a.dist-info/METADATA", f"Author-email: a@b.c\nRequires-Dist: {needs}\n")
    with serve_index() as index:
        index.add(NAME, content.getvalue())
        wheels = published(board, "jetpack-6", index=index.url)
        if needs == "numpy":
            wheels.download(wheels.files[0], tmp_path)
            assert "run by the community" in wheels.origin(wheels.files[0])
        else:
            with pytest.raises(CouldNotRun, match="from outside the index"):
                wheels.download(wheels.files[0], tmp_path)


def test_any_check_that_runs_it_says_where_it_came_from(board, monkeypatch, tmp_path):
    (own := tmp_path / "acme").mkdir()
    (own / "libnvinfer.so.8").touch()
    monkeypatch.setenv("LD_LIBRARY_PATH", str(own))
    said = Finished(1, f"{own}/libnvinfer.so.8: undefined symbol")
    monkeypatch.setattr(release_environment, "run_sandboxed", lambda *_, **__: said)
    zoo = published(board, "jetpack-6-0")
    release = Release(zoo.files[0], PYTHON, zoo.origin(zoo.files[0]))

    class Twice:
        name, parameters = "twice", Parameters

        def run(self, _, context):
            environment = ReleaseEnvironment(release, tmp_path / "site", context)
            runs = [environment.run(Path(sys.executable), gpu=True) for _ in range(2)]
            return Outcome(Verdict.PASSED, "It ran.", runs[0].output)

    result = run_job(Job(check="twice", runner="jetson", parameters={}), board, [Twice()])
    assert result.summary == (
        "It ran. The `onnxruntime-gpu` wheel came from the Jetson Zoo. "
        "The runner has no hash to check it by."
    )
    assert result.output == ".../libnvinfer.so.8: undefined symbol"


def test_a_model_or_a_script_gets_a_numpy_that_it_loads(board, monkeypatch):
    def install(_, *arguments, **__):
        raise CouldNotRun(" ".join(map(str, arguments)))

    monkeypatch.setattr(kept_environment, "install", install)
    release = Release(WheelFile(NAME, "", Version("1.23.0")), PYTHON)
    with pytest.raises(CouldNotRun, match=" numpy<2 "):
        kept_environment.kept_environment(None, release, kept_environment.Kit(), board)
