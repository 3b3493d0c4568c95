import json
import os
import subprocess
import sys
from importlib.metadata import version

import pytest
from typer.testing import CliRunner

from bot.catalogue import load_tables
from bot.catalogue.platforms import load_platforms
from bot.cli.app import app
from tests.support import threads

LOG = "./build.sh --parallel --use_cuda\nnvcc error   : 'cicc' died due to signal 9 (Kill signal)\n"


def run(*arguments, stdin=None):
    return CliRunner().invoke(app, list(map(str, arguments)), input=stdin)


def test_every_kind_of_input_gives_one_object_in_order(tmp_path):
    inputs = {
        "build.log": LOG.encode("utf-16"),
        "hello.md": b"Hello",
        "issue.json": json.dumps({"title": "It stops", "body": LOG}).encode(),
        "event.json": json.dumps({"issue": {"title": "Hello", "body": None}}).encode(),
    }
    for name, data in inputs.items():
        (tmp_path / name).write_bytes(data)
    result = run("diagnose", "--json", *(tmp_path / name for name in inputs), "-", stdin=LOG)
    answers = [json.loads(line) for line in result.stdout.splitlines()]
    assert result.exit_code == 0
    assert [bool(answer["comment"]) for answer in answers] == [True, False, True, False, True]
    first = answers[0]
    assert list(first)[:6] == [
        "environment",
        "findings",
        "build_command",
        "labels",
        "checks",
        "comment",
    ]
    assert list(first["findings"][0]) == ["id", "title", "cause", "fix", "evidence", "sources"]
    assert first["findings"][0]["id"] == "compiler-out-of-memory"
    assert first["environment"]["build_flags"]["value"] == ["--parallel", "--use_cuda"]
    assert "--nvcc_threads 1" in first["build_command"]


def test_a_pipe_needs_no_dash():
    assert "compiler-out-of-memory" in run("diagnose", stdin=LOG).stdout


def test_no_input_at_a_terminal_is_a_bad_call_and_does_not_wait():
    command = [sys.executable, "-c", "from bot.cli import main; main()", "diagnose"]
    keyboard, terminal = os.openpty()
    with os.fdopen(keyboard), os.fdopen(terminal) as stdin:
        ran = subprocess.run(command, stdin=stdin, capture_output=True, text=True, timeout=120)
    assert ran.returncode == 2
    assert "pipe a log in" in ran.stderr


def test_the_version_is_shown():
    assert run("--version").stdout == f"ort-triage {version('ort-triage')}\n"


def test_an_issue_on_github_is_read_with_its_reporters_comments(github, monkeypatch):
    monkeypatch.setenv("ORT_TRIAGE_GITHUB_URL", github.url)
    issue = github.open_issue(*threads.DOCKER)

    def heading():
        return json.loads(run("diagnose", "--json", "acme/widget#1").stdout)["findings"][0]["title"]

    github.comment(issue, "passer-by", threads.DOCKER_AGAIN)
    github.comment(issue, issue.author, f"<!-- ort-triage:v1 -->\n{threads.DOCKER_AGAIN}")
    assert "was deleted" in heading()
    github.comment(issue, issue.author, threads.DOCKER_AGAIN)
    assert "build context" in heading()


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("gone.log", None, "No such file"),
        ("empty.log", b"\n", "empty"),
        ("logs.zip", b"PK\x03\x04\x00\x00\x01\x02", "damaged"),
        ("a.bin", bytes(range(7)) * 9, "not text"),
        ("none.json", b"[]", "empty"),
        ("mixed.jsonl", b'{"title": "x"}\n{"name": "y"}', "item 2"),
        ("cut.json", b'{"title": "x", ', "not an issue as JSON"),
        ("other.json", b'{"name": "x"}', "needs `title` and `body`"),
        ("typed.json", b'{"title": 1, "body": "x"}', "must be text"),
    ],
)
def test_a_bad_input_is_named_and_nothing_is_printed(tmp_path, name, data, message):
    if data is not None:
        (tmp_path / name).write_bytes(data)
    result = run("diagnose", "--json", "-", tmp_path / name, stdin=LOG)
    assert (result.exit_code, result.stdout) == (2, "")
    assert name in result.stderr
    assert message in result.stderr


def test_the_terminal_view_explains_and_shows_brackets_as_text():
    result = run("diagnose", "--explain", "-", stdin=LOG.replace("(Kill", "[/bold] (Kill"))
    assert "compiler-out-of-memory fired" in result.stdout
    assert "signal 9 [/bold]" in result.stdout


def test_an_unknown_failure_shows_its_first_error():
    result = run("diagnose", "-", stdin="make: *** [all] Error 2\nValueError: odd thing\n")
    assert "No known cause" in result.stdout
    assert "ValueError: odd thing" in result.stdout


def test_an_author_goes_from_a_log_to_a_tested_signature(tmp_path):
    log = "/src/a.cc:12:3: error: the 'flux' capacitor (model 88) is absent\n"
    assert (
        run(
            "signatures", "new", "no-flux", "--from", "-", "--folder", tmp_path, stdin=log
        ).exit_code
        == 0
    )
    file = tmp_path / "no-flux.yaml"
    unfinished = run("signatures", "test", file)
    assert unfinished.exit_code == 1
    assert "no-flux.yaml: sources.0" in unfinished.stdout

    head, _, tail = file.read_text().partition("TODO the address")
    file.write_text(f"{head}https://example.org/thread\n{tail.partition(chr(10))[2]}")
    assert run("signatures", "test", file).exit_code == 0

    file.write_text(file.read_text() + f"  ignores: [{json.dumps(log.replace('88', '99'))}]\n")
    assert "examples.ignores.0: it fires" in run("signatures", "test", tmp_path).stdout
    assert run("signatures", "new", "no-flux", "--folder", tmp_path).exit_code == 2


def test_browsing_the_catalogue():
    assert "compiler-out-of-memory: " in run("signatures", "list", "cicc").stdout
    assert "signal 9" in run("signatures", "show", "compiler-out-of-memory").stdout
    assert "Nearest: compiler-out-of-memory" in run("signatures", "show", "compiler-memory").stderr


@pytest.mark.parametrize("command", [["diagnose"], ["signatures", "test"]], ids=str)
def test_a_broken_table_is_named(tmp_path, monkeypatch, command):
    (tmp_path / "jetpacks.yaml").write_text("- {jetpak: '6.0'}")
    monkeypatch.setattr(load_tables(), "platforms", load_platforms(tmp_path))
    result = run(*command, stdin="Jetson Orin, JetPack 6.0\nSegmentation fault\n")
    assert result.exit_code == 2
    assert "jetpacks.yaml: row 1: JetPack has no jetpak" in result.stderr
