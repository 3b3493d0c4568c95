"""Replays recorded exchanges. Run this file with --record to record them afresh."""

import json
import re
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import pytest
import vcr
import yaml

from bot.catalogue import load_catalogue
from bot.checks import plan_checks
from bot.checks.inquiry import Inquiry
from bot.checks.running import run_job
from bot.diagnosis.engine import diagnose
from bot.github.objects import IssueRef
from bot.reply.results import Verdict
from bot.report.parsing import read_report
from bot.tools.context import Context
from bot.tools.pypi.index import index_address
from bot.triage.writes.labels import LabelPlan
from tests.support import reports
from tests.support.emulated import REPOSITORY, running_emulator
from tests.support.triage import INSTALLATION, Bot, as_app

CASSETTES = Path(__file__).parents[2] / "cassettes"
GITHUB, INDEX = "http://github.example", "http://index.example"
KEPT_HEADERS = ("content-type", "link")
ORIGIN = re.compile(r"https?://[^/\s\"]+")


def same_json_but_for_wording(sent, recorded):
    """A comment's text changes with its signature, which should not need a new recording."""
    first, second = (json.loads(request.body or "{}") for request in (sent, recorded))
    assert first.keys() == second.keys()
    assert first | {"body": ""} == second | {"body": ""}


@contextmanager
def cassette(name, record, real_base, stand_in):
    """Keeps no credential and no real address."""

    def clean_request(request):
        path = urlsplit(request.uri)._replace(scheme="", netloc="").geturl()
        request.uri = stand_in + path.removeprefix(urlsplit(real_base).path.rstrip("/"))
        request.headers = {}
        return request

    def clean_response(response):
        text = ORIGIN.sub(stand_in, response["body"]["string"].decode())
        # An expired token would be asked for again, so a recording would work for only an hour.
        text = re.sub(r'("expires_at": ?")\d{4}', r"\g<1>2999", text)
        response["body"]["string"] = re.sub(r'("token": ?")[^"]+', r"\1removed", text).encode()
        headers = response["headers"].items()
        response["headers"] = {key: value for key, value in headers if key.lower() in KEPT_HEADERS}
        return response

    path = CASSETTES / f"{name}.yaml"
    if record:
        path.unlink(missing_ok=True)
    recorder = vcr.VCR(
        record_mode="all" if record else "none",
        match_on=["method", "uri", "json"],
        before_record_request=clean_request,
        before_record_response=clean_response if record else None,
    )
    recorder.register_matcher("json", same_json_but_for_wording)
    with recorder.use_cassette(path) as tape:
        yield
    assert record or tape.all_played


@pytest.fixture
def record(request):
    return request.config.getoption("--record")


@pytest.fixture
def emulator(record, tmp_path, private_key):
    """None in a replay, where what people did is already in the recording."""
    if not record:
        yield None
        return
    with running_emulator(tmp_path, private_key) as running:
        yield running


def test_github_from_opening_to_withdrawal(emulator, record, private_key, monkeypatch):
    monkeypatch.setattr("bot.triage.reconcile.FRESH_SECONDS", 3600)  # However slow the machine.
    url = emulator.url if emulator else GITHUB
    ref = IssueRef(id=1, repository=REPOSITORY, number=1, installation_id=INSTALLATION)

    def reconcile(name):
        with cassette(f"github/{name}", record, url, GITHUB):
            return Bot(as_app(url, private_key)).reconcile(ref)

    if emulator:
        issue = emulator.open_issue(reports.NUGET_ON_JETSON)
    opened = reconcile("opened")
    assert "onnxruntime_BUILD_UNIT_TESTS=OFF" in opened.comment.body
    assert set(opened.labels.add) == {"build", "platform:jetson"}

    if emulator:
        emulator.remove_label(issue, "build")
        emulator.edit_issue(issue, reports.NOTHING_WRONG)
    edited = reconcile("edited")
    assert edited.comment.existing_id is not None
    assert edited.labels == LabelPlan(remove=("platform:jetson",))


def test_the_index_has_no_directml_wheel_for_linux(record):
    index, catalogue = index_address() if record else INDEX, load_catalogue()
    (job,) = plan_checks(Inquiry.of(diagnose(read_report(*reports.NO_WHEEL), catalogue), catalogue))
    with cassette("index/onnxruntime-directml", record, index, INDEX):
        result = run_job(job, Context(catalogue, index_url=index))
    assert result.verdict == Verdict.REPRODUCED
    assert "Windows" in result.summary


def test_cassettes_hold_no_credential_and_no_real_host():
    paths = list(CASSETTES.rglob("*.yaml"))
    assert paths
    for path in paths:
        for exchange in yaml.load(path.read_text(), yaml.CSafeLoader)["interactions"]:
            request, answer = exchange["request"], exchange["response"]["body"]["string"]
            assert request["headers"] == {}
            assert set(ORIGIN.findall(f"{request['uri']} {answer}")) <= {GITHUB, INDEX}
            assert set(re.findall(r'"token": ?"([^"]*)', answer)) <= {"removed"}
