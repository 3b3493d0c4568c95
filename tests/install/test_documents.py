"""The documents' commands are run where they can be, and held to the CLI and Makefile elsewhere."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import typer

from bot.checks.registry import all_checks
from bot.cli.app import app
from bot.config.settings import PREFIX, Settings
from bot.diagnosis.rules import RULES, rule_named
from bot.diagnosis.signature.schema import Signature
from bot.report.facts.registry import FACTS
from bot.report.failures.kinds import FIELDS_BY_KIND
from tests.support.documents import PAGES, ROOT, blocks, command_lines, prose

CLI = typer.main.get_command(app)
# The program where a command starts: after a folder, variables, `sudo` or `exec`, or a pipe.
CALL = re.compile(
    r"(?:^|[|;&]\s*)(?:[A-Z_]+=\S+ |sudo |docker compose exec \S+ )*(?:\S*bin/)?"
    r"ort-triage ([^|;&#<>]*)"
)
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def faults_of(line):
    for arguments in CALL.findall(line):
        command, words = CLI, arguments.replace("[", " ").replace("]", " ").split()
        while hasattr(command, "commands") and words and not words[0].startswith("-"):
            if (command := command.commands.get(words.pop(0))) is None:
                yield f"no such command: {line}"
                return
        options = {"--help", *(name for each in command.params for name in each.opts)}
        if unknown := {word.split("=")[0] for word in words if word.startswith("--")} - options:
            yield f"no such option as {unknown}: {line}"
    if targets := re.fullmatch(r"make ([a-z -]+?)\s*(#.*)?", line):
        known = re.findall(r"^([\w-]+):", (ROOT / "Makefile").read_text(), re.MULTILINE)
        yield from (f"no such target: {line}" for name in targets[1].split() if name not in known)
    for path in re.findall(r"(?<![\w/.])(?:tests|deploy|bot)/[\w./-]+\.\w+", line):
        if not (ROOT / path).exists():
            yield f"no such file: {line}"
    for module in re.findall(r"-m ((?:bot|tests)\.[\w.]+)", line):
        if not (ROOT / module.replace(".", "/")).with_suffix(".py").exists():
            yield f"no such module: {line}"


@each_page
def test_commands_options_targets_and_files_exist(page):
    assert [fault for line in command_lines(page) for fault in faults_of(line)] == []


@pytest.mark.parametrize(
    "line",
    [
        "ort-triage diagnoze x",
        "cat x | A=b .venv/bin/ort-triage labels sync a/b [--force]",
        "ort-triage labels delete",
        "make tests",
        "pytest tests/none.py",
        "python -m bot.none",
    ],
)
def test_a_wrong_command_would_be_noticed(line):
    assert list(faults_of(line))


@each_page
def test_settings_exist(page):
    named = set(re.findall(rf"{PREFIX}([A-Z_]+)", page.read_text()))
    of_the_runner_workflow = {"SERVER", "PACKAGE"}
    assert named - of_the_runner_workflow <= {name.upper() for name in Settings.model_fields}


@each_page
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!\w+:)([^)#\s]*)#?([^)\s]*)\)", prose(page)):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.+)", prose(target), re.MULTILINE)
            slugs = [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]
            assert anchor in slugs, f"{path}#{anchor}"


@pytest.mark.parametrize(
    ("page", "names"),
    [
        ("settings", [name.upper() for name in Settings.model_fields]),
        ("diagnosis", FACTS),
        ("signatures", Signature.model_fields),
        ("signatures", [role.value for check in all_checks() for role in check.roles]),
        ("checks", [check.name for check in all_checks()]),
        (
            "rules",
            [*RULES, *(name for rule in map(rule_named, RULES) for name in sorted(rule.provides))],
        ),
    ],
    ids=["settings", "facts", "fields", "roles", "checks", "rules"],
)
def test_public_names_are_documented(page, names):
    text = prose(f"docs/{page}.md")
    assert [name for name in names if f"`{name}`" not in text] == []


@pytest.mark.parametrize("kind", FIELDS_BY_KIND)
def test_a_failures_fields_are_documented(kind):
    (row,) = re.findall(rf"^\| `{kind}` \|.*", prose("docs/interfaces.md"), re.MULTILINE)
    assert [name for name in FIELDS_BY_KIND[kind] if f"`{name}`" not in row] == []


def test_the_sample_workflow_is_the_one_that_is_linted():
    assert (ROOT / "deploy/ort-triage.yml").read_text() in blocks("docs/action.md", "yaml")


def shell(script, folder):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    return subprocess.run(
        ["bash", "-eo", "pipefail", "-c", script],
        cwd=folder,
        env=os.environ | {"PATH": path},
        capture_output=True,
        text=True,
    )


def test_the_reporters_offline_commands_run(tmp_path):
    shutil.copy(
        ROOT / "bot/cli/operator/demo/demo_issues/1-nuget-on-jetson.md", tmp_path / "build.log"
    )
    (script,) = [code for code in blocks("docs/diagnosis.md", "sh") if "diagnose build.log" in code]
    ran = shell(script, tmp_path)
    assert ran.returncode == 0, ran.stderr
    assert ran.stdout.count("onnxruntime_BUILD_UNIT_TESTS=OFF") >= 3


@pytest.mark.slow
def test_the_contributing_guide_leads_from_a_log_to_a_tested_signature(tmp_path):
    (tmp_path / "signatures/build").mkdir(parents=True)
    (tmp_path / "build.log").write_text(blocks("CONTRIBUTING.md", "text")[0])
    _, look, draft, test, _ = blocks("CONTRIBUTING.md", "sh")
    assert "No known cause" in shell(look, tmp_path).stdout
    assert shell(draft, tmp_path).returncode == 0
    assert shell(test, tmp_path).returncode == 1

    (file,) = tmp_path.glob("signatures/build/*.yaml")
    file.write_text(blocks("CONTRIBUTING.md", "yaml")[0])
    assert "Faults: 0" in shell(test, tmp_path).stdout
