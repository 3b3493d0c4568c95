"""The files in what was given, which may be an archive or one plain file."""

import io
from collections.abc import Iterator
from typing import Any

from bot.files.held import Held
from bot.files.members import DAMAGED, Member, Metered, ReadLimit, Unreadable, is_packed


def unpack(file: Any, max_bytes: int) -> Iterator[Member]:
    """One at a time. `file` may be a pipe. It is `Unreadable` if no part of it can be read."""
    stream = io.BufferedReader(Metered(file, ReadLimit(max_bytes, "is over")))
    try:
        plain = None if is_packed(stream.peek(512)) else Held(stream)
    except OSError:
        raise Unreadable(DAMAGED) from None
    if plain is not None:
        yield Member("", plain)
        return
    from bot.files.archives import members_of  # Most inputs need none of its libraries.

    yield from members_of(Metered(stream, None), "", ReadLimit(max_bytes, "expands past"), 0)
