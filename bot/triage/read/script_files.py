"""The attachments that belong to a script: programs to choose from, and files to lie beside it."""

import hashlib
import io
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache

from bot.checks.inquiry import AttachedArchive
from bot.files.members import Unreadable
from bot.files.unpacking import unpack
from bot.immutable import immutable
from bot.report.posts import attachment_links, file_name
from bot.report.script.finding import SUFFIXES
from bot.report.script.found import MAX_SCRIPT_CHARACTERS
from bot.text.decoding import decode
from bot.triage.read.attachments import MAX_EXPANDED_BYTES, MOST_ATTACHMENTS

_MOST_PROGRAMS = 10


class AttachmentDelayed(Exception):
    """For now. The message quotes nothing that the server sent."""


@immutable
class ScriptFile:
    archive: AttachedArchive
    programs: tuple[tuple[str, str], ...]  # Each one's name and text.


def links_in(posts: Sequence[str]) -> list[str]:
    """The newest few, oldest first."""
    links = dict.fromkeys(link for post in posts for link in attachment_links(post))
    return [*links][-MOST_ATTACHMENTS:]


def script_files(links: Sequence[str], origins: tuple[str, ...]) -> list[ScriptFile]:
    """Without those that can never be had. If the script needs one, its run says so."""
    return [file for link in links if (file := _download(link, origins))]


@lru_cache(maxsize=64)  # GitHub gives each upload an address of its own.
def _download(link: str, origins: tuple[str, ...]) -> ScriptFile | None:
    # Imported late: aiohttp is slow to load, and most issues have no attachment.
    from bot.github.attachments import Downloader, UnfetchedAttachment

    (data,) = Downloader(origins).fetch([link])
    if isinstance(data, UnfetchedAttachment):
        if data.may_pass:
            raise AttachmentDelayed(data.reason)
        return None
    archive = AttachedArchive(url=link[:1000], sha256=hashlib.sha256(data).hexdigest())
    return ScriptFile(archive, tuple(_programs(file_name(link), data))[:_MOST_PROGRAMS])


def _programs(own_name: str, data: bytes) -> Iterator[tuple[str, str]]:
    with suppress(Unreadable):
        for member in unpack(io.BytesIO(data), MAX_EXPANDED_BYTES):
            # People add `.txt` to get a file past GitHub's list of types.
            name = (member.name or own_name).removesuffix(".txt")
            if member.data and name.lower().endswith(tuple(SUFFIXES)):
                yield name, decode(b"".join(member.data))[: MAX_SCRIPT_CHARACTERS + 1]
