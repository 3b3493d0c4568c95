import gzip
import io
import json
import tarfile
import tracemalloc
import zipfile

import pytest
from typer.testing import CliRunner

from bot.catalogue import load_catalogue
from bot.cli.app import app
from bot.cli.reporter.inputs import read_inputs
from bot.files.contents import MOST_LOGS, read_contents
from bot.files.members import MOST_ENTRIES, Unreadable
from bot.files.unpacking import unpack
from tests.support.attachments import zipped

COMMAND = "./build.sh --parallel --use_cuda\n"
ERROR = "nvcc error   : 'cicc' died due to signal 9 (Kill signal)\n"
LOG, CAUSE = COMMAND + ERROR, ["compiler-out-of-memory"]


def tarred(files, mode="w:gz"):
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode=mode) as archive:
        for name, text in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(text.encode())
            archive.addfile(member, io.BytesIO(text.encode()))
    return data.getvalue()


def diagnose(data):
    result = CliRunner().invoke(app, ["diagnose", "--json"], input=data)
    assert result.exit_code == 0, result.output
    return [json.loads(line) for line in result.stdout.splitlines()], result.stderr


def causes(data):
    return [[finding["id"] for finding in each["findings"]] for each in diagnose(data)[0]]


def contents(data, max_bytes=2**20):
    return read_contents(unpack(io.BytesIO(data), max_bytes), load_catalogue())


PACKED = {
    "gz": gzip.compress(LOG.encode("utf-16")),
    "tgz": tarred({"out/nohup.out": LOG}),
    "tar": tarred({"stderr": LOG}, "w"),
    "zip": zipped({"console": LOG}),
    "nested": zipped({"artifact.zip": zipped({"logs.tgz": tarred({"a.1": LOG})})}),
}


@pytest.mark.parametrize("kind", PACKED)
def test_a_packed_log_gives_its_cause(kind):
    assert causes(PACKED[kind]) == [CAUSE]


def test_an_actions_archive_is_read_by_the_job_that_failed():
    files = {f"lint {n}/{n}_Run.txt": f"warning {n}\nerror: expected {n}\n" for n in range(30)}
    files |= {"gpu/2_Set up.txt": COMMAND, "gpu/3_Build.txt": f"{ERROR}##[error]exit code 1\n"}
    (answer,), notes = diagnose(zipped(files))
    assert "--use_cuda" in answer["build_command"]
    assert "expected" not in contents(zipped(files)).log
    assert "lint 29/29_Run.txt" in notes


def test_a_known_error_goes_before_a_crowd_of_others_and_the_surplus_is_named():
    files = {f"{n}.txt": f"error: widget {n} broke\n" for n in range(MOST_LOGS)}
    read = contents(zipped({**files, "last.txt": LOG, "run.py": "raise ValueError('x')"}))
    assert read.log.startswith(LOG)
    assert [each.name for each in read.unread + read.passed_over] == ["19.txt", "run.py"]


def test_markdown_in_an_archive_hides_what_it_would_on_github():
    assert "--use_cuda" not in contents(zipped({"a.md": f"<!--\n{COMMAND}-->\n\n{ERROR}"})).log


def test_what_fits_is_read_and_what_does_not_is_named():
    read = contents(zipped({"a.log": LOG, "b.log": "b" * 2000}), max_bytes=1000)
    assert (read.log, [each.name for each in read.unread]) == (LOG, ["b.log"])


def packed_again(data, times):
    return packed_again(gzip.compress(data), times - 1) if times else data


REFUSED = {
    "gzip": (gzip.compress(b"a" * 2**21), "expands past"),
    "zip": (zipped({"a.log": "a" * 2**21}), "expands past"),
    "tar": (tarred({"a.log": "a" * 2**21}), "expands past"),
    "nested": (zipped({"a.log.gz": gzip.compress(b"a" * 2**21)}), "expands past"),
    "deep": (packed_again(b"a", 9), "too many times"),
    "crowded": (b"PK\x03\x04" + b"PK\x01\x02" * (MOST_ENTRIES + 1), "entries"),
    "bzip2": (zipped({"a.log": "a"}, zipfile.ZIP_BZIP2), "compression"),
    "cut": (gzip.compress(b"a" * 900)[:-9], "damaged"),
    "binary": (bytes(range(7)) * 9, "not text"),
    "large": (b"a" * 2**21, "over the limit"),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_what_cannot_be_unpacked_has_a_reason(kind):
    data, reason = REFUSED[kind]
    with pytest.raises(Unreadable, match=reason):
        contents(data)


@pytest.mark.parametrize("key", ["author", "user"])
def test_only_the_reporters_comments_are_read(key):
    def thread(login):
        comments = [{key: {"login": login}, "body": LOG}]
        return json.dumps(
            {"title": "It stops", "body": "", key: {"login": "al"}, "comments": comments}
        )

    assert causes(thread("al") + thread("bo")) == [CAUSE, []]
    assert "not the reporter's" in diagnose(thread("bo"))[1]


@pytest.mark.parametrize(
    ("said", "found"),
    [
        ([("al", "NONE", LOG)], CAUSE),
        ([("mo", "MEMBER", "Log?"), ("al", "NONE", LOG), ("github-actions", "NONE", "Old")], CAUSE),
        ([("mo", "MEMBER", "@Al, a log?"), ("bo", "NONE", "+1"), ("al", "NONE", LOG)], CAUSE),
        ([("bo", "NONE", LOG), ("mo", "MEMBER", "@bo, no"), ("al", "NONE", "Any news?")], []),
        ([("mo", "MEMBER", LOG)], []),
    ],
)
def test_without_an_author_the_comments_may_tell_who_reported(said, found):
    comments = [
        {"author": {"login": login}, "authorAssociation": role, "body": body}
        for login, role, body in said
    ]
    thread = json.dumps({"title": "It stops", "body": "", "comments": comments})
    assert causes(thread) == [found]
    assert "Add `author`" in diagnose(thread)[1]


@pytest.mark.parametrize(
    "write",
    [
        json.dumps,
        lambda issues: f"```json\n// Saved\n{json.dumps(issues)}\n```\n",
        lambda issues: "\r\n".join(map(json.dumps, issues)).encode("utf-16"),
        lambda issues: gzip.compress(json.dumps({"items": issues}, indent=2).encode()),
    ],
)
def test_each_issue_of_a_list_gets_its_own_answer(write):
    issues = [{"title": "Hello", "body": None}, {"title": "It stops", "body": LOG}]
    assert causes(write(issues)) == [[], CAUSE]


def test_a_log_of_json_lines_is_a_log():
    lines = (json.dumps({"level": "info", "body": line}) for line in LOG.splitlines())
    assert causes("\n".join(lines)) == [CAUSE]


@pytest.mark.parametrize("before", ["warning: stray <!-- here\n", "<!-- cut off\n", "\n<!--\n"])
@pytest.mark.parametrize("after", ["", "  --> src/main.rs:3:5\n"])
def test_a_comment_opener_swallows_no_error_of_a_piped_log(before, after):
    assert causes(COMMAND + before + ERROR + after) == [CAUSE]


@pytest.mark.parametrize("shown", [LOG, ERROR, f"```\n{LOG}```\n"])
@pytest.mark.parametrize("hiding", ["<!--\n{}\n-->\n", "[//]: # ({})\n\n"])
def test_a_hidden_line_of_a_piped_issue_plants_no_command(hiding, shown):
    hidden = hiding.format("./build.sh --parallel --use_cuda --update --build_dir planted")
    (answer,), _ = diagnose(hidden + shown)
    assert answer["findings"]
    assert "planted" not in json.dumps(answer)


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_a_long_log_with_an_emoji_is_held_little_more_than_once(tmp_path, monkeypatch, pack):
    monkeypatch.setattr("bot.files.held._PLAIN_PIECES", 4)
    filler = "[ 12%] Building CXX object CMakeFiles/part.dir/part.cc.o\n" * 50_000
    data = f"{filler}\U0001f680{LOG}{filler}".encode()
    (tmp_path / "a.log").write_bytes(pack(data))
    read_inputs(str(tmp_path / "a.log"), load_catalogue())  # Compiles the patterns.
    tracemalloc.start()
    try:
        (report,) = read_inputs(str(tmp_path / "a.log"), load_catalogue())
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert ERROR in report.text
    assert peak < 1.6 * len(data)
