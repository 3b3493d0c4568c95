"""Where only test code fails, leaving it out comes before any cause's own remedies."""

from bot.diagnosis.rules.failing_tests import tests_are_in_the_way
from bot.diagnosis.signature.schema import BuildChange, Remedy, Signature
from bot.diagnosis.tables.board_build import TESTS_OPTION
from bot.report.build_command.command import BuildCommand
from bot.report.parsed import Report

_FEWER_JOBS = {"--parallel": "{jobs}"}


def remedies_in_order(signature: Signature, report: Report) -> list[tuple[int, Remedy]]:
    """Each with its place in the signature, which is -1 for one that the signature lacks."""
    listed = list(enumerate(signature.remedies))
    if "build" not in signature.labels or not tests_are_in_the_way(report):
        return listed
    own = next((place for place, each in listed if _turns_tests_off(each)), -1)
    is_of_memory = any(
        each.build and _FEWER_JOBS.items() <= each.build.set.items() for _, each in listed
    )
    # A cause whose first remedy this is has said already that only the tests fail.
    first = _tests_off(report.build_command, is_of_memory, is_explained=own == 0)
    return [(own, first), *(each for each in listed if each[0] != own)]


def _turns_tests_off(remedy: Remedy) -> bool:
    return remedy.build is not None and remedy.build.define == {TESTS_OPTION: "OFF"}


def _tests_off(command: BuildCommand | None, is_of_memory: bool, is_explained: bool) -> Remedy:
    is_plain_cmake = command is not None and command.tool == "cmake"
    # build.py goes on to run the tests, unless it is told its steps.
    skips = not is_plain_cmake and not (command and {"--build", "--skip_tests"} & {*command.flags})
    option = f"{'-D' if is_plain_cmake else '--cmake_extra_defines '}{TESTS_OPTION}=OFF"
    fewer = " Run fewer compilers at once too, with `--parallel {jobs}`." * is_of_memory
    options = ({"--skip_tests": None} if skips else {}) | (_FEWER_JOBS if is_of_memory else {})
    lead = "Only test code fails, and the library and its packages do not need it. Leave it out"
    lead = "Leave the tests out" if is_explained else lead
    return Remedy.model_construct(
        text=f"{lead} with `{option}`{' and `--skip_tests`' * skips}.{fewer}",
        build=BuildChange.model_construct(set=options, define={TESTS_OPTION: "OFF"}),
        tried=(r"BUILD_UNIT_TESTS(:BOOL)?=.?OFF",),
    )
