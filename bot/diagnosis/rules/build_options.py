"""Why build.py does not know an option: removed, renamed, added later or mistyped."""

from difflib import get_close_matches

from packaging.version import Version

from bot.diagnosis.rules.base import Rule, RuleInput
from bot.diagnosis.rules.missing_wheel import OS_NAMES
from bot.diagnosis.rules.support import Facts, known, version_of
from bot.diagnosis.tables.releases import Releases, SourceRelease
from bot.diagnosis.tables.wheels import parse_version
from bot.report.failures.kinds import BuildScriptFailure
from bot.text.patterns import Pattern
from bot.text.words import in_words

_OPTION = Pattern(r"(?:^|\s)(--?[a-z][\w-]{0,60})")
_PLAIN_WORD = Pattern(r"[\w./+-]{1,80}")
_DEFINE = Pattern(r"(?:^|\s)(?:-D|[a-z]\w*=)")
_SIMILAR, _SIMILAR_ENOUGH_FOR_A_RENAME = 0.8, 0.65
_MOST_OPTIONS = 8


def _derive(given: RuleInput) -> Facts:
    releases = given.tables.releases
    refusals = (each.rejected for each in given.report.failures_of(BuildScriptFailure))
    rejected = (given.captures.get("rejected") or next(filter(None, refusals), ""))[:1000]
    version = version_of(given.environment, "ort_version") or ""
    options = [found.group(1) for found in _OPTION.finditer(rejected)]
    options = [option for option in options if not option.startswith("-D")]
    if not rejected:
        options = _lacking(given, releases.build_options(version))
    if not options:
        return _without_dashes(rejected, releases)
    option, command = options[0], given.report.build_command
    facts = _history(option, parse_version(version), given.environment.text("os"), releases)
    if not rejected and facts["option_is"] == "unknown":
        return {}
    value = command.value(option) if command else None
    # The value is the reporter's own text, so only a plain word is carried over.
    plain_value = value if value and _PLAIN_WORD.fullmatch(value) else None
    return facts | known(
        option=option,
        options=" ".join(options[:_MOST_OPTIONS]),
        options_in_words=in_words([f"`{name}`" for name in options[:_MOST_OPTIONS]]),
        swap="in-command" if value == "" or plain_value else "by-hand",
        replacement_value=plain_value,
        replacement_flag=facts.get("replacement") if value == "" else None,
    )


def _without_dashes(rejected: str, releases: Releases) -> Facts:
    if _DEFINE.search(rejected):
        return {"option_is": "define"}
    word = next(iter(rejected.split()), "")
    if _PLAIN_WORD.fullmatch(word) and releases.releases_with_option(f"--{word}"):
        return {"option_is": "undashed", "replacement": f"--{word}"}
    return {"option_is": "stray"} if word else {}


def _lacking(given: RuleInput, available: frozenset[str] | None) -> list[str]:
    """With no error line, only a build that never started can have failed on an option."""
    command = given.report.build_command
    if not command or command.tool != "build.py" or not available:
        return []
    if given.report.failures or given.report.circumstances.building.started:
        return []
    return [
        flag
        for flag in command.flags
        # argparse accepts an abbreviation.
        if _OPTION.fullmatch(flag)
        and not any(name.startswith(flag) for name in (*available, "--help"))
    ]


def _history(option: str, version: Version | None, os: str | None, releases: Releases) -> Facts:
    having = releases.releases_with_option(option)
    own = releases.source(str(version)) or next(reversed(releases.sources), None)
    if own is None:
        return {"option_is": "unknown"}
    if not having:
        nearest = get_close_matches(option, own.options, 1, _SIMILAR)
        return known(option_is="mistyped" if nearest else "unknown", replacement="".join(nearest))
    hosts = own.options[option].systems if option in own.options else ()
    if hosts and os not in hosts:
        names = in_words([OS_NAMES.get(host, host) for host in hosts])
        return known(
            option_is="other-host",
            option_history=f"`{option}` exists only when building on {names}.",
        )
    without = [row for row in releases.sources if row.version > having[-1]]
    if without and not (version and version < having[0]):
        successor = _successor(option, without[0], releases)
        change = f"renamed to `{successor}`" if successor else "removed"
        return known(
            option_is="renamed" if successor else "removed",
            option_history=f"`{option}` was {change} in {without[0].version}.",
            replacement=successor,
        )
    if having[0] == releases.sources[0].version:
        return {"option_is": "unknown"}
    return known(
        option_is="later",
        option_history=f"`{option}` was added in {having[0]}.",
        added_in=having[0],
    )


def _successor(option: str, first_without: SourceRelease, releases: Releases) -> str | None:
    """A like-named option that arrived as this one left."""
    before = [row for row in releases.sources if row.version < first_without.version][-1]
    arrived = [
        name
        for name in first_without.options
        # Two providers' switches look alike, and neither replaces the other.
        if name not in before.options and name.rsplit("_", 1)[-1] == option.rsplit("_", 1)[-1]
    ]
    return next(iter(get_close_matches(option, arrived, 1, _SIMILAR_ENOUGH_FOR_A_RENAME)), None)


BUILD_OPTIONS = Rule(
    frozenset({"option", "options", "options_in_words", "option_is", "option_history"})
    | {"replacement", "replacement_flag", "replacement_value", "swap", "added_in"},
    _derive,
)
