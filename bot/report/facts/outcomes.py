"""Which execution providers fail, where a report lists the result of each."""

from collections.abc import Mapping

from bot.immutable import immutable
from bot.report.releases.verdicts import Said, verdict_of_words

CPU = "CPU"


@immutable
class Outcomes:
    failing: frozenset[str] = frozenset()
    passing: frozenset[str] = frozenset()


def outcomes_of(results: Mapping[str, str]) -> Outcomes:
    """`results` has what is written beside each provider's name, and beside the CPU's."""
    if len(results) < 2:
        return Outcomes()
    verdicts = {name: verdict_of_words(result) for name, result in results.items()}
    bad = {name for name, verdict in verdicts.items() if verdict is Said.BAD}
    good = {name for name, verdict in verdicts.items() if verdict is Said.GOOD}
    if CPU in bad:  # Then the fault is not any provider's own.
        return Outcomes(passing=frozenset(good))
    like_the_cpu = {name for name, result in results.items() if result == results.get(CPU)}
    if not (bad or good) and len(like_the_cpu) > 1:
        good = like_the_cpu
    elif CPU in results and good and CPU not in good and not bad:
        return Outcomes(passing=frozenset(good))
    failing = bad or (results.keys() - good if good else set())
    return Outcomes(frozenset(failing), frozenset(good))
