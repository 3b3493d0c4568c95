"""The facts and labels of reports that set themselves out in their own way."""

from pathlib import Path

import pytest

from bot.diagnosis.labels import labels_for
from bot.report.parsing import read_report

REPORTS = Path(__file__).with_name("formless.txt").read_text("utf-8").split("\n=== ")[1:]


def names(listed):
    return {name.strip() for name in listed.split(",")} - {""}


@pytest.mark.parametrize("entry", REPORTS, ids=lambda entry: entry.partition("\n")[0][:50])
def test_a_report_without_a_form_is_read(entry):
    post, _, expected = entry.rpartition("\n--> ")
    title, _, body = post.partition("\n")
    needed, fine, facts = expected.split(";")
    report = read_report(title, body)

    assert set(labels_for(report, [])) - names(fine) - {"regression"} == names(needed)
    for name, value in (fact.split("=") for fact in facts.split()):
        assert f"{report.environment.text(name) or '-'}.".startswith(f"{value}."), name
