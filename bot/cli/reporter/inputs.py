"""Reads what `diagnose` is given: a file, standard input, or an issue on GitHub."""

import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import BinaryIO

from bot.cli.reporter.issue_json import issue_keys, opens_like_json, parse_issues
from bot.diagnosis.catalogue import Catalogue
from bot.diagnosis.digest import digest
from bot.files.contents import Contents, read_contents, text_of
from bot.files.markdown_or_log import as_post
from bot.files.members import Unreadable
from bot.files.unpacking import unpack
from bot.immutable import immutable
from bot.report.posts import Post, Unread, attachment_links, file_name
from bot.text.decoding import Decoded

MAX_INPUT_BYTES = 256 << 20


class InputError(Exception):
    """The message names the input and what is wrong with it."""


@immutable
class Input:
    name: str
    title: str  # A log has none.
    posts: Sequence[Post]
    notes: Sequence[str] = ()  # Of what was skipped.
    # None for a file or a pipe, which is diagnosed without the network and the settings.
    attachment_origins: tuple[str, ...] | None = None

    @property
    def text(self) -> str:
        parts = (part for post in self.posts for part in (post.body, *post.logs))
        return "\n".join([self.title, *filter(None, parts)])


def read_inputs(name: str, catalogue: Catalogue) -> list[Input]:
    """One for each issue that it holds, with long texts cut down to the parts that matter."""
    if name == "-":
        return _read(sys.stdin.buffer, "standard input", catalogue)
    try:
        with Path(name).open("rb") as file:
            return _read(file, name, catalogue)
    except OSError as error:
        return [_digested(_fetch(name, error), catalogue)]


def _read(file: BinaryIO, name: str, catalogue: Catalogue) -> list[Input]:
    try:
        entries = unpack(file, MAX_INPUT_BYTES)
        first = next(entries, None)
        if first and not first.name:
            return list(map(_offline, _from_text(text_of(first.data or ()), name, catalogue)))
        contents = read_contents(chain(filter(None, [first]), entries), catalogue)
    except Unreadable as reason:
        raise InputError(f"{name}: {reason}") from None
    return [_from_archive(contents, name)]


def _from_archive(contents: Contents, name: str) -> Input:
    notes = list(_skipped([*contents.unread, *contents.passed_over]))
    if not contents.text_files:
        raise InputError("\n".join([f"{name}: the archive holds no log", *notes]))
    return Input(name, "", [Post("", (contents.log,), tuple(contents.unread))], notes)


def _skipped(entries: Sequence[Unread]) -> Iterator[str]:
    for reason in dict.fromkeys(each.reason for each in entries):
        names = ", ".join(each.name for each in entries if each.reason == reason)
        yield f"skipped ({reason}): {names}"


def _from_text(text: Decoded, name: str, catalogue: Catalogue) -> list[Input]:
    if not any(map(str.strip, text)):
        raise InputError(f"{name}: empty")
    head = text.head.lstrip()
    keys = issue_keys(head) if opens_like_json(head) else set()
    is_json = _must_be_issues(head, keys, Path(name.lower().removesuffix(".gz")).suffix)
    if is_json or keys:
        try:
            issues = _issues("".join(text), name)
            # A structured log may have a `body` in each line.
            if is_json or len(issues) == 1 or "title" in keys:
                return [_digested(each, catalogue) for each in issues]
        except ValueError as error:
            if is_json:
                raise InputError(f"{name}: not an issue as JSON: {error}") from None
    return [Input(name, "", [as_post(text, name, catalogue)])]


def _must_be_issues(head: str, keys: set[str], suffix: str) -> bool:
    """An issue's text may open with a fenced block of JSON, and a log with a bracket."""
    is_bare = head.startswith(("[", "{"))
    if suffix == ".json":
        return is_bare or bool(keys)
    if suffix in (".jsonl", ".ndjson"):
        return "title" in keys
    return (is_bare and len(keys) == 2) or head.strip() == "[]"


def _issues(text: str, name: str) -> list[Input]:
    issues = parse_issues(text)
    names = [
        f"{name} #{each.number}" if isinstance(each.number, int) else f"{name}, item {place}"
        for place, each in enumerate(issues, 1)
    ]
    return [
        Input(label if len(issues) > 1 else name, each.title, each.posts(), list(each.notes()))
        for label, each in zip(names, issues, strict=True)
    ]


def _digested(report: Input, catalogue: Catalogue) -> Input:
    posts = [replace(post, body=digest(post.body, catalogue)) for post in report.posts]
    return replace(report, posts=posts)


def _offline(report: Input) -> Input:
    links = [link for post in report.posts for link in attachment_links(post.body)]
    reason = "an attachment is downloaded only from an issue's address"
    notes = _skipped([Unread(file_name(link), reason) for link in links])
    return replace(report, notes=[*report.notes, *notes])


def _fetch(name: str, why_no_file: OSError) -> Input:
    from bot.config.settings import SettingsError, load_settings
    from bot.github.errors import GitHubError
    from bot.github.lookup import fetch_thread, parse_reference
    from bot.triage.read.posts import reporters_posts

    reference = parse_reference(name)
    if reference is None and "://" in name:
        raise InputError(f"{name}: not an issue's address, which ends in /OWNER/REPO/issues/N")
    if reference is None:
        raise InputError(f"{name}: {why_no_file.strerror}")
    try:
        settings = load_settings()
        issue, comments = fetch_thread(reference, settings)
    except (GitHubError, SettingsError) as error:
        raise InputError(str(error)) from None
    return Input(
        name,
        issue.title,
        reporters_posts(issue, comments),
        attachment_origins=settings.attachment_origins,
    )
