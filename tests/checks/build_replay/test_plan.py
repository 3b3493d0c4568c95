from datetime import UTC, datetime

import pytest

from bot.catalogue import load_catalogue
from bot.checks import plan_checks, preferred_kind
from bot.checks.build_replay import BUILD_REPLAY, wording
from bot.checks.build_replay.options import settings
from bot.checks.build_replay.request import declines
from bot.checks.build_replay.step import FailedStep
from bot.checks.inquiry import Inquiry
from bot.report.failures.of_builds import BuildFailure
from bot.report.failures.parsing import read_failures
from bot.text.cleaning import clean
from bot.tools.git.ref import PullRequest, SourceRef
from bot.tools.machine import UNTRUSTED_CODE, RunnerKind
from bot.tools.ort_build.flags import BuildFlags
from tests.support.corpus import diagnosis_of, load_cases
from tests.support.replays import COMMAND, SOURCE, error, inquiry_of, jobs_of, report, request_of

HEADER = "onnxruntime/core/graph/graph_utils.h"
KERNEL = "onnxruntime/contrib_ops/cuda/bert/attention.cu"
NVCC_ERROR = f'/src/onnxruntime/{KERNEL}(98): error: namespace "cub" has no member "Max"'


def test_a_failure_that_no_signature_knows_gets_a_replay_on_any_runner():
    (job,) = jobs_of(report(error(message="'frobnicate' was not declared in this scope")))
    request = BUILD_REPLAY.parameters.model_validate(job.parameters)

    assert (job.runner, job.needs) == (RunnerKind.ANY, ("git", "sandbox", "toolchains"))
    assert (request.step.source, request.ref.version) == (SOURCE, "1.20.0")
    assert (request.wish.compiler_version, settings(request.flags)) == ("15", ["--config Release"])


def test_four_in_five_of_the_corpus_with_a_command_and_an_error_get_one():
    planned = []
    for case in load_cases().values():
        labelled = case["expect"].get("environment", {})
        if (labelled.get("os"), labelled.get("install")) != ("linux", "source"):
            continue
        if any(isinstance(each, BuildFailure) for each in read_failures(clean(case["body"]))):
            diagnosis = diagnosis_of(case["title"], case["body"])
            if diagnosis.report.build_command:
                inquiry = Inquiry.of(diagnosis, load_catalogue())
                planned.append(bool(plan_checks(inquiry, [BUILD_REPLAY])))

    assert len(planned) >= 20
    assert sum(planned) >= 0.8 * len(planned)


def test_nothing_of_the_reporters_own_reaches_the_job():
    command = (
        "CC=/home/me/cc ./build.sh --cmake_extra_defines CMAKE_CXX_FLAGS=-fplugin=/home/me/x.so"
    )
    (job,) = jobs_of(report(error(message="'private words' do not name a type"), command))

    assert job.parameters["left_out"] == 2
    assert not any(word in job.model_dump_json() for word in ("home", "private", "plugin"))


@pytest.mark.parametrize(
    ("log", "step"),
    [
        (
            f"In file included from /x/onnxruntime/{SOURCE}:4:\n{error(HEADER)}",
            FailedStep(source=SOURCE, header=HEADER),
        ),
        (error(HEADER), FailedStep(header=HEADER, names=("uint8_t",))),
        (
            "/tmp/ccErIxvH.s:17: Error: no such instruction: `vpdpbusd %zmm5,%zmm28'",
            FailedStep(names=("dpbusd",)),
        ),
        (
            "[9%] Linking CXX executable onnxruntime_perf_test\na.cc: undefined reference to `f()'",
            FailedStep(target="onnxruntime_perf_test"),
        ),
        ("CMake Error at CMakeLists.txt:7 (message):\n  The compiler lacks BFLOAT16", FailedStep()),
    ],
)
def test_the_step(log, step):
    assert request_of(report(log)).step == step


def test_with_no_command_the_log_gives_the_options():
    log = f"cd /src/onnxruntime/build/Linux/MinSizeRel && nvcc\n{NVCC_ERROR}"
    request = request_of(report(log, command=None))

    assert sorted(settings(request.flags)) == ["--config MinSizeRel", "--use_cuda"]
    assert (request.left_out, request.wish.uses_cuda) == (None, True)


def test_a_call_of_cmake_becomes_one_of_the_script():
    command = "cmake -Donnxruntime_USE_CUDA=ON -DCMAKE_BUILD_TYPE=Debug ../cmake"
    request = request_of(report(NVCC_ERROR, command))

    assert sorted(settings(request.flags)) == ["--config Debug", "--use_cuda"]
    assert request.calls_cmake


def test_what_needs_tensorrt_or_a_gpu_is_left_out_and_counted():
    command = f"{COMMAND} --use_tensorrt --cmake_extra_defines CMAKE_CUDA_ARCHITECTURES=native"
    request = request_of(report(NVCC_ERROR, command))

    assert (settings(request.flags), request.left_out) == (["--config Release", "--use_cuda"], 2)


@pytest.mark.parametrize(
    ("command", "compiler", "said"),
    [
        (f"CC=clang CXX=/opt/bin/clang++ {COMMAND}", "clang", ""),
        (f"CC=gcc-12 CXX=g++-12 {COMMAND}", "gcc", ""),
        (f"CXX=icpx {COMMAND} --use_dnnl --mine", "gcc", "`CXX`, `--use_dnnl` and 1 other setting"),
        (f'export CXXFLAGS="-std=c++20 -DA=1"\n{COMMAND}', "gcc", "left out `CXXFLAGS` of"),
        (f"git apply mine.patch\n{COMMAND}", "gcc", "changes to the sources"),
    ],
)
def test_what_the_run_does_without_is_named(command, compiler, said):
    request = request_of(report(command=command))
    told = " ".join(wording.left_out(request))

    assert (request.wish.compiler, said in told, bool(told)) == (compiler, True, bool(said))


@pytest.mark.parametrize(
    ("log", "more", "option"),
    [
        (error("onnxruntime/core/providers/dnnl/a.cc"), "", "--use_dnnl"),
        (error("onnxruntime/core/providers/rocm/a.h"), "--use_rocm", "--use_rocm"),
        (error("onnxruntime/core/providers/rocm/a.h"), "", None),
        (error("onnxruntime/core/providers/cpu/a.cc"), "--use_rocm", None),
        (error("onnxruntime/core/providers/cuda/a.cc"), "--use_cuda", None),
        (
            "CMake Error at onnxruntime_providers_openvino.cmake:9 (message):\n  It is too old",
            "--use_openvino CPU",
            "--use_openvino",
        ),
    ],
)
def test_a_step_of_a_provider_that_no_runner_builds(log, more, option):
    assert request_of(report(log, f"{COMMAND} {more}")).unbuilt_provider == option


def test_clangs_wording_chooses_clang():
    log = error(message="use of undeclared identifier 'frobnicate'")
    assert request_of(report(log, machine="Ubuntu 22.04")).wish.compiler == "clang"


@pytest.mark.parametrize(
    "log",
    [
        "/home/me/app/src/main.cpp:3:1: error: 'Session' was not declared in this scope",
        "main.cpp:1:10: fatal error: onnxruntime_cxx_api.h: No such file or directory",
        "main.cpp:(.text+0x1): undefined reference to `OrtGetApiBase'",
        "CMake Error at /opt/ort/lib/cmake/onnxruntimeTargets.cmake:83 (message):\n  It is gone",
        "c++: fatal error: Killed signal terminated program cc1plus",
        "Segmentation fault (core dumped)",
    ],
)
def test_no_replay_for_an_application_or_a_machine_that_ran_out(log):
    assert jobs_of(report(log)) == []


@pytest.mark.parametrize(
    ("body", "platform"),
    [
        (report(machine="Windows 11", command=r".\build.bat --config Release"), "Windows"),
        (report(error().replace("/home", "/Users"), machine="macOS 14"), "macOS"),
        (report(command=f"{COMMAND} --android --android_abi arm64-v8a"), "Android"),
        (report(command=f"{COMMAND} --ios"), "iOS"),
        (report(command=f"{COMMAND} --build_wasm_static_lib"), "WebAssembly"),
    ],
)
def test_another_platform_gets_none_unasked_and_a_command_is_told_why(body, platform):
    assert jobs_of(body) == jobs_of(body, ref=SourceRef(name="main")) == []
    assert f"for {platform}, which is out of scope" in declines(inquiry_of(body))


def test_a_jetsons_report_prefers_a_jetson():
    (on_a_jetson,) = jobs_of(report(machine="a Jetson AGX Orin with JetPack 6.0"))
    (on_a_pc,) = jobs_of(report())

    assert on_a_jetson.runner is RunnerKind.ANY
    assert (preferred_kind(on_a_jetson), preferred_kind(on_a_pc)) == (RunnerKind.JETSON, None)


def test_a_maintainers_orders():
    body, extra = report(), BuildFlags(options={"--minimal_build": ""})
    (pull,) = jobs_of(body, pull=PullRequest(number=7, head="a" * 40))
    ends = {"good": SourceRef(version="1.19.0"), "bad": SourceRef(name="main")}
    bisection = request_of(body, written_at=datetime.now(UTC), **ends)

    assert UNTRUSTED_CODE in pull.needs
    assert (bisection.good, bisection.ref, bisection.posted_at) == (*ends.values(), None)
    assert "--minimal_build" in request_of(body, flags=extra).flags.options


@pytest.mark.parametrize(
    ("said", "log", "suspected"),
    [
        ("", error(message="'PropagateNaN' is not a member of 'Eigen'"), {"library": "Eigen"}),
        (
            "Since abseil-cpp 20250814:",
            "CMake Error at a.cmake:1 (f):\n  Target a links to absl::hash",
            {"library": "Abseil", "version": "20250814"},
        ),
        ("", error("build/Linux/Release/_deps/abseil_cpp-src/absl/a.h"), {}),
        ("", "/tmp/ccErIxvH.s:1: Error: no such instruction: `tdpbusd'", {"old_assembler": True}),
    ],
)
def test_what_the_error_suggests_of_the_machine(said, log, suspected):
    suspicions = request_of(said + report(log)).suspicions
    assert suspicions.model_dump(exclude_defaults=True) == suspected
