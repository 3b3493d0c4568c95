"""Works out which plain phrases a text must hold for a pattern to match it.

RE2's own filter does the same, but only after compiling every pattern, and it does not hand out
what it found. These phrases can be stored, and run across spaces, which makes them far rarer.
"""

import re
from collections.abc import Iterator, Sequence

# The text holds at least one phrase of each group. No group means that any text may match.
Groups = list[list[str]]
# One entry for each of the pattern's outermost alternatives.
Needs = Sequence[Groups]

_SHORTEST, _LONGEST = 3, 14
_MOST_GROUPS = 4
_MOST_BRACKETS = 200  # They may be nested, and are read by recursion.
# It sees our patterns only, never a reporter's text.
_PIECE = (
    r"(?P<open>\((?:\?P?<\w+>|\?[a-z-]*:|(?!\?)))|(?P<close>\))|(?P<bar>\|)"
    r"|(?P<repeat>(?:[?*+]|\{\d+(?:,\d*)?\})\??)"
    r"|\\(?P<escaped>[^\w\x00-\x20])|(?P<plain>[^\\\[\](){}.^$\x00-\x20]|\x20+)"
    r"|\[\^?\]?(?:\[:\^?\w+:\]|\\.|[^\]\\])*\]|(?P<flags>\(\?[a-zA-Z-]+\))|[.^$]"
    r"|\\(?:[pPx]\{[^}]*\}|[pP]\w|x\w\w|[AbBdDfnrsStvwWz])"
    r"|(?P<unknown>.)"
)


def needs_of(source: str) -> Needs:
    """For a sound pattern. The rarest group comes first, and a space is any white space."""
    pieces = list(re.finditer(_PIECE, source, re.DOTALL | re.ASCII))
    kinds = [piece.lastgroup for piece in pieces]
    if "unknown" in kinds or kinds.count("open") > _MOST_BRACKETS:
        return [[]]
    return _alternatives(iter(pieces))


def folded(text: str) -> str:
    """The form in which phrases are looked for."""
    return " ".join(text.casefold().split())


def are_met(needs: Needs, text: str) -> bool:
    """`text` is folded. A start asks this of every pattern, and generators take twice as long."""
    for groups in needs:
        for group in groups:
            for phrase in group:
                if (phrase if phrase.isascii() else folded(phrase)) in text:
                    break
            else:
                break
        else:
            return True
    return False


def in_single_words(needs: Needs) -> Needs:
    """What is left of them where anything may stand between two words."""
    return [_best([words for group in groups for words in _words_of(group)]) for groups in needs]


def _words_of(group: list[str]) -> Iterator[list[str]]:
    """The longest word of each phrase, then the shortest that is still of use."""
    usable = [[w for w in each.split(" ") if len(w.encode()) >= _SHORTEST] for each in group]
    if all(usable):
        yield from (sorted({pick(words, key=len) for words in usable}) for pick in (max, min))


def _alternatives(pieces: Iterator[re.Match[str]]) -> list[Groups]:
    """Reads to the closing bracket."""
    branches: list[list[str | Groups]] = [[]]  # Characters, and what inner brackets need.
    for piece in pieces:
        items, kind = branches[-1], piece.lastgroup
        if kind == "close":
            break
        if kind == "bar":
            branches.append([])
        elif kind == "open":
            items.append(_any_of(_alternatives(pieces)))
        elif kind in ("plain", "escaped"):
            items.append(piece[kind][0])
        elif kind == "repeat" and items and piece[0].startswith(("?", "*", "{0")):
            items[-1] = []
        elif kind != "flags":  # A repeat after flags applies to what came before them.
            items.append([])  # It ends the phrase.
    return [_best(list(_groups(items))) for items in branches]


def _any_of(each: list[Groups]) -> Groups:
    if not all(each):
        return []
    # Whichever branch matches, it has its own first group, its own second, and so on.
    joined = (
        sorted({phrase for groups in each for phrase in groups[min(place, len(groups) - 1)]})
        for place in range(max(map(len, each)))
    )
    return _best(list(joined))


def _groups(items: list[str | Groups]) -> Iterator[list[str]]:
    run = ""
    for item in [*items, []]:
        if isinstance(item, str):
            run += "" if item == " " and run.endswith(" ") else item  # Flags may lie between.
            continue
        phrase = run.strip(" ")[:_LONGEST].strip(" ")
        if len(phrase.encode()) >= _SHORTEST:
            yield [phrase.lower() if phrase.isascii() else phrase]
        run = ""
        yield from item


def _best(groups: Groups) -> Groups:
    distinct = [group for place, group in enumerate(groups) if group not in groups[:place]]
    distinct.sort(key=lambda group: (-min(map(len, group)), len(group)))
    return distinct[:_MOST_GROUPS]
