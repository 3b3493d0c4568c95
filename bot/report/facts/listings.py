"""Reads the lists and tables that people write in place of a form, and to set out results."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from bot.immutable import immutable
from bot.report.releases.verdicts import Said, verdict_of_words

# What people call each question. Its answer is searched as the place "listed QUESTION".
_NAMES = {
    "os": "os, operating system, platform, system, distro, distribution, device",
    "target": "target, target platform, target os, target cpu, target arch,"
    " target architecture, target device",
    "arch": "arch, architecture, cpu, cpu architecture, processor, machine, abi",
    "browser": "browser, browsers",
    "install": "install, installation, installed, installed from, installed via, install method,"
    " installation method, install source, package source, build, ort build, build type",
    "release": "ort, onnxruntime, onnx runtime, onnxruntime-gpu, onnxruntime-web, onnxruntime-node,"
    " version, affected, tested",
    "provider": "ep, eps, provider, providers, execution provider, execution providers, backend",
    "language": "api, language, binding, language binding",
    "cuda": "cuda, cuda toolkit, cuda runtime",
    "cudnn": "cudnn",
    "tensorrt": "tensorrt, trt",
    "python": "python",
}
_QUESTIONS = {name: question for question, names in _NAMES.items() for name in names.split(", ")}
# As in "CUDA (toolkit)". Others, as in "CUDA (driver)" and "OS (host)", change the question.
_REMARKS = {"toolkit", "runtime", "installed", "venv", "conda", "pip", "target", "failing"}
_SEPARATORS = (": ", ":*", ":\t", "：", " -> ", " → ", " => ", " — ", " - ")  # noqa: RUF001
_MARKS = " \t-*•#>`_:'\""
_HEAD_CHARS, _TAIL_CHARS = 8000, 4000  # What lies between is a log.
_NAME_CHARS, _LINE_CHARS = 48, 400
_MOST_ROWS = 12


@immutable
class ListedItem:
    name: str
    value: str


@immutable
class Listing:
    entries: Sequence[ListedItem]  # Each item, row and column, by its first words or cell.
    answers: dict[str, str]


def read_listing(text: str) -> Listing:
    if len(text) > _HEAD_CHARS + _TAIL_CHARS:
        text = f"{text[:_HEAD_CHARS]}\n\n{text[-_TAIL_CHARS:]}"
    lines = [line for line in text.split("\n")[1:] if len(line) <= _LINE_CHARS]
    entries: list[ListedItem] = []
    stated: list[ListedItem] = []
    for is_a_table, run in groupby(lines, lambda line: "|" in line):
        if not is_a_table:
            items = list(_items([line for line in run if line.strip()]))
            entries += items
            stated += items
        elif table := _table(list(run)):
            heads, *rows = table
            entries += [ListedItem(row[0], " | ".join(row[1:])) for row in rows]
            entries += [
                ListedItem(head, " | ".join(cells)) for head, *cells in zip(*table, strict=True)
            ]
            stated += _statements(heads, rows)
    answers: dict[str, str] = {}
    for entry in stated:
        for question, answer in _answers(entry):
            answers.setdefault(f"listed {question}", answer)
    return Listing(entries, answers)


def _items(lines: list[str]) -> Iterator[ListedItem]:
    """A question that has a line to itself, as a heading does, is answered by the next."""
    for line, below in zip(lines, [*lines[1:], ""], strict=False):
        bare = line.strip(_MARKS)
        if _question(bare):
            yield from [ListedItem(bare, below.strip(_MARKS))] * (not below.startswith("#"))
        elif parts := next(filter(_is_an_item, map(bare.partition, _SEPARATORS)), None):
            yield ListedItem(parts[0].strip(_MARKS), parts[2].strip(_MARKS))


def _is_an_item(parts: tuple[str, str, str]) -> bool:
    name, separator, _ = parts
    return bool(separator) and len(name) <= _NAME_CHARS


def _table(lines: list[str]) -> list[list[str]]:
    if len(lines) < 3 or lines[1].strip("|-: "):
        return []
    heads, _, *rows = (
        [cell.strip(_MARKS) for cell in line.strip().strip("|").split("|")] for line in lines
    )
    rows = [row for row in rows if len(row) == len(heads)]
    return [heads, *rows] if rows else []


def _statements(heads: list[str], rows: list[list[str]]) -> list[ListedItem]:
    """The names stand in the first column, or else above the one set-up that fails."""
    if len(heads) == 2 and not _question(heads[0]):
        return [ListedItem(*row) for row in rows]
    if not any(map(_question, heads)):
        return []
    if len(rows) > 1:
        rows = [row for row in rows[:_MOST_ROWS] if verdict_of_words(" ".join(row)) is Said.BAD]
    columns = zip(heads, *rows, strict=True)
    return [ListedItem(head, cells[0]) for head, *cells in columns if len(set(cells)) == 1]


def _question(name: str) -> str | None:
    name, _, remark = name.strip().lower().partition(" (")
    if remark and remark.removesuffix(")") not in _REMARKS:
        return None
    return _QUESTIONS.get(name.removesuffix(" versions").removesuffix(" version"))


def _answers(entry: ListedItem) -> Iterator[tuple[str, str]]:
    """ "CUDA / cuDNN: 12.8 / 9.10" gives two."""
    value = entry.value.partition("~~")[0]  # From there on, it is about another set-up.
    names, values = entry.name.split("/"), value.split("/")
    pairs = zip(names, values, strict=True) if len(names) == len(values) else [(names[0], value)]
    for name, answer in pairs:
        if (question := _question(name)) and answer.strip() and not _is_a_demand(answer):
            yield question, answer.strip()


def _is_a_demand(answer: str) -> bool:
    """As "3.8+" and ">= 12.0" are."""
    first = answer.split()[0]
    return first.startswith(("=", "≥")) or (first[0].isdigit() and first.endswith("+"))
