"""pip, pipenv, uv, Poetry and PDM."""

from typing import Any

from bot.report.failures.kinds import InstallFailure
from bot.report.failures.wording import Sighting, Wording, captured
from bot.text.package_names import normal_name
from bot.text.patterns import Pattern

_NAME = r"[`'\"]?(?P<package>[a-z](?:[\w.-]*[a-z0-9])?)(?:\[[\w,]*\])?"
_CLAUSE = r"(?:[=!~<>]=|[<>])\d+(?:\.(?:\d+|\*|dev\d+|post\d+))*(?:rc\d+)?(?:\+[a-z0-9]+)?"
_REQUIREMENT = rf"{_NAME}(?P<specifier>{_CLAUSE}(?:,{_CLAUSE})*)?"
_OFFERED = Pattern(r"\A[^\n]*?\s*\(from versions:([^)]*)\)")
_UV_PLATFORM = Pattern(r"You're on \w+ \(`?(\w+)|matching platform tag \(e\.g\., `?(\w+)")
_UV_PYTHON = Pattern(r"(?:You're using|You require) CPython (\d\.\d+)")
_OF_PIP = Pattern(r"satisfies the requirement|No matching distribution found")
_HINT_CHARS = 4000


def _asked_for(seen: Sighting) -> dict[str, Any]:
    specifier = f"=={seen['version']}" if seen["version"] else seen["specifier"]
    return {
        "package": normal_name(seen["package"] or ""),
        "specifier": specifier and specifier.lower(),
    }


def _no_distribution(seen: Sighting) -> InstallFailure:
    below = seen.below(_HINT_CHARS)
    listed = captured(_OFFERED, below)
    words = (listed or "").replace(",", " ").split()
    return InstallFailure(
        reason="no-distribution",
        **_asked_for(seen),
        offered=tuple(word for word in words if word[0].isdigit()) if listed else None,
        platform=captured(_UV_PLATFORM, f"matching{below}"),
        python=captured(_UV_PYTHON, below),
        installer="pip" if _OF_PIP.match(seen.said) else None,
    )


def _unsupported_wheel(seen: Sighting) -> InstallFailure:
    return InstallFailure(reason="unsupported-wheel", **_asked_for(seen), wheel=seen["wheel"])


def _needs_other_python(seen: Sighting) -> InstallFailure:
    return InstallFailure(reason="needs-other-python", **_asked_for(seen), python=seen["python"])


_WHEEL = r"(?P<wheel>(?P<package>[a-z]\w*)(?:-(?P<version>\d[\d.]*))?[\w.+%-]*\.whl)"
_REFUSALS = (
    r"(?:satisfies the requirement|No matching distribution found for|find a version that matches"
    rf"|No candidate is found for|there (?:is no version|are no versions) of) {_REQUIREMENT}",
    rf"(?-i:Distribution) {_REQUIREMENT}(?: @ \S|`| can.t be installed)",
    rf"(?:Because|versions of|and) {_REQUIREMENT}\S* ha(?:s|ve) no wheels(?: with a matching)?",
    rf"installation candidates for {_NAME}(?: \((?P<version>\d[\d.]*))?",
    rf"no matching distributions available for your environment: {_NAME}",
    # Every release of a package that was asked for depends on this one.
    rf"conflict is caused by: (?:\S+ [\d.]+ depends on \S+ )+\S+ [\d.]+ depends on {_REQUIREMENT}"
    r" (?:To fix|ERROR)",
)
WORDINGS = (
    *(Wording(Pattern(source), _no_distribution, is_conclusive=True) for source in _REFUSALS),
    Wording(Pattern(rf"{_WHEEL}\W* is not a supported wheel"), _unsupported_wheel),
    Wording(
        Pattern(rf"dependency is incompatible with the current platform: (?:\S*[\\/])?{_WHEEL}"),
        _unsupported_wheel,
    ),
    Wording(
        Pattern(rf"Package {_NAME}\W? requires a different Python(?:: (?P<python>\d\.\d+))?"),
        _needs_other_python,
    ),
)
