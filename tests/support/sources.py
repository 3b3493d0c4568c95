"""A small repository of ONNX Runtime's shape, with faults in 1.11 that 1.12.0 fixes."""

import hashlib
import io
import zipfile
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache

from bot.catalogue import load_catalogue
from bot.checks import plan_checks
from bot.checks.inquiry import AttachedFiles, Inquiry, Instruction
from bot.checks.running import run_job
from bot.diagnosis.engine import diagnose
from bot.report.parsing import read_report
from bot.tools.context import Context
from bot.tools.machine_detection import detect_machine
from tests.support.git_history import History
from tests.support.loopback import serving

BUILD_PY = """
import argparse, subprocess, sys

def parse_arguments():
    parser = argparse.ArgumentParser()
    parser.add_argument("--build_dir", required=True)
    parser.add_argument("--config", default="Debug")
    parser.add_argument("--parallel", nargs="?")
    parser.add_argument("--cmake_extra_defines", nargs="+", default=[])
    parser.add_argument("--update", action="store_true")
    parser.add_argument("--build", action="store_true")
    parser.add_argument("--build_shared_lib", action="store_true")
    parser.add_argument("--skip_tests", action="store_true")
    if is_windows():
        parser.add_argument("--use_winml", action="store_true")
    # MORE
    return parser.parse_args()

def is_windows():
    return sys.platform == "win32"

args = parse_arguments()
defines = ["-D" + define for define in args.cmake_extra_defines]
subprocess.run(["cmake", "-S", "cmake", "-B", args.build_dir, *defines], check=True)
if args.build:
    subprocess.run(["cmake", "--build", args.build_dir], check=True)
print("argv:", *sys.argv[1:])
"""
CMAKE = """
cmake_minimum_required(VERSION 3.24)
project(small CXX)
include(FetchContent)
option(onnxruntime_BUILD_UNIT_TESTS "" ON)
file(STRINGS deps.txt lines REGEX "^answer")
list(GET lines 0 line)
list(GET line 1 url)
list(GET line 2 sha1)
FetchContent_Declare(answer URL ${url} URL_HASH SHA1=${sha1})
FetchContent_MakeAvailable(answer)
include_directories(${answer_SOURCE_DIR} external/module)
add_library(onnxruntime ../onnxruntime/core/library.cc)
if(onnxruntime_BUILD_UNIT_TESTS)
  add_executable(onnxruntime_test_all ../onnxruntime/test/main.cc)
endif()
"""
GENERATOR = """
import argparse, os
parser = argparse.ArgumentParser()
parser.add_argument("--native_build_path")
folder = parser.parse_known_args()[0].native_build_path
native = "runtimes\\\\linux-x64\\\\native"
files = [("libonnxruntime.so", native), ("include\\\\*.h", "build"), ("LICENSE", "LICENSE")]
if os.path.exists(os.path.join(folder, "onnx_test_runner")):
    files.append(("onnx_test_runner", native + TOOLS))
lines = "".join(f'<file src="{folder}/{name}" target="{target}" />' for name, target in files)
with open(os.path.join(folder, "NativeNuget.nuspec"), "w") as nuspec:
    nuspec.write(f"<package><files>{lines}</files></package>")
"""
DOCKERFILE = "FROM scratch\nADD . /code\nRUN cd /code \\\n && pip install -r {} && ./build.sh\n"
OLD_PATH, NEW_PATH = "tools/docker/requirements.txt", "tools/python/requirements.txt"
STALE_SHA1 = "0123456789" * 4


def _archive():
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr(zipfile.ZipInfo("answer/answer.h"), "#define ANSWER 42\n")
    return buffer.getvalue()


ARCHIVE = _archive()
SHA1 = hashlib.sha1(ARCHIVE).hexdigest()


@dataclass
class Sources:
    history: History
    address: str
    requested: list
    moving_commit: str
    forks_commit: str


@contextmanager
def small_repository(folder):
    requested = []

    def serve(environ, start_response):
        requested.append(path := environ["PATH_INFO"])
        start_response("404 Not Found" if "gone" in path else "200 OK", [])
        return [b"<html>Log in first</html>" if "portal" in path else ARCHIVE]

    with serving(serve) as address:
        yield _make(folder, address, requested)


def _make(folder, address, requested):
    def deps(sha1):
        lines = [f"answer;{address}/answer.zip;{SHA1.upper()}", f"table;{address}/table.zip;{sha1}"]
        lines += [f"{name};{address}/{name}.zip;{'f' * 40}" for name in ("gone", "portal")]
        return {"cmake/deps.txt": "# name;url;sha1\n" + "\n".join(lines) + "\n"}

    def generator(tools):
        return {"tools/nuget/generate_nuspec_for_native_nuget.py": f"TOOLS = {tools!r}{GENERATOR}"}

    module = History(folder / "module")
    pinned = module.commit({"module.h": "#define MODULE 1\n"})
    module.commit({"module.h": "#error not the pinned commit\n"})
    history = History(folder / "onnxruntime")
    history.git("update-index", "--add", "--cacheinfo", f"160000,{pinned},cmake/external/module")
    first = {
        ".gitmodules": '[submodule "m"]\npath = cmake/external/module\nurl = ../module\n',
        "build.sh": "",
        "cmake/CMakeLists.txt": CMAKE,
        "dockerfiles/Dockerfile.cuda": DOCKERFILE.format(OLD_PATH),
        "onnxruntime/core/library.cc": '#include "answer.h"\n#include "module.h"\n'
        "int answer() { return ANSWER + MODULE; }\n",
        "onnxruntime/test/main.cc": "int main() { return 0; }\n",
        "tools/ci_build/build.py": BUILD_PY,
        OLD_PATH: "numpy\n",
    }
    history.commit(first | deps(SHA1) | generator(""), tag="v1.10.0")
    history.git("rm", "--quiet", OLD_PATH)
    moving = history.commit({NEW_PATH: "numpy\n"})
    broken = {"onnxruntime/test/main.cc": "int main() { return missing; }\n"}
    history.commit(broken | deps(STALE_SHA1), tag="v1.11.0")
    history.commit({"VERSION_NUMBER": "1.11.1"}, tag="v1.11.1")
    fixes = {
        "dockerfiles/Dockerfile.cuda": DOCKERFILE.format(NEW_PATH),
        "onnxruntime/test/main.cc": first["onnxruntime/test/main.cc"],
        "tools/ci_build/build.py": BUILD_PY.replace(
            "# MORE", 'parser.add_argument("--compile_no_warning_as_error", action="store_true")'
        ),
    }
    history.commit(fixes | deps(SHA1) | generator("\\tools\\onnx_test_runner"), tag="v1.12.0")
    history.commit({"VERSION_NUMBER": "1.13.0"}, tag="v1.13.0")
    forks = history.git("commit-tree", "HEAD^{tree}", "-p", "HEAD", "-m", "from a fork")
    for ref in ("refs/pull/1/head", "refs/remotes/fork/main", "refs/remotes/origin/pr/1"):
        history.git("update-ref", ref, forks)
    return Sources(history, address, requested, moving, forks)


def diagnosis_of(body, version=None):
    stated = f"\n\nONNX Runtime version: {version}\n" if version else ""
    return diagnose(read_report("It fails", body + stated), load_catalogue())


def jobs_for(check, body, version=None, on=None, **attached):
    inquiry = Inquiry.of(diagnosis_of(body, version), load_catalogue(), AttachedFiles(**attached))
    return plan_checks(replace(inquiry, instruction=Instruction(check.name, on=on)))


@cache
def _context():
    catalogue = load_catalogue()
    return Context(catalogue, machine=detect_machine())


def context_with(sources=None, **changes):
    repository = str(sources.history.path) if sources else None
    return replace(_context(), **{"source_repo": repository} | changes)


def result_of(check, body, version=None, sources=None, **changes):
    (job,) = jobs_for(check, body, version)
    result = run_job(job, context_with(sources, **changes))
    assert result.fix_verified == ("Fix verified" in result.summary)
    return result
