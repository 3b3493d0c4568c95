"""The measured answer to "is this Python, CUDA, platform, GPU, opset or IR version supported?"."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from packaging.version import Version

from bot.diagnosis.rules.asked_needs import MOST_ANSWERS, SYSTEMS, has_wheels, needs_of, package_of
from bot.diagnosis.rules.base import Rule, RuleInput
from bot.diagnosis.rules.install_commands import GpuInstall
from bot.diagnosis.rules.release_outline import need_in_words, outline, requirement
from bot.diagnosis.rules.support import (
    Facts,
    known,
    span,
    uses_python,
    version_of,
    yes_or_no,
)
from bot.diagnosis.tables.platforms import numbers
from bot.diagnosis.tables.published import Need, considered, meeting, runs_of
from bot.diagnosis.tables.releases import CPU_PACKAGE, GPU_PACKAGE, Releases
from bot.diagnosis.tables.wheel_sources import numpy_for
from bot.diagnosis.tables.wheels import Target
from bot.report.circumstances.asking import SupportQuestion
from bot.report.failures.kinds import InstallFailure

_TROUBLES = ("failure", "wrong-output", "slowdown")


class _Answer(NamedTuple):
    sentence: str
    fitting: Sequence[Version]
    need: Need | None = None


def _derive(given: RuleInput) -> Facts:
    report = given.report
    asked = report.circumstances.asking.about_support
    if asked is None or report.failures_of(InstallFailure):
        return {}
    if not asked.is_the_title and (report.failures or report.purpose in _TROUBLES):
        return {}
    if not asked.subjects.keys() - {"package", "release", "os"}:
        return _of_a_package(given, asked)
    return _of_its_subjects(given, asked)


def _of_its_subjects(given: RuleInput, asked: SupportQuestion) -> Facts:
    report, releases = given.report, given.tables.releases
    needs = list(dict.fromkeys(needs_of(given, asked)))[:MOST_ANSWERS]
    answers = [*(_of_wheels(releases, need) for need in needs), *_of_models(releases, asked)]
    named = _named_release(releases, asked)
    open_subjects = [name for name, values in asked.subjects.items() if not values]
    if not answers and asked.subjects.get("cuda"):
        return _of_native_packages(given, asked)
    if not answers:
        is_answerable = has_wheels(given) or {"opset", "ir"} >= {*open_subjects} - {"package"}
        said = outline(releases, package_of(given, asked), named, open_subjects)
        is_asked = is_answerable and not asked.is_a_wish and not report.failures
        return {"support": "outlined", "answer": said} if said and is_asked else {}
    if asked.is_a_wish and report.circumstances.asking.has_a_proposal:
        return {}  # A worked-out proposal is for a maintainer.
    met = [answer for answer in answers if answer.fitting]
    if len(needs) == len(answers) == 1 and not met and (on_a_feed := _on_a_feed(given, needs[0])):
        return {} if report.failures else on_a_feed
    if asked.is_a_wish and len(met) < len(answers):
        return {}  # It is still to come, which is what they said.
    common = [v for v in met[0].fitting if all(v in each.fitting for each in met)] if met else []
    if (report.failures and not met) or _has_it_already(given, asked, common):
        return {}
    package = needs[0].package if needs else CPU_PACKAGE
    newest = releases.latest(package)
    if asked.has_a_reason and asked.is_a_wish and not (newest and newest.version in common):
        return {}  # It was dropped, and they want it back.
    is_settled = bool(common) and len(met) == len(answers)
    cuda = next((need.cuda for need in needs if need.machine.arch != "aarch64"), None)
    sentences = [answer.sentence for answer in answers]
    if named and met and (len(met) == 1 or common):
        sentences.append(f"That {'includes' if named in common else 'leaves out'} {named}.")
    elif needs and len(answers) > len(needs) and len(met) == len(answers) and not common:
        sentences.append("No one release has all of these.")
    sentences.append(outline(releases, package, named or max(common, default=None), open_subjects))
    return known(
        support="published" if met else "missing",
        answer=" ".join(filter(None, sentences)),
        wanted_package=package,
        first_release=common[0] if common else None,
        suited_requirement=requirement(common, releases, package) if needs and common else None,
        newest_offers=outline(
            releases, package, None, [] if is_settled else _unmet(asked, answers)
        ),
        other_build=_other_build(given, str(cuda), common[-1]) if common else None,
        lacks_a_wheel=yes_or_no(any(each.need and not each.fitting for each in answers)),
        asks_of_wheels=yes_or_no(needs),
        names_a_gpu=yes_or_no(any(need.compute_capability for need in needs)),
    )


def _of_a_package(given: RuleInput, asked: SupportQuestion) -> Facts:
    """Whether the index has it at all, or has one release of it."""
    # Whoever reports it missing has looked, and sees an upload that is late or incomplete.
    if given.report.failures or asked.is_a_wish or not (asked.is_the_title and has_wheels(given)):
        return {}
    releases, package = given.tables.releases, package_of(given, asked)
    systems = [SYSTEMS[name[0]] for name in asked.subjects.get("os", ())]
    need = Need(package, Target(next(iter(systems), None)))
    wanted = numbers(next(iter(asked.subjects.get("release", ())), None))
    fitting = [v for v in meeting(releases, need) if v.release[: len(wanted)] == wanted]
    if fitting:
        answer = f"PyPI has `{package}` {span(fitting)}."
        return known(
            support="published",
            answer=f"{answer} {outline(releases, package, fitting[-1], ['python', 'arch'])}",
            wanted_package=package,
            suited_requirement=f"=={fitting[-1]}",
        )
    newest = releases.latest(package)
    if systems or not newest or not _named_release(releases, asked):
        return {}
    answer = f"PyPI has no such release of `{package}`. Its newest is {newest.version}."
    return known(support="missing", answer=answer, lacks_a_wheel="yes")


def _of_native_packages(given: RuleInput, asked: SupportQuestion) -> Facts:
    environment, cuda = given.environment, asked.subjects["cuda"][0]
    is_on_arm = "arch" in asked.subjects or environment.text("arch") == "aarch64"
    if environment.text("binding") not in ("cpp", "csharp") or is_on_arm or given.report.failures:
        return {}
    build = _other_build(given, cuda)
    answer = f"The native packages have a build for CUDA {int(cuda)}."
    return {"support": "published", "answer": answer, "other_build": build} if build else {}


def _has_it_already(given: RuleInput, asked: SupportQuestion, common: Sequence[Version]) -> bool:
    """Then an error, or a claim that it is missing, has some other cause."""
    if given.report.failures and given.environment.text("install") == "source":
        return True
    stated = numbers(version_of(given.environment, "ort_version"))[:2]
    is_claimed = bool(given.report.failures) or asked.is_a_wish
    return is_claimed and any(version.release[:2] == stated for version in common)


def _of_wheels(releases: Releases, need: Need) -> _Answer:
    fitting, judged, what = meeting(releases, need), considered(releases, need), need_in_words(need)
    if not fitting:
        limit = f" up to {judged[-1]}" if judged else ""
        return _Answer(f"No release of `{need.package}`{limit} has a wheel for {what}.", (), need)
    sentence = f"`{need.package}` has wheels for {what} in {runs_of(fitting, judged)}."
    return _Answer(sentence, fitting, need)


def _of_models(releases: Releases, asked: SupportQuestion) -> Iterator[_Answer]:
    wanted = [(f"opset {int(n)}", int(n), 0) for n in asked.subjects.get("opset", ()) if int(n) > 6]
    wanted += [(f"IR version {int(n)}", 0, int(n)) for n in asked.subjects.get("ir", ())]
    published = {r.version for name in (CPU_PACKAGE, GPU_PACKAGE) for r in releases.listing(name)}
    for what, opset, ir_version in wanted[:MOST_ANSWERS] if releases.models else ():
        if first := releases.first_loading(opset=opset, ir_version=ir_version):
            fitting = sorted(version for version in published if version >= first.version)
            yield _Answer(f"Models of {what} load in {first.version} and later.", fitting)
        else:
            yield _Answer(f"No release up to {releases.models[-1].version} loads {what}.", ())


def _named_release(releases: Releases, asked: SupportQuestion) -> Version | None:
    """The last patch of a series that is named without one."""
    wanted = numbers(next(iter(asked.subjects.get("release", ())), None))
    listed = (r.version for name in (CPU_PACKAGE, GPU_PACKAGE) for r in releases.listing(name))
    named = [
        v for v in listed if wanted and v.release[: len(wanted)] == wanted and not v.is_prerelease
    ]
    return max(named, default=None)


def _unmet(asked: SupportQuestion, answers: Sequence[_Answer]) -> list[str]:
    """The subjects of the answers that are no, or of all where they do not go together."""
    unmet = [each.need for each in answers if not each.fitting] or [each.need for each in answers]
    of_models = {need is None for need in unmet}
    subjects = [name for name in asked.subjects if (name in ("opset", "ir")) in of_models]
    return subjects + ["arch"] * any(need and need.machine.arch for need in unmet)


def _other_build(given: RuleInput, cuda: str, after: Version | None = None) -> str | None:
    """The newest build for a CUDA major that is not on the default index."""
    channel = "python" if uses_python(given.environment) else "native"
    rows = [
        row
        for row in given.tables.platforms.gpu_builds
        if (row.channel, row.cuda) == (channel, cuda)
        and (after is None or (row.where and Version(row.last) > after))
    ]
    row = max(rows, key=lambda row: numbers(row.last), default=None)
    return (row.where or f"a GPU package from {row.first} to {row.last}") if row else None


def _on_a_feed(given: RuleInput, need: Need) -> Facts:
    """The table of these builds says nothing of their Pythons, processors or GPUs."""
    if need.machine.python or need.compute_capability or need.machine.arch not in (None, "x86_64"):
        return {}
    for row in given.tables.platforms.gpu_builds:
        feed = given.tables.wheel_sources.named(row.feed)
        if feed and (row.cuda, row.cudnn) == (str(need.cuda), str(need.cudnn)):
            install = GpuInstall(f"=={row.last}", numpy_for(row.last), feed)
            what = need_in_words(need)
            return known(
                support="published",
                answer=f"PyPI has no wheel for {what}, but a feed of Microsoft's has.",
                feed_build=row.where,
                feed_install=install.commands(),
            )
    return {}


SUPPORT_QUESTION = Rule(
    frozenset({"support", "answer", "wanted_package", "first_release", "suited_requirement"})
    | {"newest_offers", "other_build", "asks_of_wheels", "lacks_a_wheel", "names_a_gpu"}
    | {"feed_build", "feed_install"},
    _derive,
    answers_a_question=True,
)
