"""The command that installs a nightly build."""

from bot.diagnosis.rules.base import Rule, RuleInput
from bot.diagnosis.rules.install_commands import DEPENDENCIES, only_from, removal
from bot.diagnosis.rules.support import Facts, known, version_of
from bot.diagnosis.tables.releases import CPU_PACKAGE, GPU_PACKAGE


def _derive(given: RuleInput) -> Facts:
    wants_gpu = bool(given.captures.get("gpu") or given.captures.get("gpu_last"))
    package, sources = GPU_PACKAGE if wants_gpu else CPU_PACKAGE, given.tables.wheel_sources
    cuda = version_of(given.environment, "cuda", 1) if wants_gpu else None
    feed = sources.named(f"nightly-cuda-{cuda}") or sources.named("nightly")
    if feed is None:
        return {}
    commands = (
        removal("python"),
        f"python -m pip install {DEPENDENCIES.format('numpy')}",
        f"python -m pip install --pre {package} {only_from(feed)}",
    )
    return known(nightly_package=package, nightly_install="\n".join(commands))


NIGHTLY = Rule(frozenset({"nightly_package", "nightly_install"}), _derive, reads_tables=False)
