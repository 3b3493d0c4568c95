"""The sentences of a replay's summary. No I/O."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.checks.build_replay.history import Course
from bot.checks.build_replay.request import ReplayRequest
from bot.checks.build_replay.sameness import is_temporary
from bot.checks.build_replay.trial import BuildTrial, Ending
from bot.checks.build_replay.ways_out import Tried
from bot.checks.common import omissions
from bot.reply.proof import Change
from bot.reply.proved import change_name, released
from bot.reply.results import UNFINISHED
from bot.report.failures.kinds import CompileFailure
from bot.report.failures.paths import file_name
from bot.text.words import in_words
from bot.tools.git.revisions import Revision
from bot.tools.toolchains.toolchain import Toolchain
from bot.tools.toolchains.wish import BUILT_ON, Wish
from bot.tools.toolchains.wording import COMPILERS, named

_RAN_OUT = "The search ran out of time."


def not_good(control: BuildTrial) -> str:
    why = {
        Ending.AS_REPORTED: "It fails there the same way.",
        Ending.OTHERWISE: "It fails there with another error.",
    }.get(control.ending, control.reason)
    return f"Nothing was bisected, since the step did not pass at {control.setup.revision}. {why}"


def unfinished(ran_out: bool, trouble: str | None) -> list[str]:
    return [_RAN_OUT] if ran_out else [UNFINISHED, trouble] if trouble else []


def own_base(base: Revision, failed: BuildTrial) -> Revision:
    said = f"The change could not be judged on {failed.setup.revision}, so its own base was used."
    return replace(base, doubt=said)


def differences(trial: BuildTrial, request: ReplayRequest) -> Iterator[str]:
    yield trial.setup.revision.doubt
    if trial.is_guessed:
        yield f"The log does not name the compiled file; this run took {_subject(trial.built)}."
    if request.left_out is None:
        yield "The report has no build command, so the options were taken from its log."
    yield from left_out(request)
    yield _of_library(trial.setup.wish)
    if trial.setup.wish.binutils:
        yield "The report names no assembler, so an old one was tried."
    if request.calls_cmake:
        yield "The report calls CMake itself; this run went through `build.py`."
    yield from trial.differences


def left_out(request: ReplayRequest) -> Iterator[str]:
    return omissions.in_sentences(request.left_out, request.left_out_names, request.is_patched)


def unbuilt(option: str) -> str:
    return f"The step that failed is only in a build with `{option}`, which no runner makes."


def _of_library(wish: Wish) -> str:
    if not wish.library:
        return ""
    if wish.library_replaces_pin:
        return f"That {wish.library} took the place of the pinned one, as the error suggests."
    others = "".join(f" with {each}" for each in BUILT_ON.get(wish.library, ()))
    return f"That {wish.library} was installed{others} beside the sources, as the error suggests."


def opening(failed: BuildTrial, request: ReplayRequest) -> str:
    return f"Reproduced at {where(failed)}: {what_fails(failed, request)}."


def where(trial: BuildTrial) -> str:
    assert trial.toolchain
    used = tools(trial.toolchain, with_cmake=not trial.built)
    return f"{trial.setup.revision} with {in_words(used)}"


def tools(toolchain: Toolchain, with_cmake: bool) -> list[str]:
    got = toolchain.got
    versions = {COMPILERS[got.compiler]: got.compiler_version, "CUDA": got.cuda}
    versions |= {"CMake": got.cmake} if with_cmake else {}
    versions |= {"binutils": got.binutils, got.library or "": got.library_version}
    return [named(tool, version) for tool, version in versions.items() if version]


def what_fails(trial: BuildTrial, request: ReplayRequest) -> str:
    if not trial.built:
        return "the build does not configure"
    failure = trial.failure
    file = failure.file if isinstance(failure, CompileFailure) else None
    name = file if file and not is_temporary(file) and not file.startswith("/") else trial.built
    return f"{_subject(name)} does not {request.error.kind}"


def what_passes(trial: BuildTrial, request: ReplayRequest) -> str:
    return f"{_subject(trial.built)} {request.error.kind}s"


def _subject(built: str) -> str:
    return "the build" if built in ("", "all") else f"`{file_name(built)}`"


def of_ways(ways: Sequence[Tried]) -> Iterator[str]:
    if passing := [each.words for each in ways if each.trial.passes]:
        yield f"It does {', and '.join(passing)}."
    for each in ways:
        if each.works and not each.trial.passes:
            yield f"The build leaves that step out {each.words}."
    if failing := [each.words for each in ways if each.trial.passes is False]:
        yield f"It fails the same way {in_words(failing)}."


def of_course(course: Course, failed: BuildTrial) -> Iterator[str]:
    if course.still_failing:
        yield f"It still fails at {in_words([*map(str, course.still_failing)])}."
    if fix := course.fixed_by:
        yield _of_fix(fix, course, failed.setup.revision)
    elif course.later_passing:
        yield f"It passes at {course.later_passing}."
    elif course.unjudged:
        yield _of_unjudged(course.unjudged)
    if course.earlier_passing:
        yield f"It passes at {course.earlier_passing}."
    if broken := course.broken_by:
        yield f"{change_name(broken)} broke it (the commit before it passes){released(broken)}."
    if among := course.unsure_among:
        span = f"`{among[0][:9]}` to `{among[-1][:9]}`"
        yield f"The change is among the {len(among)} commits from {span}; not all could be judged."


def _of_unjudged(trial: BuildTrial) -> str:
    at = trial.setup.revision
    return {
        Ending.OTHERWISE: f"At {at}, it fails with another error.",
        Ending.ABSENT: f"At {at}, the build no longer has that step.",
    }.get(trial.ending, f"{at} could not be tried. {trial.reason}")


def _of_fix(fix: Change, course: Course, own: Revision) -> str:
    release = released(fix) or "; no release has it yet"
    if fix.is_confirmed:
        return f"{change_name(fix)} fixes it (verified on {own}){release}."
    was_tried = course.patched and course.patched.ending is not Ending.UNTRIED
    alone = f"is not enough on {own}" if was_tried else f"could not be tried on {own}"
    return f"It passes from {change_name(fix, 'commit')} on, whose change alone {alone}{release}."
