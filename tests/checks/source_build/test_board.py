from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from bot.checks.running import run_job
from bot.checks.source_build import SOURCE_BUILD
from bot.checks.source_build.board import savings
from bot.checks.source_build.toolchain import toolchain_for
from bot.diagnosis.tables.releases import BuildOption
from bot.runner.this_machine import offer_of
from bot.tools import programs
from bot.tools.machine import Machine
from bot.tools.ort_build.flags import BuildFlags
from bot.tools.ort_build.invocation import script_arguments
from bot.tools.ort_build.needs import Needs
from bot.tools.ort_build.shell import parallel_jobs
from bot.tools.toolchains.toolchain import Toolchain
from tests.support.small_build import needs_cmake, small_build
from tests.support.sources import context_with, jobs_for

ORIN = Machine(arch="aarch64", l4t="36.4.3", compute_capability="87")
OWN_GPU, NO_TESTS = {"CMAKE_CUDA_ARCHITECTURES": "87"}, {"onnxruntime_BUILD_UNIT_TESTS": "OFF"}
IN_THE_CORE = "/src/onnxruntime/core/graph/model.cc:7:21: error: 'x' was not declared in this scope"


def job_for(error, more="--use_cuda", board="Jetson Orin, L4T 36.4.3", version=None):
    body = f"{board}\n```\n./build.sh --config Release {more}\n{error}\n```"
    (job,) = jobs_for(SOURCE_BUILD, body, version)
    return job


def saved(job, machine=ORIN):
    request = SOURCE_BUILD.parameters(**job.parameters)
    return savings(request.needless, request.flags, machine).defines


@pytest.mark.parametrize(
    ("error", "defines"),
    [
        (IN_THE_CORE, OWN_GPU | NO_TESTS),
        (IN_THE_CORE.replace("core/graph", "test/framework"), OWN_GPU),
        ("[ RUN      ] Model.Loads\n[  FAILED  ] Model.Loads (3 ms)", OWN_GPU),
        ("a.cc:(.text+0x1): undefined reference to `f(int)'", OWN_GPU),
        ('/src/onnxruntime/core/a.cu(7): error: identifier "h" is undefined', NO_TESTS),
        ("nvcc fatal   : Unsupported gpu architecture 'compute_53'", NO_TESTS),
        ("CMake Error at CMakeLists.txt:1 (message):\n  No frob.", {}),
    ],
)
def test_a_board_leaves_out_only_what_the_failure_is_not_in(error, defines):
    assert saved(job_for(error)) == defines


def test_the_reporters_own_defines_win_and_other_machines_build_it_all():
    own = "--use_cuda --cmake_extra_defines CMAKE_CUDA_ARCHITECTURES=72"
    assert saved(job_for(IN_THE_CORE, own)) == NO_TESTS
    assert saved(job_for(IN_THE_CORE, "")) == NO_TESTS
    assert saved(job_for(IN_THE_CORE), Machine(gpu="T4", compute_capability="75")) == {}


@pytest.mark.parametrize(("gib", "jobs"), [(3.9, 1), (7.4, 1), (15.3, 2), (61.4, 10)])
def test_as_many_cuda_compilers_run_as_an_answer_advises(gib, jobs, monkeypatch):
    monkeypatch.setattr(psutil, "virtual_memory", lambda: SimpleNamespace(total=gib * 2**30))
    monkeypatch.setattr("os.cpu_count", lambda: 12)
    assert parallel_jobs(uses_cuda=True) == jobs


@pytest.mark.parametrize(("own", "threads"), [({}, ["1"]), ({"--nvcc_threads": "2"}, ["2"])])
def test_nvcc_has_one_thread_and_there_is_no_telemetry(own, threads):
    flags = BuildFlags(options={"--use_cuda": ""} | own)
    options = [BuildOption("--nvcc_threads", "1"), BuildOption("--no_telemetry")]
    words = script_arguments(flags, options, Toolchain((), {}, Path()), Path(), None)
    assert [words[n + 1] for n, word in enumerate(words) if word == "--nvcc_threads"] == threads
    assert "--no_telemetry" in words


def test_jetpack_4_takes_a_cuda_build_with_its_own_tools():
    tools = frozenset({"cmake", "g++", "git", "ninja", "nvcc", "sandbox"})
    nano = Machine(arch="aarch64", l4t="32.7.1", nvcc="10.2", tools=tools)
    offer = offer_of(context_with(machine=nano, source_repo="x"))
    assert offer.takes(job_for(IN_THE_CORE, board="Jetson Nano, L4T 32.7.1"))


@pytest.mark.outside
@needs_cmake
def test_a_pass_without_the_tests_says_so_and_denies_nothing(tmp_path):
    history, mirror = small_build(tmp_path)
    context = context_with(source_repo=str(history.path), dependency_mirror=str(mirror))
    board = replace(context, machine=replace(context.machine, l4t="36.4.3"))
    stated = f"Jetson Orin\nGCC version: {programs.gcc()[1]}.1"
    result = run_job(job_for(IN_THE_CORE, "", stated, "1.20.0"), board)
    assert result.verdict == "passed", result
    assert "added `onnxruntime_BUILD_UNIT_TESTS=OFF`" in result.summary


@pytest.mark.outside
def test_the_runners_own_compiler_gets_a_cmake_that_suits_the_release(
    toolchain_context, monkeypatch
):
    monkeypatch.setattr(SOURCE_BUILD.parameters, "needs_installed_cuda", True)
    request = SOURCE_BUILD.parameters(ref={})
    toolchain = toolchain_for(request, Needs(cmake="3.28"), toolchain_context)
    assert toolchain.environment["CXX"] == str(programs.gcc()[0])
    assert (3, 28) <= tuple(map(int, toolchain.got.cmake.split(".")[:2])) < (4, 0)
