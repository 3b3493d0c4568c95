"""Finds a report's code at the reporter's commit, and again on main."""

from collections.abc import Callable, Iterator
from dataclasses import field
from functools import partial
from itertools import islice
from pathlib import PurePosixPath
from typing import Literal

from bot.checks.leads.request import LeadsRequest
from bot.immutable import immutable
from bot.reply.leads import SUBJECT_CHARACTERS, Site, Spot
from bot.tools.git.repository import Repository
from bot.tools.leads.commits import same_line
from bot.tools.leads.messages import near_line, raising
from bot.tools.leads.operators import kernel_of, optimiser_of
from bot.tools.leads.sources import Code, SourceFiles

_MOST_SITES = 2
_THE_PRODUCT = ("onnxruntime/", "include/", "orttraining/", "cmake/", "js/", "java/", "csharp/")


@immutable
class Located:
    site: Site
    code: Code
    lines: list[str] = field(default_factory=list)  # Of the file, where a line fails or raises.


def locate(request: LeadsRequest, repository: Repository, commit: str, main: str) -> list[Located]:
    then = SourceFiles(repository, commit)
    now = then if main == commit else SourceFiles(repository, main)
    named = list(islice(_named(request, then, now), _MOST_SITES))
    failing = _failing(request, then, [each.code for each in named])
    found = [_at(failing, request.how, request, then, now)] if failing else []
    cited = (_at(code, "cited", request, then, now) for code in _cited(request, then, named))
    for each in [*islice(cited, _MOST_SITES), *named]:
        own = (each.code.path, *each.code.own, *each.code.shared)
        if not any(other.code.path in own and not other.code.name for other in found):
            found.append(each)
    return found[:_MOST_SITES]


def _cited(request: LeadsRequest, sources: SourceFiles, named: list[Located]) -> Iterator[Code]:
    """A short name may be another project's, so it must fit one file of the product's."""
    product = set(sources.under(*_THE_PRODUCT)) if request.cited else set()
    likely = [f"/{provider.lower()}/" for provider in request.providers] or ["/cpu/"]
    for file, line in request.cited:
        paths = [
            p for p in sources.ending_like(file) if p in product and f"/{p}".endswith(f"/{file}")
        ]
        if "/" not in file and "_" not in file and not file.endswith((".cc", ".cu", ".cuh")):
            continue  # Anyone has a `utils.py` or a `main.cpp`.
        for part in likely:
            paths = [path for path in paths if part in path] or paths
        # A kernel's own lead has the line at which it starts.
        if len(paths) == 1 and (line or all(each.code.path != paths[0] for each in named)):
            is_there = line and "".join(sources.lines(paths[0])[line - 1 : line]).strip()
            yield Code(paths[0], line if is_there else None)


def _at(
    code: Code,
    kind: Literal["fails", "raises", "cited"],
    request: LeadsRequest,
    then: SourceFiles,
    now: SourceFiles,
) -> Located:
    lines = then.lines(code.path)
    site = Site(
        kind=kind,
        path=code.path,
        line=code.line,
        text=lines[code.line - 1].strip()[:SUBJECT_CHARACTERS] if code.line else "",
        on_main=_on_main("" if kind == "cited" else request.message, code, lines, now),
    )
    return Located(site, code, lines)


def _failing(request: LeadsRequest, sources: SourceFiles, kernels: list[Code]) -> Code | None:
    likely = [*(each.path for each in kernels), *(f"/{p.lower()}/" for p in request.providers)]
    likely += ["/cpu/"] if not request.providers else []
    # A bare name is as often that of the file that logged the message.
    is_bare = request.file is not None and "/" not in request.file
    if is_bare and (code := raising(sources, request.message, [f"/{request.file}", *likely])):
        return code
    paths = sources.ending_like(request.file) if request.file else []
    for part in likely:
        paths = [path for path in paths if part in path] or paths
    if len(paths) == 1 and (is_bare or _shares_a_folder(paths[0], request.file or "")):
        code = near_line(sources, paths[0], request.line, request.message, request.symbol)
        only_logs = is_bare and code.line and "LOGS" in sources.lines(code.path)[code.line - 1]
        return None if only_logs else code
    return raising(sources, request.message, likely) if request.message and not is_bare else None


def _shares_a_folder(path: str, named: str) -> bool:
    return PurePosixPath(path).parent.name.lower() == PurePosixPath(named).parent.name.lower()


def _on_main(message: str, code: Code, lines: list[str], main: SourceFiles) -> Spot | None:
    paths = [code.path] if code.path in main else main.ending_like(code.path)
    if len(paths) == 1 and code.line is None:
        return Spot(path=paths[0])
    for path in paths[:5] if code.line else ():
        if line := same_line(lines, code.line or 0, main.lines(path)):
            return Spot(path=path, line=line)
    # The statement may have been wrapped anew, or have moved to another file.
    if message and (moved := raising(main, message, [code.path])):
        return Spot(path=moved.path, line=moved.line)
    return Spot(path=code.path) if code.path in main else None


def _named(request: LeadsRequest, then: SourceFiles, now: SourceFiles) -> Iterator[Located]:
    optimisers = [
        found
        for name in request.optimisers
        for found in _both(partial(optimiser_of, name=name), then, now, kind="optimiser")
    ]
    yield from optimisers
    # Beside an optimiser, an operator is only what it rewrites.
    for name in () if optimisers else request.operators:
        for provider in request.providers or ("CPU",):
            find = partial(kernel_of, operator=name, provider=provider)
            if found := list(_both(find, then, now, kind="kernel", provider=provider)):
                yield found[0]
                break


def _both(
    find: Callable[[SourceFiles], Code | None], then: SourceFiles, now: SourceFiles, **fields: str
) -> Iterator[Located]:
    if code := find(then):
        today = find(now)
        if today is None and code.path in now and code.name in now.read([code.path])[code.path]:
            today = Code(code.path)  # It is registered in a way that is not known here.
        on_main = Spot(path=today.path, line=today.line) if today else None
        where = {"path": code.path, "line": code.line, "name": code.name, "on_main": on_main}
        yield Located(Site.model_validate(where | fields), code)
