"""`ort-triage diagnose`."""

from typing import Annotated

import typer


def diagnose(
    inputs: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="INPUT...",
            help="A log, an archive of logs, `-`, issues as JSON, an issue URL or OWNER/REPO#N.",
            show_default="what is piped in",
        ),
    ] = None,
    as_json: Annotated[
        bool, typer.Option("--json", help="One JSON object per log or issue.")
    ] = False,
    run_checks: Annotated[
        bool, typer.Option("--run-checks", help="Run the checks here. They use the network.")
    ] = False,
    explain: Annotated[
        bool, typer.Option("--explain", help="Say why each near candidate fired or did not.")
    ] = False,
) -> None:
    """Name the cause of a failure and give the fix. Writes nothing to GitHub."""
    from bot.cli.reporter.diagnosing import diagnose_inputs

    diagnose_inputs(inputs or [], as_json, run_checks, explain)
