"""Finds the first failures of each kind in the blocks of a long log, without parsing them all."""

from collections import Counter
from collections.abc import Iterator, Sequence, Set

from bot.report.failures.kinds import Failure
from bot.report.failures.parsing import WORDINGS, failures_worded
from bot.report.failures.wording import Depth
from bot.text.cleaning import clean
from bot.text.sets import PatternSet
from bot.text.skimming import skimmed

_BLOCKS_PER_WORDING = 3


def failing_blocks(blocks: Sequence[bytes]) -> Iterator[tuple[int, list[Failure]]]:
    """A block that shows only wrappers and warnings uses up no wording's turn."""
    everything = PatternSet([wording.pattern.source for wording in WORDINGS])
    turns: Counter[str] = Counter()

    def has_a_turn(sources: Set[str]) -> bool:
        return any(turns[source] < _BLOCKS_PER_WORDING for source in sources)

    for index, seen in enumerate(skimmed(everything.found_in, blocks, has_a_turn)):
        if not has_a_turn(seen):
            continue
        wordings = [wording for wording in WORDINGS if wording.pattern.source in seen]
        found = list(failures_worded(clean(blocks[index].decode()), wordings))
        worded = {wording.pattern.source for wording, _ in found}
        # A line that a deeper wording read has also used the turn of those that carry it.
        deepest = min((wording.depth for wording, _ in found), default=Depth.ANY_ERROR)
        is_new = has_a_turn(worded)
        turns.update(worded | {each.pattern.source for each in wordings if each.depth > deepest})
        if is_new:
            yield index, [failure for _, failure in found]
