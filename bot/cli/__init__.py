"""The command line."""

import atexit
import errno
import gc
import os
import sys
from collections.abc import Sequence
from types import ModuleType
from typing import NoReturn

_INTERRUPTED = 130


def main() -> None:
    command, words = sys.argv[1:2], sys.argv[2:]
    if command in (["diagnose"], ["env"]):
        # These make many objects and soon end, so collecting early, or at exit, is wasted time.
        gc.set_threshold(500_000)
        atexit.register(gc.freeze)
        _skip_pydantics_plugins()
    from bot.cli.output import text_only

    _stand_in_for_closed_streams()
    sys.stderr = text_only(sys.stderr)  # For a traceback, which outlives the command.
    inputs = [word for word in words if word != "--json"]
    try:
        if command == ["diagnose"] and all(map(_is_a_plain_input, inputs)):
            _diagnose(inputs, as_json="--json" in words)
        else:
            from bot.cli.app import app

            app(prog_name="ort-triage")
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT):
            raise
        _give_up_for_lack_of_room(error)


def _give_up_for_lack_of_room(error: OSError) -> NoReturn:
    from bot.cli.refusal import fail

    try:
        sys.stdout.flush()
    except OSError:  # Python would try again as it exits, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    fail(f"cannot write {error.filename or 'the output'}: {error.strerror}", status=1)


def _stand_in_for_closed_streams() -> None:
    """A scheduler may start the command without one, which Python then leaves as None."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, os.fdopen(os.open(os.devnull, os.O_RDWR), mode, encoding="utf-8"))


def _skip_pydantics_plugins() -> None:
    """Even with PYDANTIC_DISABLE_PLUGINS, its loader imports thirty modules to look for them."""
    loader = ModuleType("pydantic.plugin._loader")
    vars(loader)["get_plugins"] = tuple
    sys.modules.setdefault(loader.__name__, loader)


def _is_a_plain_input(word: str) -> bool:
    """On Windows it is Typer, and not the shell, that expands a wildcard or a variable."""
    return word == "-" or not (word.startswith("-") or set(word) & set("*?[~%$"))


def _diagnose(inputs: Sequence[str], as_json: bool) -> NoReturn:
    """The commonest call is mostly its start, of which Typer would be a tenth."""
    from bot.cli.output import guarded
    from bot.cli.reporter.diagnosing import diagnose_inputs

    try:
        with guarded():
            diagnose_inputs(inputs, as_json)
        sys.stdout.flush()
        sys.stderr.flush()
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
    except BrokenPipeError:  # As after `| head`. Python would complain again when it flushes.
        os._exit(1)
    os._exit(0)  # It has written no file, and taking the interpreter apart is a twentieth more.
