"""`ort-triage signatures`, for those who write them."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.refusal import fail
from bot.cli.server_extra import service_database

if TYPE_CHECKING:
    from bot.diagnosis.signature.schema import Signature

_MOST_EXAMPLES = 5

app = typer.Typer(help="Browse, write and test signatures.", no_args_is_help=True)


@app.command("list")
def list_signatures(
    word: Annotated[str, typer.Argument(help="Only those whose file holds this text.")] = "",
) -> None:
    """List the signatures by area."""
    from bot.catalogue.proof_results import proved

    files = _shipped_files()
    for name, signature in _read(list(files.values())).items():
        file = files[name]
        if word.lower() in f"{file.parent.name}/{name} {file.read_text('utf-8')}".lower():
            mark = " (proved)" if proved(signature) else ""
            print(f"{file.parent.name}/{name}: {signature.general_title}{mark}")


@app.command()
def show(name: Annotated[str, typer.Argument(metavar="ID")]) -> None:
    """Print a signature's file."""
    from difflib import get_close_matches

    files = _shipped_files()
    file = files.get(name.rpartition("/")[2])
    if file is None:
        near = get_close_matches(name, files, n=3)
        fail(f"There is no signature {name!r}." + (f" Nearest: {', '.join(near)}." if near else ""))
    print(f"# {file}\n{file.read_text('utf-8')}", end="")


@app.command()
def new(
    name: Annotated[str, typer.Argument(metavar="ID", help="Lower-case words and hyphens.")],
    log: Annotated[
        str | None, typer.Option("--from", help="A report or log that shows the failure.")
    ] = None,
    group: Annotated[
        str | None, typer.Option(help="A group of like failures, from a sweep's report.")
    ] = None,
    proved: Annotated[
        str | None,
        typer.Option(metavar="OWNER/REPO#N", help="An issue whose failure a run has reproduced."),
    ] = None,
    folder: Annotated[Path, typer.Option(help="Where to write the draft.")] = Path(),
) -> None:
    """Write a draft signature. It fails `test` until its TODOs are done."""
    from bot.catalogue import load_catalogue
    from bot.catalogue.draft import draft, is_valid_id
    from bot.cli.reporter.inputs import InputError, read_inputs

    if not is_valid_id(name):
        fail(f"{name!r} is not an id. Use lower-case words and hyphens, as in cmake-too-old.")
    if name in _shipped_files():
        fail(f"The id {name!r} is taken.")
    if sum(map(bool, (log, group, proved))) > 1:
        fail("Give only one of --from, --group and --proved.")
    file = folder / f"{name}.yaml"
    try:
        if proved:
            text = _draft_of_proof(proved)
        elif group:
            text = _draft_of_group(group)
        else:
            reports = read_inputs(log, load_catalogue()) if log else []
            text = draft("\n".join(report.text for report in reports))
        with file.open("x", encoding="utf-8") as output:
            output.write(text)
    except InputError as error:
        fail(str(error))
    except OSError as error:
        fail(f"{file}: {error.strerror}")
    print(f"Wrote {file}. Fill in its TODOs, then run: ort-triage signatures test {file}")


@app.command("test")
def run_examples(
    paths: Annotated[
        list[Path] | None, typer.Argument(help="Files or folders. Default: all that ship.")
    ] = None,
) -> None:
    """Validate signatures and run their examples against the whole catalogue."""
    from bot.catalogue import whole_tables
    from bot.catalogue.examples import example_failures, idle_parts
    from bot.catalogue.proof_faults import proof_faults
    from bot.catalogue.signatures import read_signatures, signature_files
    from bot.catalogue.table_files import TableError
    from bot.checks import unknown_parts
    from bot.cli.author.claims import configured_history, option_faults, range_faults
    from bot.diagnosis.catalogue import Catalogue

    shipped = _shipped_files()
    chosen = [file for path in paths or () for file in signature_files(path)]
    if paths and not chosen:
        fail("There is no .yaml file there.")
    chosen = chosen or list(shipped.values())
    names = {file.stem for file in chosen}
    others = [file for name, file in shipped.items() if name not in names]
    signatures, faults = read_signatures([*chosen, *others])
    try:
        catalogue, history = Catalogue(signatures, whole_tables()), configured_history()
    except TableError as error:
        fail(str(error))
    for file in chosen:
        if file.stem in signatures:
            signature = signatures[file.stem]
            found = [*unknown_parts(signature), *proof_faults(signature)]
            found += option_faults(signature, catalogue.tables.releases)
            found += range_faults(signature, history) if history else ()
            faults += [f"{file}: {fault}" for fault in found]
            faults += [f"{file}: {failure}" for failure in example_failures(file.stem, catalogue)]
            if file.resolve() == shipped.get(file.stem, Path()).resolve():
                faults += [f"{file}: {part}" for part in idle_parts(file.stem, catalogue)]
    print(*faults, f"Signatures tested: {len(chosen)}. Faults: {len(faults)}.", sep="\n")
    raise typer.Exit(1 if faults else 0)


def _draft_of_group(fingerprint: str) -> str:
    with service_database() as (_, engine):
        from bot.catalogue.draft import draft_from_lines
        from bot.service.store.issues.index import IndexStore

        entries = IndexStore(engine).with_fingerprint(fingerprint)
    if not entries:
        fail(f"There is no group {fingerprint!r}. `ort-triage sweep` lists the groups.")
    newest = entries[-_MOST_EXAMPLES:]
    return draft_from_lines([entry.error for entry in newest], [entry.url for entry in newest])


def _draft_of_proof(issue: str) -> str:
    repository, _, number = issue.partition("#")
    if not (number.isascii() and number.isdecimal() and len(number) < 18):
        fail(f"{issue!r} is not an issue. Write OWNER/REPO#N.")
    with service_database() as (_, engine):
        from bot.catalogue.draft import draft_from_lines
        from bot.service.store.issues.index import IndexStore
        from bot.service.store.issues.proofs import ProofStore
        from bot.triage.read.proved import fullest

        kept = ProofStore(engine).of_issue(repository, int(number))
        entry = IndexStore(engine).entry(kept[0].issue_id) if kept else None
    # An edit can turn an issue to another failure, and the index has only the newest.
    proof = fullest(
        k.proof for k in kept if not k.is_withdrawn and k.proof.key == kept[0].proof.key
    )
    if not (proof and entry and entry.error):
        fail(f"The service's database has no proof for {issue}.")
    return draft_from_lines([entry.error], [entry.url], proof)


def _shipped_files() -> dict[str, Path]:
    from bot.catalogue.paths import SIGNATURES_DIR
    from bot.catalogue.signatures import signature_files

    return {file.stem: file for file in signature_files(SIGNATURES_DIR)}


def _read(files: list[Path]) -> "dict[str, Signature]":
    from bot.catalogue.signatures import read_signatures

    signatures, faults = read_signatures(files)
    if faults:
        fail("\n".join(faults))
    return signatures
