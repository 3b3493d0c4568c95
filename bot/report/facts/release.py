"""Which ONNX Runtime fails, and which one still worked."""

from packaging.version import Version

from bot.report.environment import Fact
from bot.report.facts.clues import (
    COMMAND,
    GAP,
    TEXT,
    TITLE,
    AnyClue,
    Clue,
    FailureClue,
    Sources,
    first_fact,
    fullest_fact,
)
from bot.report.facts.packages import ASK_PACKAGES, is_of_the_family, is_separate
from bot.report.facts.spec import FactSpec, Printer, Reader, a_version
from bot.report.failures.kinds import InstallFailure
from bot.report.prose import own_words
from bot.report.releases.history import ReleaseHistory, read_history
from bot.report.releases.mentions import Mention
from bot.text.patterns import Pattern

_VERSION = r"([01]\.\d{1,2}(?:\.\d{1,2})?)"
_MOST_PATCHES = 9
_FLAVOUR = (
    r"(?:[-_.\x20](?:gpu|cuda\d*|tensorrt|directml|openvino|qnn|rocm|migraphx|training|node|web"
    r"|android"
    r"|mobile|react-native|objc|c|managed|windows|linux|win|osx|x64|x86|arm64|aarch64"
    r"|universal2|static_lib|cpu|java|python|nuget|package|release|wheel))*"
)
_NAME = rf"(?:\bon+x[\x20_-]?ru[nm]{{0,2}}tim+[et]?|\bonnxrt|\bort){_FLAVOUR}"
_JOINER = (
    rf"(?:@|[\\/]v?|\.|\"\x20Version=\"|[\"']?: [\"']?[~^]?|\x20-v\x20|\.__version__\W{{1,8}}"
    rf"|`?\x20(?:\w+ ){{0,2}}(?:be|pinned|locked|held)(?: to| at)?\x20`?|{GAP})"
)
_NAMED = _NAME + _JOINER + _VERSION
_WITH_A_REMARK = rf"{_NAME}`?\x20\([a-z][a-z#+/.\x20-]{{0,24}}\){GAP}{_VERSION}"


def _release(stated: str) -> str | None:
    version = Version(stated)
    if version.micro > _MOST_PATCHES:  # A Windows file version, which goes on with a date.
        stated = stated.rpartition(".")[0]
    return stated if version.major == 1 or version < Version("0.6") else None


def _refused_release(failure: InstallFailure) -> str | None:
    pinned = _PINNED.match(failure.specifier or "")
    is_ours = is_of_the_family(failure.package) and not is_separate(failure.package)
    return _release(pinned.group(1)) if pinned and is_ours else None


_PINNED = Pattern(rf"=={_VERSION}")
_OF_ANOTHER_PACKAGE = Pattern(
    rf"(?:genai|extensions|onnxruntime[-_](?:tools|ep))(?:[-_.][a-z]+)*{_JOINER}{_VERSION}"
)
_BY_OUR_NAME = Clue(_NAMED, _release, (TITLE, TEXT))
_IN_THE_TITLE = Clue(_NAMED, _release, TITLE)
_FROM_THE_LOG: list[AnyClue] = [
    FailureClue(InstallFailure, _refused_release),
    Clue(rf"Successfully installed (?:\S+ )*?{_NAME}-{_VERSION}", _release),
    Clue(rf"(?:^\W*|\d\x20+){_NAME}(?:\x20{{2,}}|\t){_VERSION}", _release),
]
_STATED = [Clue(rf"(?:^|[^\d.]){_VERSION}", _release, "ort_version")]
_FROM_THE_TEXT = [
    Clue(rf"ONNXRUNTIME_VERSION={_VERSION}", _release, COMMAND),
    Clue(r"(?:checkout|--branch|\x20-b) (?:--\w+ )*(?:tags/)?(?:v|rel-)(1\.\d+\.\d+)", _release),
    _BY_OUR_NAME,
    Clue(_WITH_A_REMARK, _release),
    Clue(r"^\W*v?(1\.\d\d(?:\.\d{1,2})?)\b", within="listed release"),
    Clue(rf"(?:^|[^/])\brel-{_VERSION}|onnxruntime/tree/rel-{_VERSION}", _release),
    Clue(rf"onnxruntime(?:_gpu|-android)?</artifactId>\s*<version>{_VERSION}", _release),
    Clue(rf"libonnxruntime\.(?:so\.)?{_VERSION}", _release),
    Clue(rf"microsoft/onnxruntime/(?:releases/\w+|archive/refs/tags)/v{_VERSION}", _release),
]


def _failing_version(reader: Reader) -> Fact | None:
    sources = reader.sources
    history = _history(sources)

    def may_fail(version: str) -> bool:
        return not history.is_not_the_failing(version)

    version = (
        fullest_fact([*_FROM_THE_LOG, *_STATED, *_FROM_THE_TEXT], sources, may_fail)
        or _bare_version(history, sources)
        # With no other release named, the one in the form or title both works and fails.
        or first_fact(_STATED, sources)
        or fullest_fact([_IN_THE_TITLE], sources, lambda each: not history.is_an_aside(each))
        or _called_onnx(reader)
    )
    if version and _may_be_of_another_package(str(version.value), reader):
        return fullest_fact([*_FROM_THE_LOG, _BY_OUR_NAME], sources)
    return version


_AS_ONNX = Clue(r"(?:^|\b(?:build|built|compil)\w*\x20)onnx[\x20:]+(?:version\W+)?v?(1\.\d+\.\d+)")
_TELLS_THEM_APART = Pattern(
    r"\b(?:on+x[\x20_-]?runtime|ort)\b|\b(?:system|external|dependency|submodule)\b"
)


def _called_onnx(reader: Reader) -> Fact | None:
    """Who builds it and never gives its whole name does not mean the `onnx` package."""
    report = reader.report
    fact = first_fact([_AS_ONNX], reader.sources) if report.kind == "build" else None
    return None if fact and _TELLS_THEM_APART.search(own_words(report.text)) else fact


def _history(sources: Sources) -> ReleaseHistory:
    return read_history(sources.with_asides)


_LISTS = Pattern(r",?\x20(?:and\x20(?:(?:on|in|with)\x20)?)?")


def _bare_version(history: ReleaseHistory, sources: Sources) -> Fact | None:
    """In the body, a short number is too little unless it is said to fail."""
    title_end, bad = len(sources.searchable[TITLE]), history.bad
    named = [
        mention
        for mention in history.mentions
        if (mention.end <= title_end or mention in bad or _is_unmistakable(mention, sources))
        and not history.is_not_the_failing(mention.version)
        and sources.searchable[TEXT][mention.start] != "~"
    ]
    if not named:
        return None
    first = next((each for each in named if each.end <= title_end or each in bad), named[0])
    # Of a list that fails alike, only the newest shows which fixes the reporter has.
    for each in named[named.index(first) + 1 :]:
        between = sources.searchable[TEXT][first.end : each.start]
        is_a_nightly = sources.searchable[TEXT].startswith(("-dev", ".dev"), each.end)
        if each.order > first.order and _LISTS.fullmatch(between) and not is_a_nightly:
            first = each
    fuller = (each for each in named if each.version.startswith(f"{first.version}."))
    return _fact_of(next(fuller, first), sources)


def _is_unmistakable(mention: Mention, sources: Sources) -> bool:
    """Any project has a 1.0.0 or a 1.2.0."""
    has_v = sources.searchable[TEXT][mention.start] in "vV"
    stands_alone = mention.sentence == (mention.start, mention.end)  # As another question's answer.
    is_full = mention.version.count(".") == 2
    return is_full and not stands_alone and (mention.order[1] >= 10 or has_v)


def _fact_of(mention: Mention, sources: Sources) -> Fact:
    return sources.fact(mention.version, TEXT, mention.start, mention.end)


def _may_be_of_another_package(version: str, reader: Reader) -> bool:
    """The form asks for one version, and gets that of whichever package the report is about."""
    if is_separate(reader.value("package")) and version.startswith("0."):
        return True
    refused = [e for e in reader.report.failures_of(InstallFailure) if is_separate(e.package)]
    named = _OF_ANOTHER_PACKAGE.finditer(reader.sources.searchable[TEXT])
    return any(
        is_of_the_family(each.package) and each.specifier == f"=={version}" for each in refused
    ) or any(found.group(1) == version for found in named)


def _earlier_good_version(reader: Reader) -> Fact | None:
    failing = reader.value("ort_version")
    good = _history(reader.sources).last_good_before(failing) if failing else None
    return _fact_of(good, reader.sources) if good else None


SPECS = (
    FactSpec(
        "ort_version",
        "ONNX Runtime",
        read=_failing_version,
        landmarks=(
            r"Successfully installed .*onnxruntime",
            r"\b(?:onnx ?runtime|ort)(?:[-_][a-z]+)?(?: version)?[\x20:=@-]+v?1\.\d",
            r"(?:checkout|--branch|\x20-b) (?:tags/)?(?:v|rel-)1\.\d",
        ),
        ask=Printer(
            ASK_PACKAGES.command,
            {("install", "source"): "git grep . VERSION_NUMBER", **ASK_PACKAGES.where},
            Pattern(r"(?:VERSION_NUMBER|onnxruntime\w*:[ja]ar):(\d+\.\d+\.\d+)"),
        ),
        normal_form=a_version,
        short_names=("ort", "onnxruntime"),
        outdates=("ort_ref", "ort_commit"),
        is_worth_stating=True,
    ),
    FactSpec(
        "last_good_version",
        "Last working release",
        read=_earlier_good_version,
        normal_form=a_version,
    ),
)
