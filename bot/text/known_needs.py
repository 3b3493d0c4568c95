"""The phrases that the code's own patterns need, as `make docs` worked them out.

A pattern that is not in the file is compiled and tried, so a stale file costs only time.
"""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from bot.text.phrases import Needs

NEEDS_FILE = Path(__file__).with_name("needs.json")


@cache
def known_needs() -> Mapping[str, Needs]:
    try:
        return dict(json.loads(NEEDS_FILE.read_bytes()))
    except (OSError, ValueError):  # Such as a merge conflict.
        return {}
