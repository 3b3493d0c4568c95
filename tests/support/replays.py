"""Reports of failed builds, and a workspace that builds nothing but reads a real repository."""

import re
from dataclasses import replace

from bot.catalogue import load_catalogue
from bot.checks import plan_checks
from bot.checks.build_replay import BUILD_REPLAY
from bot.checks.build_replay.suspicions import NEWEST
from bot.checks.inquiry import Inquiry, Instruction
from bot.checks.running import run_job
from bot.diagnosis.thread import Reading, diagnose_thread
from bot.report.posts import Post
from bot.tools.context import CouldNotRun
from bot.tools.ort_build.attempt import Attempt, NotInBuild
from bot.tools.toolchains.neighbours import Neighbour
from bot.tools.toolchains.toolchain import Toolchain

SOURCE = "onnxruntime/core/graph/graph.cc"
MESSAGE = "'uint8_t' was not declared in this scope"
COMMAND = "./build.sh --config Release"


def error(file=SOURCE, message=MESSAGE):
    return f"/home/me/onnxruntime/{file}:12:5: error: {message}"


def report(log=None, command=COMMAND, version="1.20.0", machine="Linux x86_64, GCC 15"):
    stated = f"ONNX Runtime version: {version}" if version else ""
    typed = f"```\n{command}\n```" if command else ""
    return f"Built from source on {machine}.\n{stated}\n\n{typed}\n\n```\n{log or error()}\n```\n"


def inquiry_of(body, written_at=None):
    catalogue = load_catalogue()
    posts = [Post(body, written_at=written_at)]
    return Inquiry.of(diagnose_thread("[Build] It fails", posts, Reading(catalogue)), catalogue)


def jobs_of(body, written_at=None, **order):
    inquiry = inquiry_of(body, written_at)
    instruction = Instruction(BUILD_REPLAY.name, **order) if order else Instruction()
    return plan_checks(replace(inquiry, instruction=instruction), [BUILD_REPLAY])


def request_of(body, **order):
    (job,) = jobs_of(body, **order)
    return BUILD_REPLAY.parameters.model_validate(job.parameters)


def replayed(body, context, **order):
    (job,) = jobs_of(body, **order)
    return run_job(job, context)


def provide(wish, *_):
    version = {None: "11", NEWEST: "16"}.get(wish.compiler_version, wish.compiler_version)
    return Toolchain((), {}, None, wish.but(compiler_version=version, arch="x86_64"))


def neighbours(toolchain, part, _):
    own = int(toolchain.got.compiler_version)
    return [
        Neighbour(toolchain.got.but(compiler_version=str(each)), f"GCC {each}", each < own)
        for each in (own - 1, own + 1)
        if part == "compiler"
    ]


class FakeWorkspace:
    """A file fails on its line `#error MESSAGE`, or from a GCC on with `#error 15 MESSAGE`.

    `#if Eigen MESSAGE` fails with an installed Eigen.
    A revision with a file `unobtainable` cannot be configured.
    """

    def __init__(self, repository, _folder, _context, toolchain, _seconds):
        self._repository, self.toolchain = repository, toolchain
        self.notes = []

    def configure(self, revision, flags, patch=None):
        git = self._repository.git
        self._files = dict.fromkeys(self._repository.files(revision.commit), revision.commit)
        if patch:
            self._files |= dict.fromkeys(
                git("diff", "--name-only", f"{patch}^", patch).split(), patch
            )
        if "unobtainable" in self._files:
            raise CouldNotRun("The runner could not get `eigen`.")
        if flags.defines.get("onnxruntime_BUILD_UNIT_TESTS") == "OFF":
            self._files = {path: at for path, at in self._files.items() if "/test/" not in path}
        self._finds_libraries = flags.defines.get("FETCHCONTENT_TRY_FIND_PACKAGE_MODE") == "OPT_IN"
        return Attempt(0, "", 0)

    def sources(self, name):
        return [path for path in self._files if f"/{path}".endswith(f"/{name}")]

    def compile(self, source):
        if (text := self._repository.read(self._files[source], source)) is None:
            raise NotInBuild("This configuration does not compile that file.")
        own = int(self.toolchain.got.compiler_version)
        if self._finds_libraries:
            text = text.replace(f"#if {self.toolchain.got.library} ", "#error ")
        found = re.findall(r"#error (?:(\d+) )?(.*)", text)
        lines = [f"{source}:3:1: error: {said}" for gcc, said in found if own >= int(gcc or 0)]
        return Attempt(int(bool(lines)), "\n".join(lines), 0)

    def steps_needed(self, _target):
        return 1200
