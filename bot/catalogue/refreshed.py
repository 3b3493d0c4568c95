"""The shipped tables, under the rows that an installed bot has measured for itself since.

Such a row names the shipped row that it replaced, or none. Once an upgrade ships another one, the
shipped row wins. So no clock decides which is newer.
"""

import hashlib
import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from bot.catalogue.releases import entries_of
from bot.catalogue.table_files import (
    FORMAT,
    Row,
    Shelf,
    as_changes,
    checked_rows,
    in_our_format,
    key_of,
    replace_file,
)

REFRESHED_FILE = "release-facts.json"

_Stored = dict[str, list[Row]]


class Refreshed:
    """A damaged file counts as empty: the shipped tables still hold, and a refresh replaces it."""

    def __init__(self, shipped: Shelf, path: Path) -> None:
        self._shipped, self.path = shipped, path

    def text(self) -> str:
        try:
            return self.path.read_text(encoding="utf-8")
        except (OSError, ValueError):
            return ""

    def is_empty(self) -> bool:
        return not _tables(self.text())

    def read(self, name: str) -> list[Row]:
        shipped = self._shipped.read(name)
        own = _rows(_tables(self.text()), name)
        if not own:
            return shipped
        rows = {key_of(row): row for row in shipped}
        for row in own:
            replaced, present = row.pop("replaces", None), rows.get(key_of(row))
            if present is None or _digest(present) == replaced:
                rows[key_of(row)] = row
        return [rows[key] for key in sorted(rows)]

    def write(self, name: str, rows: Iterable[Row]) -> None:
        shipped = {key_of(row): _digest(row) for row in self._shipped.read(name)}
        marked = ((row, shipped.get(key_of(row))) for row in rows)
        own = [row | {"replaces": old} for row, old in marked if old != _digest(row)]
        self._store(_tables(self.text()) | {name: list(as_changes(own))})

    def adopt(self, text: str) -> None:
        """Takes the rows that another machine has measured, and keeps any more of its own."""
        ours, theirs = _tables(self.text()), _tables(text)
        merged: _Stored = {}
        for name in sorted({*ours, *theirs}):
            rows = {key_of(row): row for row in _rows(ours, name) + _rows(theirs, name)}
            merged[name] = list(as_changes(rows[key] for key in sorted(rows)))
        self._store(merged)

    def _store(self, tables: _Stored) -> None:
        filled = {name: rows for name, rows in sorted(tables.items()) if rows}
        text = json.dumps({"format": FORMAT, "tables": filled}, separators=(",", ":"))
        if text != self.text() and (filled or self.path.exists()):
            replace_file(self.path, text)


def _tables(text: str) -> _Stored:
    with suppress(ValueError, TypeError, KeyError):
        return dict(in_our_format(text)["tables"])
    return {}


def _rows(tables: Mapping[str, list[Row]], name: str) -> list[Row]:
    with suppress(ValueError, TypeError, KeyError):
        rows = sorted(checked_rows(tables.get(name, [])), key=key_of)
        entries_of(name, rows)
        return rows
    return []


def _digest(row: Row) -> str:
    return hashlib.sha256(json.dumps(row, sort_keys=True).encode()).hexdigest()[:16]
