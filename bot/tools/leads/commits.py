"""The commits between two revisions that touch a piece of code."""

import re
from collections.abc import Collection
from dataclasses import replace

from bot.immutable import immutable
from bot.tools.git.repository import Repository
from bot.tools.leads.sources import Code

_MOST_COMMITS = 300
_MOST_COMPARED = 80  # The oldest. Each takes two versions of a file, which may have to be fetched.
_ABOVE, _BELOW = 12, 4  # The condition that fails stands above the message.


@immutable
class Touch:
    commit: str
    subject: str
    made: int  # In seconds.
    versions: dict[str, tuple[str, str]]  # By path, the blobs before and after.
    files: int  # All that it changes.
    is_near: bool = False  # It changes the lines around the code's, or those with its name.
    removes_the_line: bool = False

    @property
    def is_sweeping(self) -> bool:
        """Such a commit reformats or renames."""
        return self.files > 150


def touching_a_name(repository: Repository, code: Code, old: str, new: str) -> list[Touch]:
    """Of a kernel or an optimiser. Those whose subject names it first, and then the newest."""
    parts = re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+", code.name)
    named = re.compile(rf"(?i)(?<![a-z]){'[_ ]?'.join(parts)}(?![a-z])")
    every = _log(repository, old, new, [*code.own, *code.shared])
    unsure = [
        e for e in every if e.versions.keys().isdisjoint(code.own) and not named.search(e.subject)
    ]
    texts, word = _texts(repository, unsure), re.compile(rf".*\b{code.name}\b.*")

    def changes_its_lines(touch: Touch) -> bool:
        pairs = ((texts.get(a, ""), texts.get(b, "")) for a, b in touch.versions.values())
        return any(word.findall(before) != word.findall(after) for before, after in pairs)

    found = [replace(e, is_near=True) for e in every if e not in unsure or changes_its_lines(e)]
    return sorted(found, key=lambda touch: (not named.search(touch.subject), touch.is_sweeping))


def touching_a_line(
    repository: Repository, code: Code, lines: list[str], old: str, new: str, moved_to: str
) -> list[Touch]:
    """`lines` are the file's at `old`. The newest first."""
    every = _log(repository, old, new, list({code.path, moved_to}))
    if code.line is None:
        return every
    return _following(repository, every, lines, code.line, is_forwards=True)


def leading_to_a_line(
    repository: Repository, code: Code, lines: list[str], old: str, new: str
) -> list[Touch]:
    """`lines` are the file's at `new`. Going back, the commit that wrote the line removes it."""
    every = _log(repository, old, new, [code.path])
    if code.line is None:
        return every
    return _following(repository, every[::-1], lines, code.line, is_forwards=False)[::-1]


def _following(
    repository: Repository, every: list[Touch], lines: list[str], number: int, *, is_forwards: bool
) -> list[Touch]:
    """Follows a line through the commits, from the last of `every` to the first."""
    texts, compared = _texts(repository, every), []
    for touch in reversed(every[-_MOST_COMPARED:]):
        # A file that moves is deleted under one name and added under the other.
        before, after = (
            "".join(texts.get(blob, "") for blob in side).split("\n")
            for side in zip(*touch.versions.values(), strict=True)
        )
        before, after = (before, after) if is_forwards else (after, before)
        was = same_line(lines, number, before)
        now = was and same_line(before, was, after)
        is_near = bool(was) and (not now or _around(before, was or 0) != _around(after, now))
        compared.append(replace(touch, is_near=is_near, removes_the_line=bool(was) and not now))
        if now:
            lines, number = after, now
        elif was:
            break
    return [*every[: len(every) - len(compared)], *reversed(compared)]


def same_line(lines: list[str], number: int, others: list[str]) -> int | None:
    """Its number in another version of the file. Of equal lines, the neighbours decide."""
    wanted, around = lines[number - 1].split(), set(_around(lines, number))
    equal = [n for n, line in enumerate(others, 1) if line.split() == wanted]
    return max(
        equal, key=lambda n: (len(around & set(_around(others, n))), -abs(n - number)), default=None
    )


def _around(lines: list[str], number: int) -> list[str]:
    return ["".join(line.split()) for line in lines[max(number - 1 - _ABOVE, 0) : number + _BELOW]]


def _texts(repository: Repository, touches: list[Touch]) -> dict[str, str]:
    compared = touches[-_MOST_COMPARED:]
    blobs = {blob for each in compared for pair in each.versions.values() for blob in pair}
    commits = [name for each in compared for name in (each.commit, f"{each.commit}^")]
    return repository.texts(commits, [blob for blob in blobs if blob.strip("0")])


def _log(repository: Repository, old: str, new: str, paths: Collection[str]) -> list[Touch]:
    if not paths:
        return []
    # A release is cut on a branch, to which the older one may have had a commit picked.
    picked = repository.git("log", "--format=%s", f"{new}..{old}", "--", *paths).splitlines()
    form = ("--no-merges", "--no-renames", "--full-diff", "--raw", "--no-abbrev")
    listed = repository.git("log", *form, "--format=%x00%H %ct %s", f"{old}..{new}", "--", *paths)
    found = []
    for entry in listed.split("\0")[1:][-_MOST_COMMITS:]:
        head, *rows = filter(None, entry.split("\n"))
        files = {
            path: tuple(meta.split()[2:4]) for meta, _, path in (r.partition("\t") for r in rows)
        }
        versions = {path: (files[path][0], files[path][1]) for path in paths if path in files}
        commit, made, subject = head.split(" ", 2)
        if versions and subject not in picked:
            found.append(Touch(commit, subject, int(made), versions, len(files)))
    return found
