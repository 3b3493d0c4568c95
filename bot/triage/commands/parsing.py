"""Finds and parses `/diagnose` in a comment. It knows Markdown, and nothing of GitHub."""

from collections.abc import Mapping, Sequence
from dataclasses import field, replace
from difflib import get_close_matches
from enum import StrEnum
from html.parser import HTMLParser
from itertools import takewhile

from bot.checks.forms import BadArguments, OwnForm
from bot.checks.inquiry import Instruction
from bot.checks.registry import all_checks
from bot.immutable import immutable
from bot.report.corrections import normal_form
from bot.report.facts.registry import correctable, short_names
from bot.text.cleaning import valid_unicode
from bot.text.markdown.cmark import to_html
from bot.tools.machine import RunnerKind

WORD = "/diagnose"
MAX_LINE_CHARACTERS = 600
_SEARCHED_CHARACTERS = 65_536  # What GitHub lets a person type. Deep nesting is slow to parse.
_MACHINES = (RunnerKind.CPU, RunnerKind.GPU, RunnerKind.JETSON)
_OTHER_SYSTEMS = ("windows", "win", "win32", "win64", "macos", "mac", "osx", "darwin")
_OUT_OF_SCOPE = "Runners are Linux machines: Windows and macOS are out of scope."
_NOT_SPOKEN = frozenset({"blockquote", "pre", "code", "kbd", "samp", "tt", "q", "del", "textarea"})
_IN_CODE = "\x00"
_NEW_LINE = frozenset({"p", "br", "li", "div"})


class Verb(StrEnum):
    DIAGNOSE = "diagnose"
    CHECK = "check"
    CANCEL = "cancel"
    WRONG = "wrong"
    OFF = "off"
    ON = "on"
    HELP = "help"


@immutable
class Command:
    verb: Verb
    facts: Mapping[str, str] = field(default_factory=dict)
    instruction: Instruction = field(default_factory=Instruction)  # For `check`.


@immutable
class Mistake:
    """`problem` is plain words with code spans, and quotes the commenter."""

    problem: str
    nearest: str


def find_command(body: str) -> str | None:
    """The first line that starts with the word, outside quotes, code and HTML comments."""
    body = valid_unicode(body[:_SEARCHED_CHARACTERS])
    if not might_hold_command(body):
        return None
    text = _SpokenText()
    html = to_html(body, extensions=())
    text.feed(html.replace("<![", "<!"))  # HTMLParser raises on an unknown marked section.
    lines = [words for line in "".join(text.parts).splitlines() if (words := line.split())]
    for index, words in enumerate(lines):
        if _is_the_word(words[0].rstrip(".,!")):
            is_a_form = len(words) > 1 and words[1].lower() in _FORMS
            more = takewhile(_continues_flags, lines[index + 1 :]) if is_a_form else ()
            line = " ".join(word for part in (words, *more) for word in part)
            return " ".join(line.replace(_IN_CODE, "").split())[:MAX_LINE_CHARACTERS]
    return None


def _continues_flags(words: list[str]) -> bool:
    """Markdown swallows the backslash that ends the line before."""
    return words[0].startswith("-D") or (words[0].startswith("--") and words[0][2:3].islower())


def without_commands(body: str) -> str:
    """A command's facts count only from a maintainer, so they are not read as a reporter's."""
    if not might_hold_command(body):
        return body
    return "\n".join(line for line in body.splitlines() if not might_hold_command(line))


def might_hold_command(body: str) -> bool:
    return "/di" in body.lower() and any(
        _is_the_word(word.rstrip(".,!"))
        for line in body.splitlines()
        for word in line.split(maxsplit=1)[:1]
    )


def _is_the_word(word: str) -> bool:
    """Also a slip of the hand, but not another bot's command, nor a path such as /diagnostics."""
    is_alike = word[:1] == "/" and word[1:].isalpha() and abs(len(word) - len(WORD)) <= 1
    return is_alike and bool(get_close_matches(word.lower(), [WORD], cutoff=0.84))


class _SpokenText(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []
        self._open: list[str] = []

    def handle_starttag(self, tag: str, attrs: object) -> None:
        if tag in _NOT_SPOKEN:
            self._open.append(tag)
        self.parts.append("\n" if tag in _NEW_LINE else "")

    def handle_endtag(self, tag: str) -> None:
        if self._open[-1:] == [tag]:
            self._open.pop()

    def handle_data(self, data: str) -> None:
        if self._open == ["code"]:  # It may hold an argument, but cannot start a command.
            self.parts.append(_IN_CODE + " ".join(data.split()))
        else:
            self.parts.append(_IN_CODE if self._open else data)


def parse_command(line: str) -> Command | Mistake:
    first, *words = line.rstrip(".!").replace(",", " ").replace(" = ", "=").split()
    if first.lower() != WORD:
        rest = parse_command(" ".join([WORD, *words]))
        nearest = rest.nearest if isinstance(rest, Mistake) else " ".join([WORD, *words])
        return Mistake(f"`{first}` is not a command.", nearest)
    if not words or "=" in words[0]:
        return _facts(words)
    verb, arguments = words[0].lower().rstrip(":"), words[1:]
    if verb == Verb.CHECK or verb in _FORMS:
        is_cut = len(line) >= MAX_LINE_CHARACTERS
        return Mistake("That is too long.", f"{WORD} {verb}") if is_cut else _run(verb, arguments)
    if verb not in _VERBS:
        return _unknown_form(words)
    # A reason may follow `wrong`.
    if arguments and verb != Verb.WRONG:
        return Mistake(f"`{verb}` takes nothing after it.", f"{WORD} {verb}")
    return Command(Verb(verb))


_VERBS = tuple(verb.value for verb in Verb if verb is not Verb.DIAGNOSE)
_FORMS = {form.word: (check.name, form) for check in all_checks() for form in check.forms}
_SYNONYMS = {"stop": "cancel", "incorrect": "wrong", "disable": "off", "enable": "on"}


def _nearest(word: str, choices: Sequence[str], cutoff: float = 0.0) -> str | None:
    return next(iter(get_close_matches(word.lower(), choices, n=1, cutoff=cutoff)), None)


def _unknown_form(words: list[str]) -> Mistake:
    word, problem = words[0].lower(), f"`{words[0]}` is not a form of this command."
    if word in (*correctable(), *short_names()) and words[1:]:
        return Mistake(problem, f"{WORD} {word}={words[1]}")
    if word in (check.name for check in all_checks()):
        return Mistake(problem, " ".join([WORD, "check", *words]))
    verb = _SYNONYMS.get(word) or _nearest(word, (*_VERBS, *_FORMS), cutoff=0.6)
    if verb is None:
        return Mistake(problem, WORD)
    line = " ".join([WORD, verb, *words[1:]])
    rest = parse_command(line)
    return Mistake(problem, rest.nearest if isinstance(rest, Mistake) else line)


def _facts(words: list[str]) -> Command | Mistake:
    facts, problems, mended = {}, [], [WORD]
    for word in words:
        key, _, written = word.partition("=")
        near = _nearest(key, (*correctable(), *short_names()), cutoff=0.6)
        if near != key.lower():
            problems.append(f"`{key}` is not a fact that can be corrected.")
        if near is None:
            continue
        name = short_names().get(near, near)
        try:
            facts[name] = normal_form(name, written)
        except ValueError as wanted:
            problems.append(f"`{near}` takes {wanted}.")
        mended.append(f"{near}={facts.get(name, 'VALUE')}")
    return Mistake(problems[0], " ".join(mended)) if problems else Command(Verb.DIAGNOSE, facts)


def _run(verb: str, words: list[str]) -> Command | Mistake:
    check, form = _FORMS.get(verb, (None, _CHECK_FORM))
    arguments, machine = _split_machine(words)
    on = RunnerKind(_nearest(machine, _MACHINES) or RunnerKind.CPU) if machine else None
    on = RunnerKind.CPU if machine in _OTHER_SYSTEMS else on
    where = ["on", on] if on else []
    if machine != on:
        problem = _OUT_OF_SCOPE if machine in _OTHER_SYSTEMS else "It is not a kind of runner."
        problem = f"Nothing runs on `{machine}`. {problem}"
        return Mistake(problem, " ".join([WORD, verb, *arguments, *where]))
    try:
        if arguments[-1:] == ["on"]:
            raise BadArguments
        instruction = form.read(arguments)
    except BadArguments as bad:
        if bad.mended is None:
            return Mistake(str(bad), f"{WORD} {form.usage} [on cpu|gpu|jetson]")
        return Mistake(str(bad), " ".join([WORD, verb, *bad.mended, *where]))
    return Command(
        Verb.CHECK, instruction=replace(instruction, check=check or instruction.check, on=on)
    )


def _split_machine(words: list[str]) -> tuple[list[str], str | None]:
    """`on KIND` may stand anywhere. At the end, the kind alone will do."""
    lowered = [word.lower() for word in words]
    if "on" in lowered[:-1]:
        at = lowered.index("on")
        return [*words[:at], *words[at + 2 :]], lowered[at + 1]
    if lowered and lowered[-1] in (*_MACHINES, *_OTHER_SYSTEMS):
        return words[:-1], lowered[-1]
    return words, None


def _read_name(words: Sequence[str]) -> Instruction:
    if len(words) > 1:
        raise BadArguments
    name, names = words[0].lower() if words else None, [check.name for check in all_checks()]
    if name and name not in names:
        raise BadArguments(f"`{name}` is not a check.", [_nearest(name, names) or ""])
    return Instruction(check=name)


_CHECK_FORM = OwnForm(Verb.CHECK, "Runs one check, or all that apply", "[NAME]", _read_name)
FORMS = (_CHECK_FORM, *(form for _, form in _FORMS.values()))
