"""What `diagnose` does once its arguments are read."""

import json
import sys
from collections.abc import Sequence

from bot.catalogue import load_catalogue
from bot.catalogue.signatures import SignatureError
from bot.catalogue.table_files import TableError
from bot.checks import plan_checks
from bot.checks.inquiry import NOTHING_ATTACHED, AttachedFiles, Inquiry
from bot.cli.refusal import fail, warn
from bot.cli.reporter.inputs import Input, InputError, read_inputs
from bot.diagnosis.catalogue import Catalogue
from bot.diagnosis.thread import Reading, diagnose_thread
from bot.reply.results import CheckResult
from bot.report.posts import Post


def diagnose_inputs(
    inputs: Sequence[str], as_json: bool, run_checks: bool = False, explain: bool = False
) -> None:
    if not inputs and sys.stdin.isatty():
        fail("Name a log or an issue, or pipe a log in: ort-triage diagnose build.log")
    try:
        _diagnose_each(inputs or ["-"], as_json, run_checks, explain)
    except (InputError, SignatureError, TableError) as error:  # A table is read on first use.
        fail(str(error))


def _diagnose_each(inputs: Sequence[str], as_json: bool, run_checks: bool, explain: bool) -> None:
    catalogue = load_catalogue()
    # All are read first, so that a bad one leaves no partial output.
    reports = [each for name in inputs for each in read_inputs(name, catalogue)]
    for report in reports:
        for note in report.notes:
            warn(f"{report.name}: {note}")
        posts, attached = _with_attachments(report, catalogue)
        diagnosis = diagnose_thread(report.title, posts, Reading(catalogue))
        checks = _checks(Inquiry.of(diagnosis, catalogue, attached), run_checks)
        if as_json:
            from bot.reply.as_json import diagnosis_as_json

            print(json.dumps(diagnosis_as_json(diagnosis, checks, explain)), flush=True)
        else:
            from bot.cli.reporter.terminal import show_diagnosis

            show_diagnosis(report.name if len(reports) > 1 else None, diagnosis, checks, explain)


def _with_attachments(report: Input, catalogue: Catalogue) -> tuple[Sequence[Post], AttachedFiles]:
    if report.attachment_origins is None:
        return report.posts, NOTHING_ATTACHED

    from bot.triage.read.attachments import Attachments

    attached = Attachments(report.attachment_origins).read(report.posts, catalogue)
    return attached.posts, attached.files


def _checks(inquiry: Inquiry, run: bool) -> list[CheckResult]:
    jobs = plan_checks(inquiry)
    if not run:
        return [job.planned() for job in jobs]

    from bot.checks.running import run_job
    from bot.config.settings import SettingsError, load_settings
    from bot.tools.configured_context import context_for

    try:
        settings = load_settings()
    except SettingsError as error:
        fail(str(error))
    context = context_for(settings, inquiry.catalogue)
    return [run_job(job, context) for job in jobs]
