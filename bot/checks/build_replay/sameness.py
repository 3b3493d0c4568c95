"""Whether two errors of CMake, a compiler or a linker are the same. No I/O."""

import hashlib
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field

from bot.reply.proof import Digest
from bot.report.failures.kinds import CompileFailure, ConfigureFailure, Failure, LinkFailure
from bot.report.failures.of_builds import BuildFailure, is_exhaustion
from bot.report.failures.paths import file_name
from bot.text.patterns import Pattern

# Reporters cut long messages at different places, so only the start counts.
_MOST_WORDS, _FEWEST_WORDS, _MOST_CHARACTERS = 16, 2, 2000
# What follows is the reporter's own prose, a hint that only some compilers give, or a cut.
_END = Pattern(
    r"`[.,]?\x20+(?-i:[A-Z])|[.!?]\x20*(?-i:[A-Z][a-z]*\x20[a-z])|\x20\.\.\x20"
    r"|\w*(?:\.\.\.|…)(?:\x20|\z)"
    r"|; did you mean|\x20\{aka|\x20\(aka|\x20\[with\x20|\x20Call Stack|\x20\[-W"
)
_VARIES = Pattern(r"%\w+|\d+(?:\.\d+)+|\b(?:CUB|THRUST|lts)_\d\w*|\b__(?:cxx11|1)\b|\{anonymous\}")
_FOLDERS = Pattern(r"[^\s'\"`(<]*/")
_PLACE_IN_A_MESSAGE = Pattern(r"\b(?:at|of) \S*/")
_OPEN_QUOTE = Pattern(r"\x20'[^']+\z|\x20\"[^\"]+\z")
# All that tells "expected ';'" from "expected ')'" is a sign.
_WORD = Pattern(r"""(operator[^\w\s'"(]{1,3}|[a-z0-9_]+)|['"]([^\w\s'"]{1,3})['"]""")
_PROBE = Pattern(r"\bCMake(?:Determine|Test)\w+\.cmake\z")
_TEMPORARY = Pattern(r"\A(?:cc\w{6}\.s|tmpxft_.*|[\w.-]+-[0-9a-f]{6}\.s)\z")
_OF_NVCC = Pattern(r"\b(?:nvcc|ptxas)\x20+(?:fatal|error)|\(\d+\): (?:catastrophic )?error")
_LACKING = Pattern(
    r"no such file|file not found|cannot (?:find|open)|could not (?:be )?f(?:ind|ound)"
    r"|could be found|not found|does not (?:exist|contain)|unable to find|failed to (?:find|detect)"
    r"|is not able to compile|identification source file"
)


class ErrorMark(BaseModel):
    """A reported error, as digests."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    kind: Literal["configure", "compile", "link"]
    file: Digest | None  # None when the report shows none.
    message: Digest
    words: Annotated[int, Field(ge=1, le=_MOST_WORDS)]  # How many of the message's it holds.
    is_of_nvcc: bool = False
    # CMake's words are the same whatever is wrong with a compiler, so what it quotes counts too.
    cause: "ErrorMark | None" = None

    @classmethod
    def of(cls, failure: Failure) -> Self | None:
        """None when the message is too short to tell it from another."""
        if not isinstance(failure, BuildFailure):
            return None
        words = _words(failure)
        if len(words) < _FEWEST_WORDS:
            return None
        place = _place(failure)
        return cls.model_validate(
            {
                "kind": failure.kind,
                "file": place and _digest(place),
                "message": _digest(*words),
                "words": len(words),
                "is_of_nvcc": _OF_NVCC.search(failure.place.one_line) is not None,
            }
        )

    @property
    def key(self) -> str:
        cause = [self.cause.key] if self.cause else []
        return _digest(self.kind, self.file or "", self.message, *cause)

    def fits(self, failure: Failure) -> bool:
        if not isinstance(failure, BuildFailure) or failure.kind != self.kind:
            return False
        if self.file and self.file != _digest(_place(failure) or ""):
            return False
        return not is_exhaustion(failure) and self.message == _digest(
            *_words(failure)[: self.words]
        )


def replayable(failures: Iterable[Failure]) -> BuildFailure | None:
    """The root failure of a build, or the first that repeats it with the file's name."""
    usable = [
        each
        for each in failures
        if isinstance(each, BuildFailure) and ErrorMark.of(each) and not is_exhaustion(each)
    ]
    placed = (each for each in usable if each.kind == usable[0].kind and _place(each))
    return next(placed, usable[0] if usable else None)


def mark_of(failures: Sequence[Failure]) -> ErrorMark | None:
    failure = replayable(failures)
    mark = ErrorMark.of(failure) if failure else None
    if mark and isinstance(failure, ConfigureFailure) and _PROBE.search(failure.file or ""):
        quoted = replayable(each for each in failures if not isinstance(each, ConfigureFailure))
        return mark.model_copy(update={"cause": quoted and ErrorMark.of(quoted)})
    return mark


def key_of(failures: Sequence[Failure]) -> str | None:
    """Equal for two reports of one failure. It is stored, as `Proof.key`."""
    mark = mark_of(failures)
    return mark.key if mark else None


def is_a_lack(failure: BuildFailure) -> bool:
    """Something is not there, so a runner that lacks it too gives the same words."""
    is_library = isinstance(failure, LinkFailure) and bool(failure.library)
    return is_library or _LACKING.search(failure.message or "") is not None


def is_temporary(path: str) -> bool:
    return _TEMPORARY.search(file_name(path)) is not None


def _place(failure: BuildFailure) -> str | None:
    """The file's name. Folders differ between machines, and files move between releases."""
    if isinstance(failure, LinkFailure) or not failure.file or is_temporary(failure.file):
        return None
    if isinstance(failure, CompileFailure) and failure.line is None:
        return None  # The driver's error: the file is only what the log happened to show near it.
    name = file_name(failure.file)
    return f"{failure.dependency or ''}/{name}" if name == "CMakeLists.txt" else name


def _words(failure: BuildFailure) -> list[str]:
    message = (failure.message or "")[:_MOST_CHARACTERS]
    if isinstance(failure, LinkFailure) and (failure.symbol or failure.library):
        message = f"undefined {failure.symbol}" if failure.symbol else f"no {failure.library}"
    elif isinstance(failure, CompileFailure) and "\n" in failure.place.statement:
        message = message.partition(": ")[0]  # People leave out the notes below the line.
    if end := _END.search(message):
        message = message[: end.start()]
    # To a compiler, a header's folder is a part of its name.
    folders = _PLACE_IN_A_MESSAGE if isinstance(failure, CompileFailure) else _FOLDERS
    plain = _VARIES.sub(" ", folders.sub(" ", message)).lower()
    found = islice(_WORD.finditer(plain), _MOST_WORDS + 1)
    words = [word.group(1) or word.group(2) or "" for word in found]
    is_cut_in_a_name = isinstance(failure, CompileFailure) and _OPEN_QUOTE.search(message)
    return (words[:-1] if is_cut_in_a_name else words)[:_MOST_WORDS]


def _digest(*parts: str) -> str:
    return hashlib.sha256(" ".join(parts).encode()).hexdigest()[:16]
