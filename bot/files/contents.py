"""Chooses the logs among a file's entries, by which of them hold errors."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from bot.diagnosis.catalogue import Catalogue
from bot.files.excerpt import Excerpt, Stretch, excerpt_of, joined
from bot.files.members import Member, Unreadable
from bot.immutable import immutable
from bot.report.failures.parsing import read_failures
from bot.report.posts import Post, Unread
from bot.text.cleaning import clean
from bot.text.decoding import Decoded, looks_binary
from bot.text.patterns import Pattern

MOST_LOGS = 20
NOT_TEXT, SOURCE_CODE, NO_ERROR = "it is not text", "it is source code", "it shows no error"
_ERRORS_WEIGHED = 20
# They speak of errors that they have not met.
_SOURCE = Pattern(
    r"(?:\.(?:py|pyi|c|cc|cpp|cxx|cu|cuh|h|hpp|cs|java|kt|m|mm|swift|rs|go|[cm]?js|jsx|tsx?|css|sh|bat"
    r"|ps1|cmake|gradle|csproj|vcxproj|sln|patch|diff)|CMakeLists\.txt|Makefile|Dockerfile)\z"
)
# A signature's words in one of these tell of no failure.
_DOCUMENT = Pattern(r"\.(?:md|rst|html?|json|ipynb|xml|ya?ml|toml|ini|cfg|config|csv|lock)\z")
_CLUTTER = Pattern(r"(?:\A|/)(?:__MACOSX/|\._|\.git/|node_modules/)")
# GitHub Actions keeps a job's log as `3_build.txt`, and again by step as `build/5_Test.txt`.
_JOB = Pattern(r"(?:\A|/)([^/]+)/\d+_[^/]*\.txt\z|(?:\A|/)\d+_([^/]*)\.txt\z")
_FAILED_STEP = "##[error]"


@dataclass
class Contents:
    log: str = ""  # Those chosen, cut down to the parts that matter.
    stretches: tuple[Stretch, ...] = ()  # Where those parts stood.
    unread: list[Unread] = field(default_factory=list)  # What may have held the error.
    passed_over: list[Unread] = field(default_factory=list)  # What does not.
    package: tuple[str, ...] = ()  # The entry names of a NuGet package.
    has_model: bool = False
    text_files: int = 0


@immutable
class _Log:
    name: str
    kept: Excerpt
    promise: int  # 3 for a known error, 2 for any error, 1 for a signature's words, or 0.

    @property
    def text(self) -> str:
        return self.kept.text

    @property
    def job(self) -> str:
        found = _JOB.search(self.name)
        return (found.group(1) or found.group(2)) if found else ""


def is_source_code(name: str) -> bool:
    return _SOURCE.search(name) is not None


def text_of(data: Iterable[bytes]) -> Decoded:
    text = Decoded(data)
    if looks_binary(text.head):
        raise Unreadable(NOT_TEXT)
    return text


def read_contents(entries: Iterable[Member], catalogue: Catalogue) -> Contents:
    contents, logs = Contents(), list[_Log]()
    try:
        for entry in entries:
            if not entry.name:
                kept = excerpt_of(text_of(entry.data or ()), catalogue)
                return Contents(kept.text, kept.stretches)
            logs += _take(entry, contents, catalogue)
    except Unreadable as reason:
        if not logs:
            raise
        contents.unread.append(Unread("the rest", str(reason)))
    if contents.unread and not (logs or contents.package or contents.has_model):
        raise Unreadable(contents.unread[0].reason)

    contents.text_files, useful = len(logs), _useful(logs)
    chosen, surplus = useful[:MOST_LOGS], useful[MOST_LOGS:]
    limit = f"only {MOST_LOGS} logs of an archive are read"
    contents.unread += [Unread(log.name, limit) for log in surplus if log.promise]
    named = {log.name for log in chosen} | {each.name for each in contents.unread}
    contents.passed_over += [
        Unread(log.name, "its job passed, or another log repeats it" if log.promise else NO_ERROR)
        for log in logs
        if log.name not in named
    ]
    kept = joined([log.kept for log in chosen], catalogue)
    contents.log, contents.stretches = kept.text, kept.stretches
    return contents


def _take(entry: Member, contents: Contents, catalogue: Catalogue) -> list[_Log]:
    """The entry as a log, or else a note of it in `contents`."""
    if _CLUTTER.search(entry.name):
        contents.passed_over.append(Unread(entry.name, "it is a tool's own file"))
    elif entry.problem:
        contents.unread.append(Unread(entry.name, entry.problem))
    elif entry.package:
        contents.package = contents.package or entry.package
    elif is_source_code(entry.name):
        contents.passed_over.append(Unread(entry.name, SOURCE_CODE))
    elif entry.data is None or looks_binary((text := Decoded(entry.data)).head):
        contents.has_model |= entry.name.lower().endswith(".onnx")
        contents.passed_over.append(Unread(entry.name, NOT_TEXT))
    else:
        kept = excerpt_of(text, catalogue, entry.name)
        if entry.name.lower().endswith(".md"):
            kept = Excerpt(Post(kept.text).text, (Stretch(0, 0, entry.name),))
        return [_Log(entry.name, kept, _promise(entry.name, clean(kept.text), catalogue))]
    return []


def _promise(name: str, text: str, catalogue: Catalogue) -> int:
    if failures := read_failures(text):
        errors = "\n".join(each.evidence for each in failures[:_ERRORS_WEIGHED])
        return 3 if catalogue.triggered(errors) else 2
    # What answers a question is set off by any version in a project's notes.
    causes = (catalogue.signatures[each] for each in catalogue.triggered(text))
    return int(not _DOCUMENT.search(name) and any(not each.answers_requests for each in causes))


def _useful(logs: Sequence[_Log]) -> list[_Log]:
    """Best first. A zipped project has text files too, whose words are no facts of the failure."""
    failed = {log.job for log in logs if _FAILED_STEP in log.text} - {""}
    if any(log.promise for log in logs if log.job in failed):
        logs = [log for log in logs if log.job in failed or not log.job]
    erring_jobs = {log.job for log in logs if log.promise} - {""}
    ranked = sorted(
        (
            log
            for log in logs
            # The other steps of a job have its command and its versions.
            if log.promise or log.name.lower().endswith(".log") or log.job in erring_jobs
        ),
        key=lambda log: (-log.promise, _FAILED_STEP not in log.text, "/" in log.name),
    )
    kept: list[_Log] = []
    for log in ranked:
        text = log.text.strip("\ufeff\r\n")
        if not any(text in each.text for each in kept[:MOST_LOGS]):
            kept.append(log)
    return kept
