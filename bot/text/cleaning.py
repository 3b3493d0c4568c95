"""Removes what terminals, CI systems and Markdown add to a log."""

from bot.text.patterns import Match, Pattern
from bot.text.wrapping import unwrap

_PLAIN = {
    **dict.fromkeys([*range(0x09), 0x0B, 0x0C, *range(0x0E, 0x20), 0x7F]),  # Controls.
    **{code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)},  # Full-width ASCII.
    **dict.fromkeys(map(ord, "\u2018\u2019\u201a"), ord("'")),
    **dict.fromkeys(map(ord, "\u201c\u201d\u201e"), ord('"')),
    **dict.fromkeys(map(ord, "\u00a0\u2007\u202f\u3000"), ord(" ")),
    **dict.fromkeys(map(ord, "\u2010\u2011\u2212"), ord("-")),
    **dict.fromkeys(map(ord, "\u0085\u2028\u2029"), ord("\n")),
    # What takes no room on a page: joiners, direction marks, fillers, selectors and tags.
    **dict.fromkeys(map(ord, "\u00ad\u034f\u061c\u115f\u1160\u180e\u3164\ufeff\uffa0")),
    **dict.fromkeys([*range(0x200B, 0x2010), *range(0x202A, 0x202F), *range(0x2060, 0x2070)]),
    **dict.fromkeys([*range(0xFE00, 0xFE10), *range(0xE0000, 0xE01F0)]),
    ord("\u3002"): ord("."),
}
# GCC's quotes, once a console or a decoder has taken UTF-8 for a Latin code page.
_GARBLED_QUOTES = {
    quote.encode().decode(page, errors="replace"): quote
    for page in ("cp1250", "cp1252", "cp1257", "cp1258", "latin-1")
    for quote in "\u2018\u2019\u201c\u201d"
}
# A browser shows the escape character as a picture or a replacement mark, or drops it.
_COLOUR = Pattern(
    r"(?-i:(?:\x1b|\x{241b}|\x{fffd}|\^\[|\\x1b|\\033|\\u001b)\[[0-9;?]*[A-Za-z]"
    r"|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\[\d{1,2}(?:;\d{1,3})*m(?:\[K)?)"
)
_ORDINARY = b"\t\n" + bytes(range(0x20, 0x7F))
_CLOCK = r"\d\d:\d\d:\d\d(?:[.,]\d+)?"
_STAMP = rf"(?:\d{{4}}[-/]\d\d[-/]\d\d[T\x20])?{_CLOCK}(?:Z|[+-]\d\d:?\d\d)?"
_PREFIXES = (
    r">(?:\x20|$)",  # A Markdown quote.
    rf"\[{_STAMP}\]:?\x20?",
    rf"{_STAMP}(?::?\x20|$)",
    r"#\d+\x20\d+\.\d+(?:\x20|$)",  # BuildKit's plain progress.
    r"\d+\.\d{3}\x20",  # BuildKit's summary of a failed step.
    r"\x20*\d+(?::\d+)?>",  # An MSBuild node.
    r"npm\x20(?:ERR!|error)(?:\x20|$)",
    r"##\[(?:error|warning)\]",
    r"[a-z][\w.-]*[-_]\w+\x20+\|\x20",  # A compose service.
)
_LINE_PREFIX = Pattern(rf"^(?:{'|'.join(_PREFIXES)})+")
# RE2 leaps from one line break to the next, where with `^` it would read every character.
_BREAK_AND_PREFIX = Pattern(rf"(?-i:\n)(?:{'|'.join(_PREFIXES)})")
_UNTICKED_BOX = Pattern(r"^[\x20\t]*[-*]\x20\[\x20\].*")
# Above a trace Node prints the line that threw. In a minified bundle that is the whole library,
# with the text of every error that it can raise.
_NODE_SOURCE_LINE = Pattern(r"(?-i:(js:\d+\n)(.*))")
_LONGEST_SOURCE_LINE = 500
# The ampersand comes last, so that nothing is unescaped twice.
_ENTITIES = {
    "&lt;": "<", "&gt;": ">", "&quot;": '"', "&apos;": "'", "&#39;": "'", "&#x27;": "'",
    "&nbsp;": " ", "&amp;": "&",
}  # fmt: skip


def valid_unicode(text: str) -> str:
    """JSON can carry half a surrogate pair, which RE2 and databases refuse."""
    return text if text.isascii() else text.encode(errors="replace").decode()


def strip_colour(text: str) -> str:
    return _COLOUR.sub("", text)


def plain_characters(text: str) -> str:
    return plain_utf8(text).decode()


def plain_utf8(text: str) -> bytes:
    """The quick part of cleaning, which takes no Python step for each line."""
    if "\u00e2" in text:
        for garbled, quote in _GARBLED_QUOTES.items():
            text = text.replace(garbled, quote)
    if "&" in text:
        for entity, character in _ENTITIES.items():
            text = text.replace(entity, character)
    data = text.encode(errors="replace")
    if b"\r" in data:
        data = data.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    # str.translate looks up every character, which is slow on a log with a few curly quotes.
    for character in set(data.translate(None, _ORDINARY).decode()):
        if ord(character) in _PLAIN:
            data = data.replace(character.encode(), character.translate(_PLAIN).encode())
    return data


def has_line_prefix(data: bytes) -> bool:
    return _BREAK_AND_PREFIX.is_in(b"\n" + data)


def clean(text: str) -> str:
    return unwrap(undecorated(text))


def undecorated(text: str) -> str:
    """The part of cleaning that joins no lines."""
    text = plain_characters(strip_colour(text))
    # The commonest prefix is taken off without a Python step for each line.
    for quoted, bare in (("\n>\n", "\n\n"), ("\n>\n", "\n\n"), ("\n> ", "\n")):
        text = text.replace(quoted, bare)
    text = _LINE_PREFIX.sub("", text)
    if "js:" in text:
        text = _NODE_SOURCE_LINE.sub(_unless_minified, text)
    return _UNTICKED_BOX.sub("", text)


def _unless_minified(found: Match) -> str:
    line = found.group(2)
    is_minified = len(line) > _LONGEST_SOURCE_LINE and "throw new " in line
    return found.group(1) if is_minified else found.group()
