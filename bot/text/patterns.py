"""RE2 patterns in the dialect that signatures and the extractor share."""

import re
from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache
from typing import Any

import re2

from bot.text.known_needs import known_needs
from bot.text.phrases import are_met, folded

# A run of escapes, character classes and the like, which is kept, or of spaces with its repeat.
# It sees our patterns only, never a reporter's text, and `re` is quicker on short strings.
_SPACE_OR_LITERAL = re.compile(r"(?:[^ \\\[]+|\\.|\[\^?\]?(?:\[:\w+:\]|\\.|[^\]\\])*\])+| +[?*+]?")
EVIDENCE_CHARS = 300
# See Pattern._all.
_FREE_MATCHES = 200
_REACH_BYTES = 1024
# See Pattern._is_ruled_out.
_SHORT_CHARS, _LOOKS = 8000, 12


class Match:
    """Positions count characters. RE2 works on bytes, and its own conversion is slow."""

    __slots__ = ("_data", "_found", "_origin")

    def __init__(self, found: Any, data: bytes, origin: tuple[int, int] = (0, 0)) -> None:
        self._found, self._data = found, data
        self._origin = origin  # A place before the match, in bytes and in characters.

    def group(self, key: int | str = 0, /) -> str:
        return (self._found[key] or b"").decode(errors="replace")

    def groups(self) -> tuple[str | None, ...]:
        return tuple(map(_text, self._found.groups()))

    def groupdict(self) -> dict[str, str | None]:
        return {name: _text(self._found[i]) for name, i in self._found.re.groupindex.items()}

    def start(self, group: int = 0, /) -> int:
        return self._position(self._found.start(group))

    def end(self, group: int = 0, /) -> int:
        return self._position(self._found.end(group))

    def _position(self, offset: int) -> int:
        in_bytes, in_characters = self._origin
        return offset if offset < 0 else in_characters + _length(self._data[in_bytes:offset])


def _length(data: bytes) -> int:
    return len(data.decode(errors="ignore"))


def _text(data: bytes | None) -> str | None:
    return None if data is None else data.decode(errors="replace")


def _encoded(text: str) -> bytes:
    """Half a surrogate pair becomes one `?`, so positions hold."""
    is_costly = 4096 < len(text) < 2**20 and not text.isascii()
    return _encoded_once(text) if is_costly else text.encode(errors="replace")


@lru_cache(maxsize=4)
def _encoded_once(text: str) -> bytes:
    return text.encode(errors="replace")


@lru_cache(maxsize=16)
def _folded_once(text: str) -> str:
    return folded(_encoded(text).decode())


class PatternError(ValueError):
    """A pattern that RE2 rejects."""


def _widen_space(found: re.Match[str]) -> str:
    piece = found.group()
    if piece[0] != " ":
        return piece
    return r"\s*" if piece[-1] in "?*" else r"\s+"


@lru_cache(maxsize=8192)  # A signature's pattern is validated, scanned for and compiled.
def expand(source: str) -> str:
    """Plain RE2 syntax, in which a space stands for any white space."""
    return _SPACE_OR_LITERAL.sub(_widen_space, source) if " " in source else source


def options() -> Any:
    chosen = re2.Options()
    chosen.case_sensitive = False
    chosen.log_errors = False
    return chosen


_OPTIONS, _NAMED_ONLY = options(), options()
_NAMED_ONLY.never_capture = True


def syntax_error(source: str) -> str | None:
    """Only parses a sound pattern, which is several times quicker than compiling it."""
    try:
        re2.Set.SearchSet(_OPTIONS).Add(expand(source))
    except re2.error:
        return compile_error(source)
    return None


def compile_error(source: str) -> str | None:
    """Also finds a pattern that is too large."""
    try:
        Pattern(source).search("")
    except PatternError as error:
        return str(error)
    return None


def group_names(source: str) -> set[str]:
    return {rest.partition(">")[0] for rest in source.replace("(?<", "(?P<").split("(?P<")[1:]}


class Pattern:
    """Ignores case, and takes `^` and `$` by line. Compiled when needed, for a quick start."""

    def __init__(self, source: str, numbers_groups: bool = True) -> None:
        self.source = source
        self._options = _OPTIONS if numbers_groups else _NAMED_ONLY
        self._looks_left = _LOOKS

    def __repr__(self) -> str:
        return f"Pattern({self.source!r})"

    @cached_property
    def _compiled(self) -> Any:
        self._looks_left = 0
        try:
            return re2.compile("(?m)" + expand(self.source), self._options)
        except re2.error as error:
            raise PatternError(error.args[0].decode(errors="replace")) from None

    def _is_ruled_out(self, text: str) -> bool:
        """For the first few short texts, looking for its phrases is quicker than compiling it."""
        if self._looks_left <= 0 or len(text) > _SHORT_CHARS:
            return False
        self._looks_left -= 1
        needs = known_needs().get(self.source)
        return needs is not None and not are_met(needs, _folded_once(text))

    def search(self, text: str) -> Match | None:
        return None if self._is_ruled_out(text) else _first(self._compiled.search, text)

    def is_in(self, data: bytes) -> bool:
        return self._compiled.search(data) is not None

    def match(self, text: str) -> Match | None:
        return None if self._is_ruled_out(text) else _first(self._compiled.match, text)

    def fullmatch(self, text: str) -> Match | None:
        return None if self._is_ruled_out(text) else _first(self._compiled.fullmatch, text)

    def finditer(self, text: str, position: int = 0) -> Iterator[Match]:
        if self._is_ruled_out(text):
            return
        data = _encoded(text)
        in_bytes = in_characters = 0
        for found, start, _ in self._all(data, len(_encoded(text[:position]))):
            in_characters += _length(data[in_bytes:start])
            in_bytes = start
            yield Match(found, data, (in_bytes, in_characters))

    def sub(self, replacement: str | Callable[[Match], str], text: str) -> str:
        pieces, done = [], 0
        if callable(replacement):
            for match in self.finditer(text):
                pieces += [text[done : match.start()], replacement(match)]
                done = match.end()
            return "".join([*pieces, text[done:]])
        if self._is_ruled_out(text):
            return text
        data = _encoded(text)
        for _, start, end in self._all(data):
            pieces.append(data[done:start].decode())
            done = end
        return replacement.join([*pieces, data[done:].decode()]) if pieces else text

    def _all(self, data: bytes, position: int = 0) -> Iterator[tuple[Any, int, int]]:
        """Each match, with its span in bytes.

        One search is linear, but many are not: an alternative that opens and never closes reads
        to the end of the text every time. So in a crowd of matches, a near one is taken without
        looking far beyond it.
        """
        search = self._compiled.search
        count = 0
        while position <= len(data):
            is_crowded = count >= _FREE_MATCHES
            found = search(data, position, position + 2 * _REACH_BYTES) if is_crowded else None
            if found is None or found.end() > position + _REACH_BYTES:
                found = search(data, position)
            if found is None:
                return
            start, end = found.span()
            position, count = end + (start == end), count + 1
            if not _splits_a_character(data, start):
                yield found, start, end


@lru_cache(maxsize=8192)
def compiled(source: str) -> Pattern:
    """A signature's. Only its named groups capture, since a long match is slow to take apart."""
    return Pattern(source, numbers_groups=False)


def _splits_a_character(data: bytes, offset: int) -> bool:
    """RE2 finds an empty match there too."""
    return offset < len(data) and data[offset] & 0xC0 == 0x80


def _first(find: Callable[[bytes], Any], text: str) -> Match | None:
    data = _encoded(text)
    found = find(data)
    return None if found is None else Match(found, data)


def excerpt(text: str, start: int, end: int, limit: int = EVIDENCE_CHARS) -> str:
    """The lines that hold a span, cut at words to about `limit` characters around it."""
    end = start + len(text[start:end].rstrip())
    start = end - len(text[start:end].lstrip())
    first = text.rfind("\n", 0, start) + 1
    last = text.find("\n", end)
    last = len(text) if last < 0 else last
    if last - first <= limit:
        return text[first:last].strip()
    spare = max(limit - (end - start), 0)
    left = max(first, start - max(spare // 2, spare - (last - end)))
    right = min(last, left + limit)
    if left > first and (space := text.find(" ", left, start)) >= 0:
        left = space
    if right < last and (space := text.rfind(" ", end, right)) >= 0:
        right = space
    return ("… " * (left > first)) + text[left:right].strip() + (" …" * (right < last))
