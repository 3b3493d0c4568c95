"""What must hold for any input. Hypothesis (tests/test_any_input.py) and atheris share these."""

import io
from contextlib import suppress
from functools import cache

from bot.catalogue import load_catalogue
from bot.catalogue.paths import FACTS_DIR
from bot.diagnosis.likeness import traits_of
from bot.diagnosis.matching.command_change import corrected, is_applied
from bot.diagnosis.signature.schema import BuildChange
from bot.diagnosis.thread import Reading, diagnose_thread
from bot.files.contents import read_contents
from bot.files.members import Unreadable
from bot.files.unpacking import unpack
from bot.reply import answers
from bot.reply.as_json import diagnosis_as_json
from bot.report.build_command.finding import find_build_command
from bot.report.posts import Post, attachment_links
from bot.text.cleaning import clean
from bot.triage.commands.parsing import Mistake, find_command, parse_command
from bot.triage.repository.settings_check import check_settings
from tests.support.rendering import active_parts

CHANGE = BuildChange(
    set={"--parallel": "2"}, remove=("--use_dnnl",), define={"onnxruntime_BUILD_UNIT_TESTS": "OFF"}
)


@cache
def _our_links():
    """Links that the signatures and the cited tables hold."""
    catalogue = load_catalogue()
    signatures = (
        each.model_dump_json(exclude={"examples"}) for each in catalogue.signatures.values()
    )
    return " ".join([*signatures, *(file.read_text("utf-8") for file in FACTS_DIR.glob("*.yaml"))])


def _is_ours(tag):
    address = tag.removeprefix('<a href="').removesuffix('">').replace("redirect.github", "github")
    return address.startswith("https://") and address.replace("&amp;", "&") in _our_links()


def thread_is_answered_inertly(title, body, *comments):
    """Returns the answer."""
    posts = [Post(text, id=number) for number, text in enumerate([body, *comments])]
    attachment_links(body)
    diagnosis = diagnose_thread(title, posts, Reading(load_catalogue()))
    traits_of(diagnosis)
    answer = diagnosis_as_json(diagnosis, (), explain=True)
    comment = answer["comment"] or ""
    acting = [part for part in active_parts(comment) if not _is_ours(part)]
    assert not acting, acting
    assert len(comment.encode()) < 65_536
    return answer


def command_is_answered_inertly(comment):
    if (line := find_command(comment)) and isinstance(mistake := parse_command(line), Mistake):
        assert active_parts(answers.mistake(mistake.problem, mistake.nearest)) == []


def correction_changes_only_its_options(text):
    command = find_build_command(clean(text), [])
    result = command and corrected(CHANGE, command)
    if result is None:
        return
    assert is_applied(CHANGE, result)
    assert result.program == command.program
    assert result.defines == command.defines | {
        name: result.defines[name] for name in CHANGE.define
    }
    touched = {*CHANGE.set, *CHANGE.remove, "--cmake_extra_defines"}
    before, after = ([a for a in c.arguments if a.name not in touched] for c in (command, result))
    assert before == after
    str(result).encode()


def settings_are_judged(text):
    assert all(each.line >= 1 and each.message for each in check_settings(text, load_catalogue()))


def attachment_is_read_or_refused(data):
    with suppress(Unreadable):
        entries = list(unpack(io.BytesIO(data), max_bytes=2**20))
        assert sum(len(piece) for entry in entries for piece in entry.data or ()) <= 2**20
        read_contents(entries, load_catalogue())
