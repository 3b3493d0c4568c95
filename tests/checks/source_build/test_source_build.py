import shutil
from dataclasses import replace
from pathlib import Path
from threading import Event

import pytest

from bot.catalogue import load_catalogue
from bot.checks import plan_checks
from bot.checks.inquiry import Inquiry, Instruction
from bot.checks.running import run_job
from bot.checks.source_build import SOURCE_BUILD, verdict
from bot.checks.source_build.request import compiler_errors
from bot.checks.source_build.verdict import is_reported
from bot.reply.results import UNFINISHED
from bot.report.failures.parsing import read_failures
from bot.text.cleaning import clean
from bot.tools import programs
from bot.tools.git.revisions import at_commit
from bot.tools.ort_build.attempt import Attempt
from bot.tools.ort_build.flags import BuildFlags
from bot.tools.toolchains.toolchain import Toolchain
from tests.support.git_history import History
from tests.support.small_build import MODEL, needs_cmake, small_build
from tests.support.sources import (
    BUILD_PY,
    CMAKE,
    SHA1,
    context_with,
    diagnosis_of,
    jobs_for,
    result_of,
)

ERROR = "/src/onnxruntime/test/main.cc:7:21: error: 'missing' was not declared in this scope"
HOSTILE_OPTIONS = [
    "--cmake_path /tmp/evil",
    "--cuda_home /evil",
    "--build_dir evil",
    "--config 'Release;evil'",
    "--cmake_generator $(evil)",
    "--path_to_protoc_exe=evil",
    "--test_data_url https://evil.example/a.zip",
    "--cmake_ex CMAKE_CXX_COMPILER=evil",
    "--build_shared_lib=@evil",
    "@evil --build_shared_lib",
]
HOSTILE_DEFINES = [
    "CMAKE_CXX_COMPILER=/tmp/evil",
    "CMAKE_TOOLCHAIN_FILE:FILEPATH=evil.cmake",
    "CMAKE_PROJECT_INCLUDE=evil",
    "CMAKE_CXX_FLAGS=-fplugin=evil.so",
    "CMAKE_C_FLAGS=-Wl,@evil",
    "CMAKE_CUDA_ARCHITECTURES=75;evil",
    "onnxruntime_USE_CUDA=@evil",
    "FETCHCONTENT_SOURCE_DIR_ANSWER=/evil",
]


def report(more="", error=ERROR, before=""):
    return f"```\n{before}./build.sh --config Release --skip_tests {more}\n{error}\n```"


@pytest.mark.parametrize("error", [ERROR, "CMake Error at CMakeLists.txt:1 (message):\n  No frob."])
def test_a_refused_option_is_not_the_reported_error(error):
    (job,) = jobs_for(SOURCE_BUILD, report(error=error))
    refused = Attempt(2, "build.py: error: unrecognized arguments: --update", 0)
    assert not is_reported(refused, SOURCE_BUILD.parameters(**job.parameters), load_catalogue())


def test_it_starts_only_when_asked():
    assert not plan_checks(Inquiry.of(diagnosis_of(report()), load_catalogue()), [SOURCE_BUILD])
    assert jobs_for(SOURCE_BUILD, report())


@pytest.mark.parametrize("body", [".\\build.bat --config Release", "import onnxruntime is slow"])
def test_only_a_linux_build_is_planned(body):
    assert not jobs_for(SOURCE_BUILD, body)


def test_a_jetson_build_goes_to_its_l4t():
    (job,) = jobs_for(SOURCE_BUILD, "Jetson Orin, L4T 36.3, CUDA 12.2\n" + report("--use_cuda"))
    assert job.runner == "jetson"
    assert {"l4t-36", "builds", "nvcc"} <= set(job.needs)


def test_sound_flags_are_kept():
    defines = 'CMAKE_CUDA_ARCHITECTURES="75;90a-real" CMAKE_CXX_FLAGS="-Wno-error=shadow -O2"'
    (job,) = jobs_for(SOURCE_BUILD, report(f"--parallel 9 --cmake_extra_defines {defines}"))
    assert job.parameters["left_out"] == 0
    assert BuildFlags(**job.parameters["flags"]).argv() == [
        *("--config", "Release", "--cmake_extra_defines"),
        *("CMAKE_CUDA_ARCHITECTURES=75;90a-real", "CMAKE_CXX_FLAGS=-Wno-error=shadow -O2"),
    ]


@pytest.mark.parametrize(
    "hostile", [*HOSTILE_OPTIONS, *(f'--cmake_extra_defines "{each}"' for each in HOSTILE_DEFINES)]
)
def test_a_hostile_flag_is_not_in_the_job(hostile):
    (job,) = jobs_for(SOURCE_BUILD, report(hostile, before="CXX=evil "))
    assert "evil" not in job.model_dump_json()


@pytest.mark.parametrize(
    "flags",
    [
        *({"options": dict([each.partition(" ")[::2]])} for each in HOSTILE_OPTIONS),
        *({"defines": dict([each.partition("=")[::2]])} for each in HOSTILE_DEFINES),
        {"options": {"--config": "Release\n--evil"}},
    ],
)
def test_a_runner_refuses_a_job_that_has_one(flags):
    (job,) = jobs_for(SOURCE_BUILD, report())
    forged = job.model_copy(update={"parameters": job.parameters | {"flags": flags}})
    assert "refused the job's parameters" in run_job(forged, context_with()).summary


def digests(log):
    return compiler_errors(read_failures(clean(log)))


def test_a_compiler_error_is_known_by_file_and_message():
    moved = "../main.cc:99:1: error: \u2018missing\u2019 was not declared in this scope"
    assert digests(ERROR) == digests(moved)
    assert digests(ERROR) != digests(ERROR.replace("missing", "other"))


@pytest.mark.outside
class TestWithACompiler:
    @pytest.fixture(autouse=True)
    def _tools(self):
        if not all(map(shutil.which, ("cmake", "g++", "ninja"))):
            pytest.skip("cmake, g++ and ninja are needed")

    def test_it_fails_and_then_passes_without_the_unit_tests(self, sources, tmp_path):
        sources.requested.clear()
        result = result_of(SOURCE_BUILD, report(), "1.11.0", sources, cache_dir=tmp_path)
        assert result.verdict == "reproduced", result
        assert "was not declared in this scope" in result.output
        assert "Traceback" not in result.output
        assert "Fix verified: it builds with `onnxruntime_BUILD_UNIT_TESTS=OFF`" in result.summary
        assert "`v1.12.0` is the first release without the fault" in result.summary
        assert sources.requested.count("/answer.zip") == 1
        assert not sources.history.git("diff", "--cached", "--name-only")

    def test_a_fixed_ref_with_the_same_compiler(self, sources):
        body = f"GCC version: {programs.gcc()[1]}.1\n{report()}"
        result = result_of(SOURCE_BUILD, body, "1.12.0", sources)
        assert result.verdict == "not-reproduced", result

    def test_another_error_is_not_a_reproduction(self, sources):
        body = report(error=ERROR.replace("missing", "other"))
        result = result_of(SOURCE_BUILD, body, "1.11.0", sources)
        assert result.verdict == "could-not-run"
        assert "not as reported" in result.summary

    @pytest.mark.parametrize(
        ("cmake", "reason"),
        [
            (CMAKE, "could not get `answer` (`Cannot connect to host HOST"),
            ('message(FATAL_ERROR "Each download failed!")', "not as reported"),
            (CMAKE.replace("3.24", "99.1"), "needs CMake 99.1 or later, not "),
        ],
    )
    def test_a_failed_download_is_not_a_reproduction(self, tmp_path, dead_address, cmake, reason):
        history = History(tmp_path / "source")
        files = {"tools/ci_build/build.py": BUILD_PY, "cmake/CMakeLists.txt": cmake}
        history.commit(files | {"cmake/deps.txt": f"answer;{dead_address}/a.zip;{SHA1}\n"})
        body = report(error="CMake Error: Each download failed!")
        result = result_of(SOURCE_BUILD, body, source_repo=str(history.path))
        assert result.verdict == "could-not-run"
        assert reason in result.summary

    def test_hostile_flags_never_reach_the_script(self, sources):
        defines = " ".join(f'"{each}"' for each in HOSTILE_DEFINES)
        more = f"--cmake_extra_defines BUILD_TESTING=OFF {defines} {' '.join(HOSTILE_OPTIONS)}"
        result = result_of(SOURCE_BUILD, report(more, "CMake Error"), "1.11.0", sources)
        argv = next(line for line in result.output.splitlines() if line.startswith("argv:"))
        assert "BUILD_TESTING=OFF" in argv
        assert "evil" not in result.output
        assert result.verdict == "passed"
        assert "configures" in result.summary
        assert "The run left out" in result.summary


@pytest.mark.parametrize(
    ("log", "stored"),
    [
        ("a.cc:1:2: error: 'x' was not declared", "f13ca8d12790c010"),
        ("a.h:3:4: error: unused 'y' [-Werror=unused-variable]", "19be147a3ad0d9bc"),
        ("a.cc:(.text+0x1): undefined reference to `f(int)'", "99353d0d60fe8e8c"),
    ],
)
def test_a_digest_is_what_stored_jobs_hold(log, stored):
    assert digests(log) == (stored,)


FAILED_TEST = "[ RUN      ] Model.Loads\n[  FAILED  ] Model.Loads (3 ms)"


def test_cuda_needs_a_gpu_only_to_run_a_test():
    (compiling,) = jobs_for(SOURCE_BUILD, "CUDA 12.2\n" + report("--use_cuda"))
    (testing,) = jobs_for(SOURCE_BUILD, "CUDA 12.2\n" + report("--use_cuda", FAILED_TEST))
    assert (compiling.runner, testing.runner) == ("cpu", "gpu")
    assert "nvcc-12" in testing.needs


def test_a_job_of_format_1_still_names_its_toolchain():
    stored = {"ref": {}, "flags": {"options": {"--use_cuda": ""}}, "gcc": 11, "cuda": "12.2"}
    wish = SOURCE_BUILD.parameters(**stored, arch="aarch64", on_jetson=True).wish
    assert (wish.gcc, wish.cuda, wish.arch, wish.is_jetson) == ("11", "12.2", "aarch64", True)


@pytest.mark.outside
@needs_cmake
def test_a_report_of_a_failing_test_runs_that_test(tmp_path):
    history, mirror = small_build(tmp_path, **{MODEL: "Bad"})
    history.commit({MODEL: "Good"}, tag="v1.21.0")
    places = {"source_repo": str(history.path), "dependency_mirror": str(mirror)}
    result = result_of(SOURCE_BUILD, report(error=FAILED_TEST), "1.20.0", **places)
    assert result.verdict == "reproduced", result
    assert "[  FAILED  ] Model.Loads" in result.output
    assert "`v1.21.0` is the first release without the fault" in result.summary


@pytest.mark.parametrize(
    ("added", "expected"), [({}, "not-reproduced"), ({"--build_shared_lib": ""}, "passed")]
)
def test_a_pass_with_a_maintainers_flags_does_not_deny_the_report(added, expected):
    inquiry = Inquiry.of(diagnosis_of(f"GCC version: 12.2\n{report()}"), load_catalogue())
    instruction = Instruction(flags=BuildFlags(options=added))
    (request,) = SOURCE_BUILD.plan(replace(inquiry, instruction=instruction))
    toolchain = Toolchain((), {}, Path("python"), got=request.wish)
    notes = " ".join(verdict.differences(request, toolchain))
    outcome = verdict.passed(request, at_commit("a" * 40), toolchain, notes, "")
    assert outcome.verdict == expected
    assert ("added `--build_shared_lib`" in outcome.summary) == bool(added)


@pytest.mark.outside
@needs_cmake
def test_the_wheel_is_made_last_and_its_failure_outlasts_the_end_of_the_job(tmp_path):
    setup = f"import os, sys; os.stat(sys.argv[1] + '/libonnxruntime.a'); sys.exit({ERROR!r})"
    history, mirror = small_build(tmp_path, **{"setup.py": setup})
    early, ended = [], Event()
    result = result_of(
        SOURCE_BUILD,
        report("--build_wheel"),
        "1.20.0",
        source_repo=str(history.path),
        dependency_mirror=str(mirror),
        cancelled=ended,
        tell_early=lambda so_far: (early.append(so_far), ended.set()),
    )
    assert (result.verdict, result.goes_on) == ("reproduced", False), result
    assert UNFINISHED in result.summary
    assert (early[0].verdict, early[0].goes_on) == ("reproduced", True)
