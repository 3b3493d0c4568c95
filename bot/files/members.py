"""A file that came out of an archive, and the bounds on reading one."""

import io
from typing import Any

from bot.files.held import Held
from bot.immutable import immutable

MOST_ENTRIES = 10_000
DAMAGED = "it is damaged or encrypted"
GZIP, ZIP = b"\x1f\x8b", (b"PK\x03\x04", b"PK\x05\x06")
TAR, TAR_AT = (b"ustar\0", b"ustar  \0"), 257


class Unreadable(Exception):
    """The message quotes nothing from the file."""


@immutable
class Member:
    name: str  # Empty for a file that is no archive, or is only compressed.
    data: Held | None = None  # None for what is left packed.
    problem: str = ""
    package: tuple[str, ...] = ()  # The entry names of a NuGet package.


class ReadLimit:
    """One bound on all that is read, whatever sizes an archive declares."""

    def __init__(self, size: int, verb: str) -> None:
        self._left, self._entries = size, 0
        self._refusal = f"it {verb} the limit of {size / 2**20:g} MiB"

    def spend(self, size: int) -> None:
        self._left -= size
        if self._left < 0:
            raise Unreadable(self._refusal)

    def count(self, entries: int) -> None:
        self._entries += entries
        if self._entries > MOST_ENTRIES:
            raise Unreadable(f"the archive has more than {MOST_ENTRIES} entries")


class Metered(io.RawIOBase):
    def __init__(self, stream: Any, allowance: ReadLimit | None) -> None:
        self._stream, self._allowance = stream, allowance

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self._stream.read(min(len(buffer), 2**16))
        if self._allowance:
            self._allowance.spend(len(data))
        buffer[: len(data)] = data
        return len(data)


def is_packed(head: bytes) -> bool:
    return head.startswith((GZIP, *ZIP)) or head.startswith(TAR, TAR_AT)
