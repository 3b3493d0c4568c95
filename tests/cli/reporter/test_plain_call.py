"""`diagnose` with only inputs and `--json` starts without Typer, and must behave as with it."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli.app import app

COMMAND = str(Path(sys.executable).with_name("ort-triage"))
LOG = "c++: fatal error: Killed signal terminated program cc1plus\n"


@pytest.mark.parametrize("words", [["-", "--json"], [], ["--json", "gone.log"]], ids=str)
def test_it_prints_and_exits_as_through_typer(words, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    ran = subprocess.run([COMMAND, "diagnose", *words], input=LOG, capture_output=True, text=True)
    typed = CliRunner().invoke(app, ["diagnose", *words], input=LOG)
    assert (ran.returncode, ran.stdout, ran.stderr) == (typed.exit_code, typed.stdout, typed.stderr)


def test_a_closed_pipe_ends_it_quietly():
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as closed:
        ran = subprocess.run(
            [COMMAND, "diagnose"], input=LOG.encode(), stdout=closed, stderr=subprocess.PIPE
        )
    assert (ran.returncode, ran.stderr) == (1, b"")
