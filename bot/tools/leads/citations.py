"""The commits of the default branch whose message cites an issue."""

import re
from collections.abc import Iterator, Mapping
from datetime import datetime, timedelta

from bot.reply.leads import SUBJECT_CHARACTERS, Lead
from bot.reply.markdown import HOME_REPOSITORY
from bot.tools.git.changes import change_of, without_pull
from bot.tools.git.repository import Repository
from bot.tools.git.revisions import default_branch

# A template's hints, and a dependency's release notes, in which `#12` is not ours.
_NOT_SAID = re.compile(r"(?s)<!--.*?-->|```.*?```|<a\s.*?</a>|<details>.*</details>")
_LINK = re.compile(r"\[[^\[\]]*\]\(([^()\s]*)\)")
_FULL = re.compile(r"([\w.-]{1,100}/[\w.-]{1,100})(?:/issues/|#)(\d{1,9})\b")
_SHORT = re.compile(r"(?:(\w+):?\s+|(?<![\w/&]))#(\d{1,9})\b(?!\s+0x)")
_CITES = re.compile(r"(?i)fix(?:e[sd])?|close[sd]?|resolve[sd]?|issues?|address(?:es)?")
_FIXES = re.compile(
    r"(?i)\b(?:fix(?:e[sd])?|close[sd]?|resolve[sd]?):?\s+(?:issue\s+)?\S{0,200}?(?:#|/issues/)(\d+)"
)
_ORDINALS = 100  # Below it, `#2` is as likely to be a review's second remark.
_CLOCKS_DIFFER = timedelta(days=1)


def citing(
    repository: Repository, tracker: str, opened: Mapping[int, datetime | None], most: int
) -> Iterator[tuple[int, Lead]]:
    """At most so many for each issue in `opened`: those that say they fix it, then the newest."""
    only = [f"--grep={number}" for number in opened] if len(opened) == 1 else []
    tip, found = default_branch(repository).commit, dict[int, list[tuple[bool, str, str]]]()
    listed = repository.git("log", *only, "--format=%x00%H %ct %s%n%b", tip, "--")
    for entry in listed.split("\0")[1:]:
        commit, made, message = entry.split(" ", 2)
        subject, _, body = message.partition("\n")
        subject = without_pull(subject)
        message = f"{subject}\n{body}"
        for number in sorted(cited_numbers(message, tracker) & opened.keys()):
            # A fork inherits commits, in which the same numbers are another tracker's.
            since = opened[number] if tracker.lower() != HOME_REPOSITORY else None
            if not (since and int(made) < (since - _CLOCKS_DIFFER).timestamp()):
                fixes = str(number) in _FIXES.findall(message)
                found.setdefault(number, []).append((fixes, commit, subject))
    for number, commits in found.items():
        for _, commit, subject in sorted(commits, key=lambda each: not each[0])[:most]:
            change = change_of(repository, commit)
            yield number, Lead(change=change, subject=subject[:SUBJECT_CHARACTERS])


def cited_numbers(message: str, tracker: str) -> set[int]:
    if "#" not in message and "/issues/" not in message:
        return set()
    said = _LINK.sub(r" \1 ", _NOT_SAID.sub(" ", message))
    lines = [line for line in said.split("\n") if "#" in line or "/issues/" in line]
    said = "\n".join(line for line in lines if not line.startswith("Merge pull request #"))
    numbers = {int(n) for name, n in _FULL.findall(said) if name.lower() == tracker.lower()}
    short = ((word, int(number)) for word, number in _SHORT.findall(said))
    return numbers | {n for word, n in short if n >= _ORDINALS or _CITES.fullmatch(word)}
