"""Spares a start the parsing of every signature: the index vouches for the unchanged files."""

import hashlib
import json
import os
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from bot.catalogue.signatures import SignatureError, read_signatures
from bot.diagnosis.catalogue import IndexEntry
from bot.diagnosis.signature.schema import Signature
from bot.text.phrases import needs_of

INDEX_NAME = "index.json"
_LARGEST_FILE = 2**16  # A larger one is parsed at each start.


def index_text(files: Sequence[Path]) -> str:
    """By the digest of each file, its triggers and their needs. One line each, so changes merge."""
    signatures = _sound(files)
    entries = {_digest(file): _entry(signatures[file.stem]) for file in files}
    lines = (f'"{digest}": {json.dumps(entry)}' for digest, entry in entries.items() if digest)
    return "{\n" + ",\n".join(lines) + "\n}\n"


class IndexedSignatures(Mapping[str, Signature]):
    """A file that the index does not know is validated at once, and any other on first use."""

    def __init__(self, files: Sequence[str], index: Path) -> None:
        self._files = {file.rpartition(os.sep)[2].removesuffix(".yaml"): file for file in files}
        # With a repeated id all are read, which names the fault.
        known = _read_index(index) if len(self._files) == len(files) else {}
        indexed = {name: known.get(_digest(file)) for name, file in self._files.items()}
        unknown = [self._files[name] for name, entry in indexed.items() if entry is None]
        self._parsed = _sound(unknown if known else files)
        self.entries = {name: indexed[name] or _entry(self[name]) for name in self._files}

    def __getitem__(self, name: str) -> Signature:
        if name not in self._parsed:
            self._parsed.update(_sound([self._files[name]]))
        return self._parsed[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._files)

    def __len__(self) -> int:
        return len(self._files)


def _entry(signature: Signature) -> IndexEntry:
    patterns = {source: needs_of(source) for source in signature.triggers}
    return {"patterns": patterns, "kinds": signature.failure_kinds}


def _sound(files: Sequence[str | Path]) -> dict[str, Signature]:
    signatures, faults = read_signatures([Path(file) for file in files])
    if faults:
        raise SignatureError("\n".join(faults))
    return signatures


def _read_index(index: Path) -> dict[str, IndexEntry]:
    try:
        return dict(json.loads(index.read_bytes()))
    except (OSError, TypeError, ValueError):  # Such as a merge conflict. Only speed is lost.
        return {}


def _digest(file: str | Path) -> str:
    try:
        # Every start reads every file, and `open` takes twice the system calls.
        descriptor = os.open(file, os.O_RDONLY)
        try:
            data = os.read(descriptor, _LARGEST_FILE)
        finally:
            os.close(descriptor)
    except OSError:
        return ""  # Reading it as a signature then names the fault.
    digest = hashlib.sha256(data.replace(b"\r\n", b"\n")).hexdigest()[:16]
    return digest if len(data) < _LARGEST_FILE else ""
