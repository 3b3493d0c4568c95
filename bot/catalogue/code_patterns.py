"""Prints `needs.json`. It runs as a process of its own, where only imports have made patterns."""

import gc
import json
from importlib import import_module
from pkgutil import walk_packages

from bot.text.patterns import Pattern
from bot.text.phrases import needs_of

_READERS = ("bot.text", "bot.report", "bot.diagnosis", "bot.files", "bot.reply")


def _sources() -> set[str]:
    for package in map(import_module, _READERS):
        for module in walk_packages(package.__path__, f"{package.__name__}."):
            import_module(module.name)
    gc.collect()
    return {each.source for each in gc.get_objects() if isinstance(each, Pattern)}


if __name__ == "__main__":
    # One line each, so that changes merge.
    lines = (f"{json.dumps(each)}: {json.dumps(needs_of(each))}" for each in sorted(_sources()))
    print("{\n" + ",\n".join(lines) + "\n}")
