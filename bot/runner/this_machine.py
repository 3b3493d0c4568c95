"""What this machine offers, and how it runs a job."""

from dataclasses import replace
from functools import partial

from bot.checks.registry import all_checks
from bot.checks.running import run_job
from bot.runner.loop import RunJob
from bot.tools.context import Context, CouldNotRun
from bot.tools.machine import BUILD_TOOLS, BUILDS, TOOLCHAINS, drivable_cudas
from bot.triage.jobs.offers import Offer

DOWNLOAD_SECONDS = 120


def offer_of(context: Context) -> Offer:
    """Without a repository to read, it leaves the jobs that need git to other runners."""
    machine = context.machine
    abilities = machine.abilities if context.source_repo else machine.abilities - {"git"}
    abilities |= drivable_cudas(machine, context.catalogue.tables.platforms)
    if context.makes_toolchains:
        abilities |= {TOOLCHAINS}
    if context.makes_toolchains or abilities >= BUILD_TOOLS:
        abilities |= {BUILDS}
    checks = frozenset(check.name for check in all_checks())
    return Offer(kinds=machine.kinds, abilities=abilities, checks=checks)


def job_runner(context: Context) -> RunJob:
    context = replace(context, download=partial(_download, context.attachment_origins))
    return lambda job, cancelled, tell: run_job(
        job, replace(context, cancelled=cancelled, tell_early=tell)
    )


def _download(origins: tuple[str, ...], link: str) -> bytes:
    """From this machine's own list of hosts, whatever the job names."""
    from bot.github.attachments import Downloader, UnfetchedAttachment

    (result,) = Downloader(origins, seconds=DOWNLOAD_SECONDS).fetch([link])
    if isinstance(result, UnfetchedAttachment):
        raise CouldNotRun(f"The runner could not fetch the attachment: {result.reason}.")
    return result
