"""`ort-triage model`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.refusal import fail
from bot.cli.reporter.check_output import print_result

if TYPE_CHECKING:
    from bot.checks.common.model.question import ModelQuestion
    from bot.reply.results import CheckResult

_PROVIDERS = {"cpu": "CPU", "cuda": "CUDA", "tensorrt": "Tensorrt"}


def model(
    file: Annotated[Path, typer.Argument(help="An .onnx file, or a zip that holds one.")],
    ort: Annotated[str, typer.Option(metavar="VERSION", help="The release to examine.")],
    worked_in: Annotated[
        str | None, typer.Option(metavar="VERSION", help="A release to compare and time against.")
    ] = None,
    provider: Annotated[str, typer.Option(help="cpu, cuda or tensorrt.")] = "cpu",
    inputs: Annotated[
        list[Path] | None,
        typer.Option("--input", metavar="FILE", help="An .npy, .npz or .pb input. Repeatable."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="One JSON object.")] = False,
) -> None:
    """Run a model in the sandbox, and find crashes, wrong outputs and regressions."""
    question = _question(ort, worked_in, provider)
    for path in (file, *(inputs or ())):
        if not path.is_file():
            fail(f"{path} is not a file")
    if sys.stderr.isatty():
        typer.echo("Downloading releases and running the model. This can take minutes.", err=True)
    print_result(_check(file, question, inputs or []), as_json)


def _question(version: str, last_good: str | None, provider: str) -> "ModelQuestion":
    from pydantic import ValidationError

    from bot.checks.common.model.question import ModelQuestion

    if provider.lower() not in _PROVIDERS:
        fail(f"--provider takes one of {', '.join(_PROVIDERS)}")
    values = {
        "version": version.removeprefix("v"),
        "last_good": last_good and last_good.removeprefix("v"),
        "provider": _PROVIDERS[provider.lower()],
    }
    try:
        return ModelQuestion.model_validate(values)
    except ValidationError as error:
        option = "--ort" if error.errors()[0]["loc"] == ("version",) else "--worked-in"
        fail(f"{option} takes a release such as 1.20.1")


def _check(file: Path, question: "ModelQuestion", inputs: list[Path]) -> "CheckResult":
    from bot.catalogue import load_catalogue
    from bot.checks.base import Job
    from bot.checks.common.model.files import source_at
    from bot.checks.model import MODEL
    from bot.checks.model.examination import check_model
    from bot.checks.running import result_of
    from bot.config.settings import SettingsError, load_settings
    from bot.tools.configured_context import context_for

    try:
        context = context_for(load_settings(), load_catalogue())
    except SettingsError as error:
        fail(str(error))
    job = Job(check=MODEL.name, runner=question.runner_kind(), parameters={})
    return result_of(job, lambda: check_model(source_at(file), question, context, inputs), context)
