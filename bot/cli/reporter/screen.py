"""Styled, wrapped lines. Rich would add a fifth to the time that `diagnose` takes."""

import os
import shutil
import sys
import textwrap
from collections.abc import Sequence
from html import unescape

from bot.cli.output import inert
from bot.text.markdown.cmark import to_html
from bot.text.patterns import Pattern

_STYLES = {"bold": 1, "dim": 2, "red": 31, "green": 32, "yellow": 33, "cyan": 36}  # ANSI codes.
# Control characters stand for styles while a paragraph is wrapped. No text has them by then.
_CODE, _BOLD, _PLAIN = "\x01", "\x02", "\x03"
_TAGS = {"<code>": _CODE, "<strong>": _BOLD, "</code>": _PLAIN, "</strong>": _PLAIN, "<li>": "• "}
_MARKED = Pattern(f"([{_CODE}{_BOLD}])([^{_PLAIN}]*){_PLAIN}?|{_PLAIN}")
_TAG_OR_TEXT = Pattern(r"<[^>]*>|[^<]+")
_NARROWEST = 20


class Screen:
    """Only its own styles reach the terminal as controls."""

    def __init__(self, stderr: bool = False) -> None:
        stream = sys.stderr if stderr else sys.stdout
        self._file = getattr(stream, "unguarded", stream)
        self._width = max(shutil.get_terminal_size().columns, _NARROWEST)
        is_able = self._file.isatty() and os.environ.get("TERM") != "dumb"
        is_wanted = bool(os.environ.get("FORCE_COLOR")) or is_able
        self._has_colour = is_wanted and not os.environ.get("NO_COLOR")

    def line(self, *parts: str | tuple[str, str]) -> None:
        """Each part is text, or text and its style. Not wrapped, so that it can be copied."""
        pairs = ((part, "") if isinstance(part, str) else part for part in parts)
        self._write("".join(self._styled(inert(text), style) for text, style in pairs))

    def rule(self, title: str) -> None:
        self.line((f" {inert(title)} ".center(self._width, "─"), "dim"))

    def prose(self, markdown: str, bullet: bool = False) -> None:
        pieces = (each.group() for each in _TAG_OR_TEXT.finditer(to_html(markdown).strip()))
        text = "".join(_TAGS.get(p, "") if p[0] == "<" else inert(unescape(p)) for p in pieces)
        first, later = (" • ", "   ") if bullet else ("", "")
        for number, paragraph in enumerate(filter(None, text.split("\n"))):
            wrapped = self._wrapped(paragraph, later if number else first, later)
            self._write(_MARKED.sub(lambda found: self._marked(*found.groups()), wrapped))

    def table(self, rows: Sequence[tuple[str, str]]) -> None:
        width = max((len(name) for name, _ in rows), default=0) + 2
        for name, value in rows:
            wrapped = self._wrapped(inert(value), " " * width, " " * width)
            self.line((name.ljust(width), "dim"), wrapped.lstrip(" "))

    def _wrapped(self, text: str, first: str, later: str) -> str:
        """An option or an address is never split."""
        return textwrap.fill(
            text,
            self._width,
            initial_indent=first,
            subsequent_indent=later,
            break_long_words=False,
            break_on_hyphens=False,
        )

    def _write(self, text: str) -> None:
        if self._has_colour and os.name == "nt":  # An old console must have the codes translated.
            import typer

            typer.echo(text, self._file, color=True)
        else:
            print(text, file=self._file, flush=True)

    def _styled(self, text: str, style: str) -> str:
        is_styled = self._has_colour and style and text
        return f"\x1b[{_STYLES[style]}m{text}\x1b[0m" if is_styled else text

    def _marked(self, mark: str | None, text: str | None) -> str:
        plain = (text or "").replace(_CODE, "").replace(_BOLD, "")
        return self._styled(plain, "cyan" if mark == _CODE else "bold")
