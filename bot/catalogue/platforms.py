"""Reads the cited tables."""

from collections.abc import Iterator, Sequence
from dataclasses import fields
from functools import cached_property
from pathlib import Path
from typing import Any, get_args

import yaml

from bot.catalogue.table_files import TableError
from bot.diagnosis.tables.platforms import Platforms
from bot.diagnosis.tables.wheel_sources import WheelSource, WheelSources

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class _Table(Sequence[Any]):
    """A report needs few of the tables, so each is read when first asked for."""

    def __init__(self, path: Path, row_class: type) -> None:
        self._path, self._row_class = path, row_class

    @cached_property
    def _rows(self) -> tuple[Any, ...]:
        return _read_rows(self._path, self._row_class)

    def __getitem__(self, place: Any) -> Any:
        return self._rows[place]

    def __iter__(self) -> Iterator[Any]:
        return iter(self._rows)

    def __len__(self) -> int:
        return len(self._rows)


def load_platforms(folder: Path) -> Platforms:
    """Read the tables from the facts folder, one file each. A missing file is an empty table."""
    tables = {}
    for table in fields(Platforms):
        path = folder / f"{table.name.replace('_', '-')}.yaml"
        if path.is_file():
            tables[table.name] = _Table(path, get_args(table.type)[0])
    return Platforms(**tables)


def load_wheel_sources(folder: Path) -> WheelSources:
    return WheelSources(lambda: _read_rows(folder / "wheel-sources.yaml", WheelSource))


def _read_rows(path: Path, row_class: type) -> tuple[Any, ...]:
    try:
        rows = yaml.load(path.read_text(encoding="utf-8"), _Loader) or []
    except (OSError, ValueError, yaml.YAMLError) as error:
        raise TableError(f"{path}: {error}") from error
    if not isinstance(rows, list) or not all(isinstance(row, dict) for row in rows):
        raise TableError(f"{path}: it must be a list of rows, each with named cells")
    made = []
    for number, row in enumerate(rows, start=1):
        try:
            made.append(row_class(**_cells(row)))
        except TypeError as error:
            raise TableError(f"{path}: row {number}: {error}") from error
    return tuple(made)


def _cells(row: dict[str, object]) -> dict[str, object]:
    """The tests check their types, which spares every start."""
    return {name: tuple(cell) if isinstance(cell, list) else cell for name, cell in row.items()}
