"""`packaging.utils` has this too, but brings wheel tags and `subprocess` into every start."""

import re

_SEPARATORS = re.compile(r"[-_.]+")


def normal_name(package: str) -> str:
    """As in PEP 503."""
    return _SEPARATORS.sub("-", package).lower()
