"""Runs one job of each sort that this machine would take, and holds it to a known verdict."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Literal

from bot.checks.base import Job, SampleJob
from bot.checks.registry import all_checks
from bot.checks.running import run_job
from bot.immutable import immutable
from bot.runner.this_machine import offer_of
from bot.tools.context import Context, CouldNotRun
from bot.tools.machine import lacking
from bot.tools.sandbox import run_sandboxed

_NETWORK = Path("/proc/self/ns/net")


@immutable
class SelfTestStep:
    name: str
    outcome: Literal["ok", "skipped", "failed"]
    detail: str
    output: str = ""


def self_test(context: Context) -> Iterator[SelfTestStep]:
    yield _sandbox()
    for name, job, sample in samples(context):
        yield _step(name, job, sample, context)


def _step(name: str, job: Job, sample: SampleJob, context: Context) -> SelfTestStep:
    if missing := lacking(job.needs, offer_of(context).abilities):
        return SelfTestStep(name, "skipped", _lacks(missing, context))
    result = run_job(job, replace(context, download=lambda _: sample.attachment))
    if result.verdict in sample.expected:
        return SelfTestStep(name, "ok", _about_this_machine(result.summary))
    return SelfTestStep(name, "failed", f"{result.verdict}. {result.summary}", result.output)


def _about_this_machine(summary: str) -> str:
    """A summary also compares the run with a report, and a self-test has none."""
    sentences = re.split(r"(?<=\.) ", summary)
    return " ".join([sentences[0], *(each for each in sentences[1:] if "report" not in each)])


def _sandbox() -> SelfTestStep:
    with NamedTemporaryFile() as secret:
        script = f'readlink {_NETWORK} && ! test -e "$0"'
        try:
            inside = run_sandboxed(["sh", "-c", script, secret.name])
        except CouldNotRun as reason:
            return SelfTestStep("sandbox", "failed", str(reason), reason.output)
    if inside.exit_code or inside.output.strip() == str(_NETWORK.readlink()):
        return SelfTestStep("sandbox", "failed", "It shares this machine's network or files.")
    return SelfTestStep(
        "sandbox", "ok", "It has a network of its own, and cannot see the runner's files."
    )


def _lacks(missing: list[str], context: Context) -> str:
    if "git" in missing and not context.source_repo:
        return "ORT_TRIAGE_SOURCE_REPO is not set."
    return f"This machine lacks {', '.join(missing)}."


def samples(context: Context) -> Iterator[tuple[str, Job, SampleJob]]:
    for check in all_checks():
        for sample in check.samples(context):
            yield f"{check.name} {sample.variant}".strip(), check.job(sample.parameters), sample
