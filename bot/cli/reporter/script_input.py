"""Turns the file that `ort-triage run` is given into a job, and runs it here."""

from dataclasses import replace
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from bot.catalogue import load_catalogue
from bot.checks.base import Job, Outcome
from bot.checks.common.wheels import ReleaseName
from bot.checks.inquiry import Inquiry, Instruction
from bot.checks.running import result_of
from bot.checks.script.files import Beside
from bot.checks.script.investigation import investigate
from bot.checks.script.request import ScriptRequest, plan
from bot.cli.refusal import fail
from bot.cli.reporter.issue_json import opens_like_json, parse_issues
from bot.config.settings import SettingsError, load_settings
from bot.diagnosis.catalogue import Catalogue
from bot.diagnosis.engine import diagnose
from bot.reply.results import SCRIPT_CHECK, CheckResult
from bot.report.parsing import read_report
from bot.report.script.finding import SUFFIXES, find_script, script_of_file
from bot.report.script.found import NoScript
from bot.text.decoding import decode, looks_binary
from bot.tools.configured_context import context_for
from bot.tools.machine import RunnerKind
from bot.tools.scratch import scratch_folder

MAX_BYTES = 8 * 2**20


def check_file(file: Path, version: str) -> CheckResult:
    catalogue = load_catalogue()
    try:
        TypeAdapter[str](ReleaseName).validate_python(version)
    except ValidationError:
        fail("--ort takes a release such as 1.20.1")
    try:
        # Whoever types the command has opted in.
        context = context_for(load_settings(), catalogue, untrusted_code=True)
    except SettingsError as error:
        fail(str(error))
    job = Job(check=SCRIPT_CHECK, runner=RunnerKind.CPU, parameters={})
    found = _request(file, catalogue)
    if isinstance(found, NoScript):
        return job.could_not_run(found.reason)
    request = found.model_copy(update={"version": version})

    def run() -> Outcome:
        with scratch_folder() as scratch:
            beside = Beside(scratch / "beside")
            beside.add_named_in(request.script.setup + request.script.text, file.absolute().parent)
            return investigate(request, beside, scratch, context)

    return result_of(job, run, context)


def _request(file: Path, catalogue: Catalogue) -> ScriptRequest | NoScript:
    text = _text(file)
    is_json = file.suffix.lower() == ".json" or opens_like_json(text)
    is_fenced = "```" in text and file.suffix.lower() not in SUFFIXES
    if not (is_json or is_fenced or file.suffix.lower() == ".md"):
        alone = script_of_file(file.name, text)
        if not isinstance(alone, NoScript):
            return ScriptRequest(script=alone)
        if file.suffix.lower() in SUFFIXES:
            return alone
    title, posts = _issue(file, text) if is_json else ("", [text])
    script = find_script(posts, title=title)
    if isinstance(script, NoScript):
        return script
    inquiry = Inquiry.of(diagnose(read_report(title, posts[0]), catalogue), catalogue)
    return plan(replace(inquiry, instruction=Instruction(check=SCRIPT_CHECK, script=script)))[0]


def _text(file: Path) -> str:
    try:
        if file.stat().st_size > MAX_BYTES:
            fail(f"{file} is over {MAX_BYTES >> 20} MiB")
        text = decode(file.read_bytes())
    except OSError as error:
        fail(f"{file}: {error.strerror}")
    if looks_binary(text) or not text.strip():
        fail(f"{file} is {'not text' if text.strip() else 'empty'}")
    return text.removeprefix("\ufeff")


def _issue(file: Path, text: str) -> tuple[str, list[str]]:
    try:
        issue, *others = parse_issues(text)
    except ValueError as error:
        fail(f"{file}: not an issue as JSON: {error}")
    if others:
        fail(f"{file} holds {len(others) + 1} issues. Give one")
    return issue.title, [post.body for post in issue.posts()]
