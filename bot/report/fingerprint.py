"""The decisive error of a report, and a key that is equal for two reports of that error."""

import hashlib
from collections.abc import Sequence

from bot.immutable import immutable
from bot.report.failures.kinds import (
    Crash,
    DownloadFailure,
    FailedTest,
    Failure,
    InstallFailure,
    LibraryFailure,
    ProviderFailure,
)
from bot.text.patterns import Pattern, excerpt
from bot.text.secrets.masking import mask_secrets

_MOST_FAILURES_READ = 20
# Reporters cut long messages at different places, so only the start counts.
_WORDS_IN_A_KEY = 20
_FEWEST_WORDS, _FEWEST_TELLING_WORDS = 3, 2

# Who reports the error, and from where. The message is what follows the last of these.
_LEAD_IN = Pattern(
    r"(?-i:\[ONNXRuntimeError\] : \d+ : \w+ :|\[E:onnxruntime[^\]]*\]|\[ErrorCode:\w+\]"
    r"|Error code - \w+ - message:|Status Message:|what\(\):|CMake Error (?:at|in) .*?[)\w]:\s"
    r"|(?:Error|Exception|\berror|ERROR|\bfatal)(?:\x20[A-Z]+\d{3,4}|\x20#[\w-]+)?\x20*:"
    r"|\[ERROR\] - |Load model from .*? failed:|Exception during initialization:"
    r"|\.(?:cc|cpp|h|cu):\d+ [^()]*?[\w>]+::[\w~<>]+(?:\(.*?\)(?: const)?)?(?: \[with .*?\])?\s)"
)
# What the error is about, where the message names it before or after the words that count.
_SUBJECT = Pattern(r"while running (\w+) node|support for domain ([\w.]+)")
# A fault of the device shows in whichever node happens to run.
_OF_THE_DEVICE = Pattern(r"^\s*CUDA (?:error|failure)")
_CHOSEN_BY_THE_REPORTER = Pattern(
    r"(?:with name|name:|node:?)\x20?(?:'[^']*'|\"[^\"]*\"|\([^)]*\))|\b[a-z+]+://\S+"
    r"|\[[^\]]*\.\w+proj\]|\((?:compiling source file|required by|needed by|from versions).*"
    r"|\b(?:GPU=\d+ ;|hostname=|referenced in function|Call Stack).*|\bat \S+ \(.*"
)
# Folders may hold spaces, as in Program Files.
_FOLDERS = Pattern(r"\b[a-z]:[\\/]+(?:[\w.()\x20-]+[\\/]+)*|[^\s'\"`(]*[\\/]")
_OWN_FILE = Pattern(r"[\w.-]+\.(?:onnx|ort|pb|bin|data|py|o|obj)\b")
_NUMBER = Pattern(r"\b0x[0-9a-f]+\b|\b[0-9a-f]{7,}\b|\bv?\d[\w.]*|\d+(?:\.\d+)+|64_\d+|\bcp\d+\w?")
_WORD = Pattern(r"[a-z_]\w*")

# Errors that many unrelated causes end in. Two reports of one are alike, but not the same failure.
_MANY_CAUSES = Pattern(
    r"segmentation fault|illegal instruction|core dumped|access ?violation|protected memory"
    r"|out of memory|bad.alloc|failed to allocate|died (?:due to|with)|internal compiler error"
    r"|dll load failed|loadlibrary failed|module could not be found|unable to load (?:dll|shared)"
    r"|dependent libraries|cannot open shared object|failed to load (?:shared )?library"
    r"|no module named|cannot find module|type initializer|initialization routine failed"
    r"|failed (?:building|to build)|no available backend|failed to fetch"
    r"|(?:cuda|cudnn|cublas) failure|illegal memory access|timed out"
    r"|protobuf parsing failed|file doesn't exist|permission denied|could not be resolved"
    r"|invalid (?:dimensions|rank|feed)|unexpected input data type|cannot be reshaped"
    r"|attempting to broadcast|cannot read propert|can't create a session|treated as (?:an )?error"
    r"|exception occurred during|no error information|timeout error|template argument \d"
    r"|not equal to tolerance|unable to import dependency"
)
_COMMON_WORDS = frozenset(
    """a an and are as at be been but by can cannot check code command could directory
    do does during error errors exception exist expected failed failure fatal file for found from
    function has have i if in internal invalid is it load loading model name no not occurred of on
    onnx onnxruntime open or please returned run running runtime see status such t that the this
    to unable unexpected unknown value was when while with""".split()  # noqa: SIM905
)


@immutable
class Fingerprint:
    line: str  # The reporter's text, with secrets masked.
    key: str  # Stored, so a change to how it is made parts new reports from older ones.
    specific: bool  # Whether an equal key is enough to call two failures the same.
    telling_words: tuple[str, ...]  # Of the key's, with secrets masked: what to search for.


def decisive_fingerprint(failures: Sequence[Failure]) -> Fingerprint | None:
    """Of the first specific failure, or else of the first."""
    prints = filter(None, map(_fingerprint, failures[:_MOST_FAILURES_READ]))
    return min(prints, key=lambda each: not each.specific, default=None)


def _fingerprint(failure: Failure) -> Fingerprint | None:
    whole = failure.place.one_line
    message = _message(whole, failure.place.offset)
    if not (words := _words(message, whole)):
        return None
    shown = " ".join(mask_secrets(whole).strip("` ").split())
    public = shown.lower()
    position = max(shown.find(" ".join(message.split()[:3])), 0)
    return Fingerprint(
        line=excerpt(shown, position, min(position + 200, len(shown))),
        key=hashlib.sha256(" ".join(words).encode()).hexdigest()[:16],
        specific=_is_specific(words) and not _has_many_causes(failure),
        telling_words=tuple(
            w for w in dict.fromkeys(words) if w not in _COMMON_WORDS and w in public
        ),
    )


def _has_many_causes(failure: Failure) -> bool:
    match failure:
        case Crash() | DownloadFailure() | InstallFailure() | ProviderFailure():
            return True
        case LibraryFailure(reason="missing" | "dependency") | FailedTest(test=None):
            return True
    return _MANY_CAUSES.search(failure.place.one_line) is not None


def _message(line: str, error_start: int) -> str:
    ends = [found.end() for found in _LEAD_IN.finditer(line) if _WORD.search(line[found.end() :])]
    message = line[max(ends, default=error_start) :]
    # In a code span, the reporter's sentence goes on after the error.
    in_span = line[: len(line) - len(message)].replace("```", "`").count("`") % 2
    return message.partition("`")[0] if in_span else message


def _words(message: str, line: str) -> list[str]:
    found = None if _OF_THE_DEVICE.match(message) else _SUBJECT.search(line)
    subject = [name.lower() for name in found.groups() if name] if found else []
    for variable in (_CHOSEN_BY_THE_REPORTER, _FOLDERS, _OWN_FILE, _NUMBER):
        message = variable.sub(" ", message)
    words = [word.group().lower() for word in _WORD.finditer(message)][:_WORDS_IN_A_KEY]
    return [*subject, *words] if words else []


def _is_specific(words: list[str]) -> bool:
    telling = set(words) - _COMMON_WORDS
    return len(words) >= _FEWEST_WORDS and len(telling) >= _FEWEST_TELLING_WORDS
