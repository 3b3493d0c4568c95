"""Clean installs, from only the files that the Dockerfile copies, used from another folder."""

import json
import os
import pty
import shutil
import subprocess
import sys
from contextlib import suppress

import pytest
import yaml
from uv import find_uv_bin

from tests.support import reports
from tests.support.documents import ROOT
from tests.support.emulated import MAINTAINER, REPOSITORY, running_emulator, token_of
from tests.support.service import COMMAND, example_payload

REPORT = ROOT / "bot/cli/operator/demo/demo_issues/1-nuget-on-jetson.md"
ACTION = yaml.safe_load((ROOT / "action.yml").read_text())


def call(*command, cwd, check=True, **variables):
    done = subprocess.run(
        command, cwd=cwd, env=os.environ | variables, capture_output=True, text=True
    )
    assert done.returncode == 0 or not check, done.stdout + done.stderr
    return done


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    folder = tmp_path_factory.mktemp("source")
    lines = (ROOT / "Dockerfile").read_text().splitlines()
    for name in (name for line in lines if line.startswith("COPY ") for name in line.split()[1:-1]):
        assert f"!{name}" in (ROOT / ".dockerignore").read_text().split()
        if (ROOT / name).is_dir():
            shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("*.pyc"))
        else:
            shutil.copy(ROOT / name, folder)
    return folder


@pytest.mark.outside
@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_the_base_package_works_outside_the_checkout(source, tmp_path, origin):
    uv, python = find_uv_bin(), ("--python", sys.executable)
    if origin == "wheel":
        call(uv, "build", *python, "--wheel", "--out-dir", tmp_path, cwd=source)
        (package,) = tmp_path.glob("*.whl")
    else:
        git = ("git", "-c", "user.name=test", "-c", "user.email=test@example.com")
        clone = shutil.copytree(source, tmp_path / "clone")
        for command in (["init"], ["add", "."], ["commit", "-m", "All"]):
            call(*git, *command, cwd=clone)
        package = f"git+{clone.as_uri()}"
    where = {"UV_TOOL_DIR": str(tmp_path / "tools"), "UV_TOOL_BIN_DIR": str(tmp_path)}
    call(uv, "tool", "install", *python, package, cwd=tmp_path, **where)

    def installed(*arguments, **how):
        return call(tmp_path / "ort-triage", *arguments, cwd=tmp_path, **how)

    for arguments in (["diagnose", "--json", REPORT], ["signatures", "list"]):
        assert installed(*arguments).stdout == call(COMMAND, *arguments, cwd=ROOT).stdout
    assert "Python: 3." in installed("env").stdout
    assert "sandbox" in installed("doctor", check=False, XDG_DATA_HOME=str(tmp_path)).stdout
    for arguments in (["serve"], ["sweep", "a/b"], ["runners", "list"]):
        assert "`server` extra" in installed(*arguments, check=False).stderr


def test_no_expression_is_expanded_in_a_shell():
    scripts = [step["run"] for step in ACTION["runs"]["steps"] if "run" in step]
    assert scripts
    assert "${{" not in "".join(scripts)


@pytest.mark.outside
def test_the_actions_own_steps_against_the_emulator(source, tmp_path, private_key, dead_address):
    steps = {step.get("name"): step for step in ACTION["runs"]["steps"]}
    values = {f"${{{{ inputs.{n} }}}}": each["default"] for n, each in ACTION["inputs"].items()}
    values["${{ inputs.token }}"] = token_of(MAINTAINER)
    inputs = {name: values[f"${{{{ inputs.{name} }}}}"] for name in ACTION["inputs"]}
    values["${{ toJSON(inputs) }}"] = json.dumps(inputs)
    values["${{ steps.python.outputs.python-path }}"] = sys.executable

    def step(name, **variables):
        variables |= {key: values[value] for key, value in steps[name]["env"].items()}
        folders = {"RUNNER_TEMP": str(tmp_path), "GITHUB_ACTION_PATH": str(source)}
        call(
            "bash",
            "-eo",
            "pipefail",
            "-c",
            steps[name]["run"],
            cwd=tmp_path,
            **folders,
            **variables,
        )

    def job(event, payload):
        (tmp_path / "event.json").write_text(json.dumps(payload))
        step(
            "Triage",
            GITHUB_EVENT_NAME=event,
            GITHUB_EVENT_PATH=str(tmp_path / "event.json"),
            GITHUB_REPOSITORY=REPOSITORY,
            GITHUB_API_URL=github.url,
            GITHUB_STEP_SUMMARY=str(tmp_path / "summary.md"),
            ORT_TRIAGE_DATA_DIR=str(tmp_path),
            ORT_TRIAGE_INDEX_URL=dead_address,
        )

    def happens(example, issue, **fields):
        """Octokit's example of the event, moved to the emulator's issue."""
        payload = example_payload(example) | fields
        payload["issue"] |= {
            name: issue[name] for name in ("id", "number", "title", "body", "user")
        }
        payload["repository"]["full_name"] = REPOSITORY
        job(example.partition(".")[0], payload)

    step("Install ort-triage")
    with running_emulator(tmp_path, private_key) as github:
        issue = github.open_issue(
            ("It fails: $(touch ran) `touch ran`", reports.NUGET_ON_JETSON[1])
        )
        happens("issues.opened", issue)
        (comment,) = github.comments(issue)
        assert "onnxruntime_BUILD_UNIT_TESTS=OFF" in comment["body"]
        assert github.labels(issue) == {"build", "platform:jetson"}
        assert not any(
            folder.joinpath("ran").exists() for folder in (tmp_path, *tmp_path.iterdir())
        )

        missed = github.open_issue(reports.NUGET_ON_JETSON)
        job("schedule", {"schedule": "17 3 * * *"})
        assert (github.comments(issue), len(github.comments(missed))) == ([comment], 1)

        path = f"/issues/{issue['number']}/comments"
        command = github.call(MAINTAINER, "POST", path, body="/diagnose wrong")
        happens("issue_comment.created", issue, comment=command)
        assert "BUILD_UNIT_TESTS" not in github.comments(issue)[0]["body"]
        assert github.labels(issue) == {"build", "platform:jetson"}


@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_no_color_is_respected_in_a_terminal(no_color, coloured):
    ours, theirs = pty.openpty()
    variables = os.environ | {"TERM": "xterm", "NO_COLOR": no_color}
    shown = b""
    with subprocess.Popen([COMMAND, "diagnose", REPORT], stdout=theirs, env=variables):
        os.close(theirs)
        with suppress(OSError):  # How Linux ends a terminal.
            while chunk := os.read(ours, 65536):
                shown += chunk
    os.close(ours)
    assert b"BUILD_UNIT_TESTS" in shown
    assert any(code in shown for code in (b"[31m", b"[36m", b";36;")) == coloured


def test_diagnosing_a_file_loads_no_slow_library():
    listing = call(COMMAND, "diagnose", REPORT, cwd=ROOT, PYTHONPROFILEIMPORTTIME="1").stderr
    loaded = {line.rpartition("|")[2].strip() for line in listing.splitlines()}
    assert "re2" in loaded
    slow = {"aiohttp", "dbos", "elftools", "flask", "github", "numpy", "pefile", "sqlalchemy"}
    assert loaded & (slow | {"pydantic_settings", "requests"}) == set()
