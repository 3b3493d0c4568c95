"""Cuts a long log down to the parts that matter, before the costlier reading."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import accumulate, chain, islice, pairwise

from bot.diagnosis.catalogue import Catalogue
from bot.report.facts.registry import landmarks
from bot.report.failures.blocks import failing_blocks
from bot.text.cleaning import clean, plain_utf8, strip_colour, valid_unicode
from bot.text.sets import PatternSet
from bot.text.skimming import first_sightings

# Above the largest issue body, so an issue is always read whole.
WHOLE_CHARS = 300_000
BLOCK_CHARS = 8192
_OVERLAP_CHARS = 512  # A message of several lines may run into the next block.
_EDGE_BLOCKS = 6  # The command and versions come first, and the last error last.
_BLOCKS_PER_PATTERN = 2
MOST_HITS = 40


def digest(text: Iterable[str], catalogue: Catalogue) -> str:
    """The start, the end, the first failures and matches, and what those depend on.

    `text` is a string, or its pieces, which are gone through more than once.
    """
    return "".join(block for block, is_kept in sifted(text, catalogue) if is_kept)


def sifted(text: Iterable[str], catalogue: Catalogue) -> Iterable[tuple[str, bool]]:
    """All of the text, in blocks, each with whether the digest has it."""
    pieces = [text] if isinstance(text, str) else text
    if _is_short(pieces):
        return [("".join(pieces), True)]
    blocks = searchable_blocks(pieces)
    triggers = catalogue.scanner.found_in_each(blocks, clean)
    failing = dict(islice(failing_blocks(blocks), MOST_HITS))
    found = set().union(*triggers)
    names = {*catalogue.having(found), *catalogue.wanting(chain(*failing.values()))}
    context = PatternSet([*landmarks(), *sorted(_patterns_of(names, catalogue) - found)])

    kept = {*range(_EDGE_BLOCKS), *range(len(blocks) - _EDGE_BLOCKS, len(blocks))}
    for index in (*failing, *_hits(triggers, _BLOCKS_PER_PATTERN)):
        kept |= {index - 1, index, index + 1}
    for index in _hits(first_sightings(context.found_in, blocks[: len(triggers)], 1), 1):
        kept |= {index, index + 1}
    return (
        (valid_unicode(each), True) if index in kept else (each, False)
        for index, each in enumerate(_blocks(pieces))
    )


def _is_short(pieces: Iterable[str]) -> bool:
    return all(size <= WHOLE_CHARS for size in accumulate(map(len, pieces)))


def _blocks(text: Iterable[str]) -> Iterator[str]:
    """They end with a line, unless the line is longer than a block."""
    rest = ""
    for piece in chain([text] if isinstance(text, str) else text, [None]):
        rest, start = rest + (piece or ""), 0
        while len(rest) - start > (0 if piece is None else 2 * BLOCK_CHARS):
            limit = start + BLOCK_CHARS
            end = rest.find("\n", limit, limit + BLOCK_CHARS) + 1 or limit + BLOCK_CHARS
            yield rest[start:end]
            start = end
        rest = rest[start:]


def searchable_blocks(text: Iterable[str]) -> list[bytes]:
    pairs = pairwise(chain(_blocks(text), [""]))
    blocks = (block + following[:_OVERLAP_CHARS] for block, following in pairs)
    return [plain_utf8(strip_colour(b) if "\x1b" in b else b) for b in blocks]


def _patterns_of(names: Iterable[str], catalogue: Catalogue) -> set[str]:
    """What confirms or rules out the signatures that were set off, and their remedies."""
    patterns = (pair for name in names for pair in catalogue.signatures[name].patterns())
    return {source for field, source in patterns if not field.startswith("failures")}


def _hits(found_by_block: Iterable[Collection[str]], per_pattern: int) -> Sequence[int]:
    """Every pattern's first block comes before any pattern's second."""
    seen: dict[str, int] = {}
    ranked = []
    for index, found in enumerate(found_by_block):
        earlier = min((seen.get(source, 0) for source in found), default=per_pattern)
        if earlier < per_pattern:
            ranked.append((earlier, index))
        seen.update((source, seen.get(source, 0) + 1) for source in found)
    return [index for _, index in sorted(ranked)[:MOST_HITS]]
