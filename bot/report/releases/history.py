"""Which of the releases that a report names worked, and which did not."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import groupby

from bot.immutable import immutable
from bot.report.releases.measurements import cell_below, worst_step
from bot.report.releases.mentions import Mention, mentions_in, order_of
from bot.report.releases.verdicts import Said, verdict_of_words, verdicts_in
from bot.text.patterns import Pattern

# Short of these, the only release that a report names is the one that it is about.
_TELLS_OF_ANOTHER = Pattern(
    r"\b(?:worked|was fine|used to|latest|newe(?:r|st)|nightly|main|master|no longer|now|upgrad\w*"
    r"|downgrad\w*|revert\w*|back to|regress\w*|previous\w*|older|than|(?:works|fine) (?:in"
    r"|with))\b"
)
# This dates the fault, and the reporter's own release may be any later one.
_HAS_LONG_BEEN = Pattern(
    r"(?:\b(?:present|there|around|exist(?:s|ed)|unchanged|latent|(?:this|that) way|like this"
    r"|the (?:case|same|code|code.?base|tree|sources?))\x20(?:ever\x20|at least\x20)?since"
    r"|\b(?:dat(?:es|ing)|goes|all the way)\x20back\x20(?:at least\x20)?to"
    r"|\bas far back as)\W+(?:(?:at least|version|release|onnx|runtime|onnxruntime|ort)\W+)*\z"
)


@immutable
class ReleaseHistory:
    mentions: Sequence[Mention]
    verdicts: Mapping[Mention, Said]

    def judged(self, *verdicts: Said) -> list[Mention]:
        return [each for each in self.mentions if self.verdicts.get(each) in verdicts]

    @property
    def bad(self) -> list[Mention]:
        return self.judged(Said.BAD, Said.FIRST_BAD)

    def good(self, *, also_partly: bool) -> list[Mention]:
        """A release that fails anywhere in the report is not good."""
        bad = {mention.order for mention in self.bad}
        verdicts = (Said.GOOD, Said.PARTLY_GOOD) if also_partly else (Said.GOOD,)
        return [mention for mention in self.judged(*verdicts) if mention.order not in bad]

    def is_not_the_failing(self, version: str) -> bool:
        """ "1.19 works" speaks for 1.19.2 too, unless that is said to fail."""
        bad = self.bad
        if self._said_of(version) == {Said.FIRST_BAD}:  # They may have run only a later one.
            return any(each.order > order_of(version) for each in self.judged(Said.BAD))
        if any(mention.order == order_of(version) for mention in bad):
            return False
        good = self.good(also_partly=bool(bad))
        if any(f"{version}.".startswith(f"{each.version}.") for each in good):
            return True
        return self.is_an_aside(version)

    def is_an_aside(self, version: str) -> bool:
        return self._said_of(version) == {Said.ASIDE}

    def _said_of(self, version: str) -> set[Said | None]:
        return {self.verdicts.get(each) for each in self.mentions if each.version == version}

    def last_good_before(self, version: str) -> Mention | None:
        first_bad = min([order_of(version), *(m.order for m in self.judged(Said.FIRST_BAD))])
        earlier = (each for each in self.good(also_partly=True) if each.order < first_bad)
        return max(earlier, key=lambda mention: (mention.order, len(mention.version)), default=None)


@lru_cache(maxsize=8)
def read_history(text: str) -> ReleaseHistory:
    mentions = mentions_in(text)
    verdicts: dict[Mention, Said] = {}
    for _, group in groupby(mentions, lambda mention: mention.sentence):
        verdicts.update(verdicts_in(text, list(group)))
    if len({mention.order for mention in mentions}) > 1:
        for mention in mentions:
            if verdict := verdict_of_words(cell_below(text, mention) or ""):
                verdicts[mention] = verdict
        if step := worst_step(text, mentions):
            verdicts.update(zip(step, (Said.GOOD, Said.BAD), strict=True))
        cleared = _cleared_by_the_title(text, verdicts)
        verdicts.update((m, Said.GOOD) for m in mentions if m.version in cleared)
    else:
        for mention, verdict in verdicts.items():
            if verdict is Said.GOOD and not _TELLS_OF_ANOTHER.search(
                text[slice(*mention.sentence)]
            ):
                verdicts[mention] = Said.PARTLY_GOOD
    dating = [m for m in mentions if _HAS_LONG_BEEN.search(text[m.sentence[0] : m.start])]
    if not any(said is Said.GOOD and m not in dating for m, said in verdicts.items()):
        verdicts.update(dict.fromkeys(dating, Said.ASIDE))
    return ReleaseHistory(mentions, verdicts)


def _cleared_by_the_title(text: str, verdicts: Mapping[Mention, Said]) -> set[str]:
    """Where it sets a good release against a bad one, it outranks a list that has run together."""
    title_end = text.find("\n")
    said = [(m.version, verdict) for m, verdict in verdicts.items() if m.end <= title_end]
    bad = {version for version, verdict in said if verdict is Said.BAD}
    return {version for version, verdict in said if bad and verdict is Said.GOOD} - bad
