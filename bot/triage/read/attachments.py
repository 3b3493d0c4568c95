"""Adds to a reporter's posts what their attachments hold. Each is downloaded once."""

import hashlib
import io
from collections.abc import Mapping, Sequence
from dataclasses import field, replace
from typing import Literal, Protocol

from pydantic import BaseModel, ConfigDict

from bot.checks.inquiry import NOTHING_ATTACHED, AttachedArchive, AttachedFiles
from bot.diagnosis.catalogue import Catalogue
from bot.files.contents import SOURCE_CODE, is_source_code, read_contents
from bot.files.excerpt import Stretch
from bot.files.members import Unreadable
from bot.files.unpacking import unpack
from bot.github.objects import IssueRef
from bot.immutable import immutable
from bot.report.posts import Post, Unread, attachment_links, file_name
from bot.text.cleaning import valid_unicode
from bot.tools.nuget.entries import UnusablePackage, content_entries

MOST_ATTACHMENTS = 5
MAX_EXPANDED_BYTES = 64 * 2**20
_MOST_NAMED = 50
_TRIES = 3
_LOG_TYPES = (".log", ".txt", ".out", ".err", ".gz", ".tgz", ".zip", ".nupkg")


class Attachment(BaseModel):
    """A stored format: what was read from one link."""

    model_config = ConfigDict(frozen=True)

    version: Literal[1] = 1
    log: str = ""  # Cut down to the parts that matter.
    stretches: tuple[Stretch, ...] = ()  # Where those parts stood, if that was kept.
    package: tuple[str, ...] = ()  # The entry names of a NuGet package.
    model_sha256: str = ""  # Of the whole archive, if it holds an .onnx file.
    problem: str = ""
    unread: tuple[tuple[str, str], ...] = ()  # An archive's entries, each with its problem.
    tries_left: int = 0


class AttachmentCache(Protocol):
    def load(self, issue: IssueRef) -> Mapping[str, Attachment]: ...

    def save(self, issue: IssueRef, attachments: Mapping[str, Attachment]) -> None:
        """Replaces all that is kept for the issue."""


@immutable
class Attached:
    posts: Sequence[Post]
    files: AttachedFiles = NOTHING_ATTACHED


@immutable
class Attachments:
    origins: tuple[str, ...] = ()
    cache: AttachmentCache | None = field(default=None, repr=False)

    def read(
        self,
        posts: Sequence[Post],
        catalogue: Catalogue,
        issue: IssueRef | None = None,
        try_again: bool = False,
    ) -> Attached:
        links = [attachment_links(post.body) for post in posts]
        newest_first = list(dict.fromkeys(link for each in reversed(links) for link in each))
        if not newest_first:
            return Attached(posts)
        readable = [link for link in newest_first if not is_source_code(file_name(link))]
        # Files of other types come last, so that they take no log's place.
        readable.sort(key=lambda link: not link.lower().endswith(_LOG_TYPES))
        wanted = readable[:MOST_ATTACHMENTS]
        held = self.cache.load(issue) if self.cache and issue else {}
        found = {link: held[link] for link in wanted if link in held}
        due = [
            link
            for link in wanted
            if link not in held or held[link].tries_left or (try_again and held[link].problem)
        ]
        found |= self._download(due, held, catalogue) if due else {}
        if self.cache and issue and found != held:
            self.cache.save(issue, found)
        limit = f"only {MOST_ATTACHMENTS} attachments of an issue are read"
        for link in [each for each in newest_first if each not in wanted][:_MOST_NAMED]:
            found[link] = Attachment(problem=limit if link in readable else SOURCE_CODE)
        package = next((found[link].package for link in wanted if found[link].package), ())
        hashes = ((link, found[link].model_sha256) for link in wanted)
        model = next((AttachedArchive(url=url, sha256=sha) for url, sha in hashes if sha), None)
        # A link that a later post quotes belongs to the first.
        filled = [
            _filled(post, {link: found.pop(link) for link in each if link in found})
            for post, each in zip(posts, links, strict=True)
        ]
        return Attached(filled, AttachedFiles(package, model))

    def _download(
        self, links: Sequence[str], held: Mapping[str, Attachment], catalogue: Catalogue
    ) -> dict[str, Attachment]:
        # Imported late: aiohttp is slow to load, and most issues have no attachment.
        from bot.github.attachments import Downloader, UnfetchedAttachment

        read = {}
        for link, result in zip(links, Downloader(self.origins).fetch(links), strict=True):
            if isinstance(result, UnfetchedAttachment):
                left = (held[link].tries_left if link in held else _TRIES) - 1
                tries_left = max(left, 0) if result.may_pass else 0
                read[link] = Attachment(problem=result.reason, tries_left=tries_left)
            else:
                read[link] = _read(result, catalogue)
        return read


def _read(data: bytes, catalogue: Catalogue) -> Attachment:
    try:
        contents = read_contents(unpack(io.BytesIO(data), MAX_EXPANDED_BYTES), catalogue)
        package = content_entries(contents.package) if contents.package else ()
    except UnusablePackage as reason:
        return Attachment(problem=str(reason)[0].lower() + str(reason)[1:].rstrip("."))
    except Unreadable as reason:
        return Attachment(problem=str(reason))
    model_sha256 = hashlib.sha256(data).hexdigest() if contents.has_model else ""
    unread = tuple((valid_unicode(each.name), each.reason) for each in contents.unread)
    return Attachment(
        log=valid_unicode(contents.log),
        stretches=tuple(
            each._replace(name=valid_unicode(each.name)) for each in contents.stretches
        ),
        package=package,
        model_sha256=model_sha256,
        unread=unread[:_MOST_NAMED],
    )


def _filled(post: Post, attachments: Mapping[str, Attachment]) -> Post:
    return replace(
        post,
        logs=tuple(each.log for each in attachments.values() if each.log),
        unread=tuple(each for pair in attachments.items() for each in _unread(*pair)),
    )


def _unread(link: str, attachment: Attachment) -> list[Unread]:
    if attachment.problem:
        return [Unread(file_name(link), attachment.problem)]
    return [Unread(f"{file_name(link)}: {name}", reason) for name, reason in attachment.unread]
