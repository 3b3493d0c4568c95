"""The runs that follow a reproduction with a published release: its fixes, and other releases."""

import time
from collections.abc import Callable, Iterator, Sequence

from packaging.version import Version

from bot.checks.base import Outcome
from bot.diagnosis.tables.wheels import parse_version
from bot.reply.results import Verdict
from bot.tools.bisection import Boundary, first_change
from bot.tools.context import Context, CouldNotRun
from bot.tools.proving.cures import UnsoundProof
from bot.tools.proving.judging import Seen

# No further run starts after this, so a slow index cannot hold a runner for long.
_SECONDS = 900
_CONTROL_OUTPUT_CHARACTERS = 2000
_ENDINGS = {
    Seen.PASS: "it passes (fix verified)",
    Seen.FAULT: "it still fails",
    Seen.OTHER: "it fails in another way",
    None: "it could not be run",
}

Ran = tuple[Seen, str]  # What a run showed, and how the log tells of it.


class Sequel:
    """`rerun` is the control run with another release, and `aside` says what else that changed."""

    def __init__(
        self,
        context: Context,
        control: Version,
        rerun: Callable[[Version], Ran],
        aside: Callable[[Version], str] = lambda _: "",
    ) -> None:
        self._context, self._control, self._rerun, self._aside = context, control, rerun, aside
        self._deadline = time.monotonic() + _SECONDS
        self._seen: dict[Version, Seen | None] = {control: Seen.FAULT}
        self._log: list[str] = []
        self._advice = ""
        self.fix_verified = False

    def fix(self, words: str, run: Callable[[], Ran], advice: str = "") -> str:
        """`words` complete "... it passes"."""
        seen = self._attempt(f"{self._control} {words}", run)
        if seen is Seen.PASS:
            self.fix_verified, self._advice = True, advice
        return f"{words[0].upper()}{words[1:]} {_ENDINGS[seen]}."

    def later(self, releases: Sequence[Version], latest: Version | None = None) -> Iterator[str]:
        """`releases` run here, which the `latest` that was published need not."""
        newest = max([self._control, *releases])
        name = "latest release" if newest == latest else "newest release that runs here"
        later = [each for each in releases if each > self._control]
        if not later:
            yield f"That is the {name}."
            return
        if found := first_change(later, lambda each: self._is(each, Seen.PASS)):
            yield self._boundary(found, "without")
            self._advice = self._advice or f"Upgrade to {found.changed} or later."
        if (seen := self._seen[newest]) is not Seen.PASS:
            ending = "still has the fault" if seen is Seen.FAULT else "could not be judged"
            yield f"The {name}, {newest}, {ending}."

    def earlier(self, releases: Sequence[Version], last_good: str | None) -> Iterator[str]:
        """From the release that the reporter says worked."""
        good, bad = parse_version(last_good), self._control
        since = [each for each in releases if good and good <= each < bad]
        if not since or good is None or since[0].release[:2] != good.release[:2]:
            return
        if self._is(since[0], Seen.FAULT):
            yield f"{since[0]}, which the report says worked, has the fault here too."
        elif self._is(since[0], Seen.PASS):
            found = first_change([*since[1:], bad], lambda each: self._is(each, Seen.FAULT))
            yield self._boundary(found or Boundary(bad, ()), "with")

    def outcome(self, summary: str, control_output: str) -> Outcome:
        output = [control_output[-_CONTROL_OUTPUT_CHARACTERS:].strip(), "\n".join(self._log)]
        return Outcome(
            Verdict.REPRODUCED,
            summary,
            "\n\n".join(filter(None, output)),
            advice=self._advice,
            fix_verified=self.fix_verified,
        )

    def _boundary(self, found: Boundary[Version], side: str) -> str:
        edge, aside = found.changed, self._aside(found.changed)
        if found.undecided:
            span = f"between {found.undecided[0]} and {edge}"
            return f"The first release {side} the fault lies {span}{aside}."
        return f"{edge} is the first release {side} the fault{aside}."

    def _is(self, release: Version, wanted: Seen) -> bool | None:
        if release not in self._seen:
            self._seen[release] = self._attempt(str(release), lambda: self._rerun(release))
        seen = self._seen[release]
        return None if seen in (None, Seen.OTHER) else seen is wanted

    def _attempt(self, label: str, run: Callable[[], Ran]) -> Seen | None:
        if time.monotonic() > self._deadline:
            return None
        label = label.replace("`", "")
        try:
            seen, entry = run()
        except (CouldNotRun, UnsoundProof) as reason:
            self._context.stop_if_cancelled()
            self._log.append(f"{label}: not run. {reason}")
            return None
        self._log.append(f"{label}: {entry}")
        return seen
