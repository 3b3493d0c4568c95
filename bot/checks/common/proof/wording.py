"""What a proof's run says of a report, and how the runner differs from the reporter. No I/O."""

import textwrap
from collections.abc import Sequence

from bot.checks.base import Outcome
from bot.checks.common.proof.asking import ProofJob
from bot.checks.common.proof.doubts import assumption, covers, doubt_of_a_pass
from bot.checks.common.wheels import spoken
from bot.checks.common.wording import quoted, sentences
from bot.diagnosis.outcome import Advice
from bot.diagnosis.signature.proof import Scenario
from bot.diagnosis.tables.releases import CPU_PACKAGE
from bot.immutable import immutable
from bot.reply.results import Verdict
from bot.text.patterns import Pattern
from bot.text.words import in_words
from bot.tools.proving.experiment import Experiment, Observation
from bot.tools.proving.judging import Seen
from bot.tools.proving.runtimes.emulation import emulated_cpu

_ONE_REQUIREMENT = Pattern(r"\A[^\n]*(?:pip3?|npm) install (?:-\S+ )*\"?([^\s\"]+)\"?\z")
_SPOKEN_FACTS = {"python": "Python {}", "numpy": "NumPy {}"}
# What each language's program is called, and the reporters' bindings that it stands for.
_PROGRAMS = {
    "python": ("a small Python program", ("python",)),
    "pip": ("pip", ("python",)),
    "node": ("a small Node.js program", ("javascript",)),
    "c": ("a small C program", ("cpp",)),
    "c++": ("a small C++ program", ("cpp",)),
    "c#": ("a small C# program", ("csharp",)),
}


@immutable
class ProofAccount:
    job: ProofJob
    experiment: Experiment
    scenario: Scenario
    control: Observation

    def reproduced(self, then: Sequence[str]) -> str:
        return " ".join([f"Reproduced{self._which} with {self._subject}.", *then, self._setting])

    def unreproduced(self) -> Outcome:
        output, subject, setting = self.control.output, self._subject, self._setting
        if self.control.seen is Seen.OTHER:
            ending = quoted(output.strip().rpartition("\n")[2] or "no output", 160)
            summary = f"The run with {subject} failed, but not as reported: it ended with {ending}."
            return Outcome(Verdict.COULD_NOT_RUN, f"{summary} {setting}", output)
        what = "what sets this fault off elsewhere passes"
        if doubt := self._doubt:
            summary = f"With {subject}, {what}. That does not speak against the report: {doubt}."
            return Outcome(Verdict.PASSED, f"{summary} {setting}", output)
        is_pip = self.experiment.proof.language == "pip"
        other = "another Python or index" if is_pip else "another copy of ONNX Runtime"
        summary = (
            f"Not reproduced{self._which} with {subject}: {what}."
            f" The error may come from {other}, or have another cause."
        )
        # A rule has weighed the same versions, and its fix already allows for this.
        contradicts = () if self.experiment.signature.rule else (self.experiment.name,)
        return Outcome(
            Verdict.NOT_REPRODUCED, f"{summary} {setting}", output, contradicts=contradicts
        )

    @property
    def _package(self) -> str:
        return self.experiment.runtime(self.scenario).package

    @property
    def _subject(self) -> str:
        package = "" if self._package == CPU_PACKAGE else f"`{self._package}` "
        machine = self.experiment.stage.context.machine
        emulated = (
            f", emulating a {emulated_cpu(self.scenario).title()}" if self._is_emulated else ""
        )
        return f"{package}{self.control.release} on a {machine.kind} runner{emulated}"

    @property
    def _is_emulated(self) -> bool:
        return self._ours["arch"] != self.experiment.stage.context.machine.arch

    @property
    def _which(self) -> str:
        """Left unnamed, it would be taken for the failure that the comment leads with."""
        return ", for the second cause alone," if self.job.is_side_issue else ""

    @property
    def _ours(self) -> dict[str, str]:
        facts = self.control.ran.facts
        return {
            "os": "linux",
            "arch": self.scenario.arch or self.experiment.stage.context.machine.arch,
            "python": facts.get("Python version", ""),
            "numpy": facts.get("numpy version", ""),
        }

    def _differing(self, facts: Sequence[str]) -> list[str]:
        ours, theirs = self._ours, self.job.reported.model_dump()
        both = [fact for fact in facts if ours[fact] and theirs[fact]]
        return [fact for fact in both if not covers(theirs[fact], ours[fact])]

    @property
    def _setting(self) -> str:
        """What was assumed, what the runner has, and what the report has instead."""
        job, ours, release = self.job, self._ours, self.control.release
        has = [_say(fact, ours[fact]) for fact in _SPOKEN_FACTS if ours[fact]]
        instead = [_say(fact, getattr(job.reported, fact)) for fact in self._differing([*ours])]
        program = _PROGRAMS[self.experiment.proof.language][0]
        sentence = f"It ran {program} on {spoken(ours['arch'])} Linux"
        sentence += f" with {in_words(has)}" if has else ""
        sentence += f"; the report has {in_words(instead)}." if instead else "."
        return sentences(assumption(job, release), sentence)

    @property
    def _doubt(self) -> str:
        job, proof, setup = self.job, self.experiment.proof, self.job.reported
        stated = [fact for fact in proof.reported if fact in _SPOKEN_FACTS]
        has_that_wheel = setup.uses_wheels and setup.package in (None, self._package)
        is_their_build = (
            job.binding in (None, *_PROGRAMS[proof.language][1])
            and (has_that_wheel or proof.language not in ("python", "pip"))
            and self.experiment.runtime(self.scenario).is_whole(self.control.release)
        )
        own = {
            "the diagnosis does not name this cause": not job.shown,
            "its machine may differ": setup.os != "linux" or self._differing(["arch"]),
            "it does not give all that decides this fault": proof.given.keys() - job.given.keys()
            or self._differing(stated)
            or not all(job.numpy if fact == "numpy" else setup.python for fact in stated),
        }
        return doubt_of_a_pass(job, self.control.release, is_their_build, self._is_emulated, own)


def cure(advice: Advice) -> str:
    """Completes "... it passes"."""
    if found := _ONE_REQUIREMENT.search(advice.run):
        return f"with `{found.group(1)}`"
    opening = textwrap.shorten(advice.text.replace("`", "").partition(". ")[0], 50, placeholder="…")
    return f'with the fix "{opening.rstrip(".")}"'


def _say(fact: str, value: str) -> str:
    return _SPOKEN_FACTS.get(fact, "{}").format(spoken(value))
