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


@pytest.mark.slow
@pytest.mark.parametrize("words", [[], ["--json", "--explain"]], ids=str)
def test_a_full_disk_is_told_in_one_line(words):
    with Path("/dev/full").open("w") as full:
        call = [COMMAND, "diagnose", *words]
        ran = subprocess.run(call, input=LOG, stdout=full, stderr=subprocess.PIPE, text=True)
    complaint = "ort-triage: cannot write the output: No space left on device\n"
    assert (ran.returncode, ran.stderr) == (1, complaint)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("closing", "status", "complaint"),
    [("<&-", 2, "ort-triage: standard input: empty\n"), (">&- 2>&-", 0, "")],
)
def test_a_closed_stream_is_an_empty_one(closing, status, complaint):
    call = ["sh", "-c", f'"$0" diagnose {closing}', COMMAND]
    ran = subprocess.run(call, input=LOG, capture_output=True, text=True)
    assert (ran.returncode, ran.stderr) == (status, complaint)


@pytest.mark.slow
def test_it_reads_an_issue_on_github_as_through_typer(github, monkeypatch):
    monkeypatch.setenv("ORT_TRIAGE_GITHUB_URL", github.url)
    github.open_issue("The build stops", LOG)
    words = ["diagnose", "--json", f"{github.url}/acme/widget/issues/1"]
    ran = subprocess.run([COMMAND, *words], capture_output=True, text=True)
    assert (ran.returncode, ran.stdout) == (0, CliRunner().invoke(app, words).stdout)
    assert "cc1plus" in ran.stdout
