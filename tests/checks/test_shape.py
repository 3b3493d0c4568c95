"""Every check is one package of one shape, and knows signatures only by their roles."""

import ast
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

import bot
from bot.catalogue import load_catalogue
from bot.checks.registry import all_checks

ROOT = Path(bot.__file__).parent
SOURCES = [*ROOT.glob("checks/**/*.py"), *ROOT.glob("tools/**/*.py")]
each_check = pytest.mark.parametrize("check", all_checks(), ids=lambda check: check.name)


def nodes(file, *types):
    tree = ast.parse(file.read_text()) if isinstance(file, Path) else file
    return [node for node in ast.walk(tree) if isinstance(node, types)]


def test_every_package_is_a_registered_check():
    packages = {file.parent.name for file in ROOT.glob("checks/*/__init__.py")}
    assert packages - {"common"} == {check.name.replace("-", "_") for check in all_checks()}


@each_check
def test_its_shape(check):
    assert check.package == f"bot.checks.{check.name.replace('-', '_')}"
    assert check.parameters.__module__ == check.plan.__module__ == f"{check.package}.request"
    assert callable(import_module(f"{check.package}.run").run)
    assert callable(import_module(f"{check.package}.self_test").samples)
    is_shared = "common.proof" in Path(import_module(f"{check.package}.run").__file__).read_text()
    assert is_shared or import_module(f"{check.package}.verdict")


def test_no_check_holds_a_signatures_id():
    ids = set(load_catalogue().signatures)
    # A role that is stored with jobs may be spelt like a signature.
    ids -= {role.value for check in all_checks() for role in check.roles}
    held = [
        (file.name, node.value)
        for file in SOURCES
        for node in nodes(file, ast.Constant)
        if isinstance(node.value, str) and not ids.isdisjoint(node.value.split())
    ]
    assert held == []


def test_no_import_of_ours_is_inside_a_function():
    hidden = [
        (file.name, node.module)
        for file in SOURCES
        for function in nodes(file, ast.FunctionDef, ast.AsyncFunctionDef)
        for node in nodes(function, ast.ImportFrom)
        if (node.module or "").startswith("bot")
    ]
    assert hidden == []


def test_planning_loads_nothing_that_only_a_run_needs():
    script = "import sys, bot.checks; bot.checks.all_checks(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    heavy = {"aiohttp", "elftools", "pefile", "psutil", "pydantic_settings", "pypi_simple", "uv"}
    assert heavy.isdisjoint(loaded)
    assert [name for name in loaded if name.endswith((".run", ".verdict", ".self_test"))] == []


def test_no_check_reads_the_reports_text():
    """`ParsedReport` has no text, and mypy holds a plan to it. Only `Inquiry` sees the whole."""
    whole = {"Diagnosis", "Report"}
    seers = {
        file.name
        for file in SOURCES
        for node in nodes(file, ast.ImportFrom)
        if whole.intersection(alias.name for alias in node.names)
    }
    assert seers == {"inquiry.py"}
