"""Every fact, in the order in which it is shown."""

from bot.report.facts import (
    build,
    installation,
    jetson,
    language,
    nvidia,
    packages,
    processor,
    providers,
    release,
    revision,
    system,
    toolchain,
)
from bot.report.facts.spec import FactSpec

_TOPICS = (
    release, revision, packages, installation, language, providers, system, processor, jetson,
    nvidia, toolchain, build,
)  # fmt: skip
FACTS: dict[str, FactSpec] = {spec.name: spec for topic in _TOPICS for spec in topic.SPECS}


def landmarks() -> list[str]:
    return [source for spec in FACTS.values() for source in spec.landmarks]


def askable() -> list[str]:
    return [name for name, spec in FACTS.items() if spec.ask]


def correctable() -> list[str]:
    return [name for name, spec in FACTS.items() if spec.normal_form]


def short_names() -> dict[str, str]:
    return {short: name for name, spec in FACTS.items() for short in spec.short_names}
