"""How a command tells of a bad call or input."""

import sys
from typing import NoReturn

from bot.text.secrets.masking import fit_to_show


def warn(message: str) -> None:
    print(f"ort-triage: {fit_to_show(message)}", file=sys.stderr)


def fail(message: str, status: int = 2) -> NoReturn:
    warn(message)
    sys.exit(status)
