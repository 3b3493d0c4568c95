"""The files in a gzip, tar or zip archive, known by content. Nothing is written to disk."""

import gzip
import io
import shutil
import tarfile
import zipfile
import zlib
from collections.abc import Iterator

from bot.files.held import Held
from bot.files.members import (
    DAMAGED,
    GZIP,
    TAR,
    TAR_AT,
    ZIP,
    Member,
    Metered,
    ReadLimit,
    Unreadable,
)

_DEEPEST = 4  # A .tar.gz in a zip in a zip.
_ZIP_RECORD = b"PK\x01\x02"
# zipfile expands the other methods without a bound on one read.
_SAFE_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_DAMAGE = (
    zipfile.BadZipFile, tarfile.TarError, zlib.error, OSError, EOFError, ValueError, RuntimeError,
    OverflowError,
)  # fmt: skip
# Not worth unpacking.
_BINARY = (
    ".onnx", ".ort", ".onnx_data", ".data", ".pb", ".npy", ".npz", ".pt", ".pth", ".safetensors",
    ".so", ".dll", ".exe", ".pdb", ".whl", ".jar", ".aar", ".png", ".jpg", ".jpeg", ".pdf", ".docx",
)  # fmt: skip


def members_of(raw: Metered, name: str, allowance: ReadLimit, depth: int) -> Iterator[Member]:
    try:
        yield from _by_kind(io.BufferedReader(raw), name, allowance, depth + 1)
    except (Unreadable, *_DAMAGE) as error:
        problem = str(error) if isinstance(error, Unreadable) else DAMAGED
        if not name:
            raise Unreadable(problem) from None
        yield Member(name, problem=problem)


def _by_kind(
    stream: io.BufferedReader, name: str, allowance: ReadLimit, depth: int
) -> Iterator[Member]:
    head = stream.peek(512)
    if depth > _DEEPEST + 1:
        raise Unreadable("it is packed too many times over")
    if head.startswith(GZIP):
        inner = Metered(gzip.GzipFile(fileobj=stream), allowance)
        yield from members_of(inner, name.removesuffix(".gz"), allowance, depth)
    elif head.startswith(ZIP):
        yield from _unzip(_all_of(stream), name, allowance, depth)
    elif head.startswith(TAR, TAR_AT):
        yield from _untar(stream, name, allowance, depth)
    else:
        yield Member(name, Held(stream))


def _all_of(stream: io.BufferedReader) -> bytes:
    """`read()` would hold it twice."""
    whole = io.BytesIO()
    shutil.copyfileobj(stream, whole)
    return whole.getvalue()


def _unzip(data: bytes, name: str, allowance: ReadLimit, depth: int) -> Iterator[Member]:
    allowance.count(data.count(_ZIP_RECORD))  # zipfile reads the whole directory at once.
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        names = tuple(archive.namelist())
        is_package = any("/" not in each and each.endswith(".nuspec") for each in names)
        if is_package or name.lower().endswith(".nupkg"):
            yield Member(name or "package", package=names)
            return
        files = (each for each in archive.infolist() if not each.filename.endswith("/"))
        # Logs first, in case the allowance runs out.
        for member in sorted(files, key=lambda each: not each.filename.endswith((".log", ".txt"))):
            path = _path(name, member.filename)
            if path.lower().endswith(_BINARY):
                yield Member(path)
            elif member.compress_type not in _SAFE_METHODS:
                yield Member(path, problem="it uses a compression other than deflate")
            else:
                yield from _member(archive, member, path, allowance, depth)


def _member(
    archive: zipfile.ZipFile, member: zipfile.ZipInfo, path: str, allowance: ReadLimit, depth: int
) -> Iterator[Member]:
    try:
        allowance.spend(0)
        with archive.open(member) as stream:
            yield from members_of(Metered(stream, allowance), path, allowance, depth)
    except Unreadable as reason:
        yield Member(path, problem=str(reason))
    except _DAMAGE:
        yield Member(path, problem=DAMAGED)


def _untar(
    stream: io.BufferedReader, name: str, allowance: ReadLimit, depth: int
) -> Iterator[Member]:
    with tarfile.open(fileobj=stream, mode="r|") as archive:
        for member in archive:
            allowance.count(1)
            path = _path(name, member.name.removeprefix("./"))
            if member.size < 0:
                raise tarfile.TarError
            # A sparse file alone can be larger than the bytes that were paid for.
            if member.isfile() and not member.issparse() and not path.lower().endswith(_BINARY):
                content = Metered(archive.extractfile(member), None)
                yield from members_of(content, path, allowance, depth)
            elif not member.isdir():
                yield Member(path)


def _path(archive: str, member: str) -> str:
    return (f"{archive}/{member}" if archive else member)[-300:] or "?"
