import subprocess
from dataclasses import replace

import pytest

from bot.catalogue import load_catalogue
from bot.checks.registry import all_checks
from bot.runner.self_test import samples, self_test
from bot.tools.context import Context
from bot.tools.machine import Machine
from tests.support.package_index import serve_index
from tests.support.service import COMMAND


@pytest.fixture
def context(dead_address, tmp_path):
    return Context(load_catalogue(), index_url=dead_address, cache_dir=tmp_path)


def on_cuda(context, machine, **changes):
    jobs = {name: job for name, job, _ in samples(replace(context, machine=machine, **changes))}
    return jobs["wheel-runs on CUDA"]


def test_every_check_has_a_sample(context):
    assert {job.check for _, job, _ in samples(context)} == {check.name for check in all_checks()}


def test_a_gpu_is_tried_with_a_release_for_its_cuda(context):
    job = on_cuda(context, Machine(gpu="T4", cuda="11", cudnn="8"))
    build = context.catalogue.tables.releases.gpu_build(
        job.parameters["version"], "linux", "x86_64"
    )
    assert (job.runner, build.cuda) == ("gpu", 11)


def test_a_jetson_is_tried_with_a_release_of_its_own_index(context):
    with serve_index() as index:
        index.add("onnxruntime_gpu-1.23.0-cp310-cp310-linux_aarch64.whl")
        job = on_cuda(context, Machine(arch="aarch64", l4t="36.4"), extra_index_urls=(index.url,))
    assert (job.runner, job.parameters["version"]) == ("jetson", "1.23.0")


def test_jetpack_4_configures_a_release_that_its_gcc_can_build(context):
    nano = replace(context, machine=Machine(arch="aarch64", l4t="32.7.1"))
    (job,) = (job for name, job, _ in samples(nano) if name == "source-build")
    assert job.parameters["ref"]["version"] == "1.12.1"


def test_what_is_broken_fails_and_what_is_absent_is_skipped(context, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    outcomes = {step.name: step.outcome for step in self_test(context)}
    assert (outcomes["sandbox"], outcomes["wheel-resolves"]) == ("failed", "failed")
    assert (outcomes["wheel-runs"], outcomes["source-build"]) == ("skipped", "skipped")


@pytest.mark.outside
def test_this_machine_passes(monkeypatch, tmp_path):
    monkeypatch.setenv("ORT_TRIAGE_DATA_DIR", str(tmp_path))
    run = subprocess.run(
        [COMMAND, "runner", "--self-test"], cwd=tmp_path, capture_output=True, text=True
    )
    assert run.returncode == 0, run.stdout + run.stderr
    assert "ok       wheel-runs" in run.stdout
    assert "the report" not in run.stdout.lower()
