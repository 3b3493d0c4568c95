"""The `checks` field of a signature."""

from dataclasses import replace

import pytest

from bot.catalogue import load_catalogue
from bot.checks import plan_checks, unknown_parts
from bot.checks.inquiry import Inquiry
from bot.checks.registry import all_checks
from bot.checks.wheel_runs.faults import PROFILES, RunFault
from bot.diagnosis.engine import diagnose
from bot.diagnosis.signature.schema import Signature
from bot.report.parsing import read_report
from bot.triage.repository.settings import SignatureSettings

SHIPPED = load_catalogue()
REPORT = read_report("It fails", "nvcc fatal   : The sprocket is bent")
SHIPPED_ID = "gcc-too-new-for-nvcc"


def signature(**fields):
    return Signature(
        title="A bent sprocket",
        affects="All releases",
        match=["sprocket is bent"],
        cause="It is bent.",
        fix="Straighten it.",
        sources=["https://example.com/sprockets"],
        examples={"matches": ["sprocket is bent"], "ignores": ["sprocket"]},
        **fields,
    )


def planned(diagnosed_with, shipped):
    jobs = plan_checks(Inquiry.of(diagnose(REPORT, diagnosed_with), shipped))
    return [(job.check, job.parameters["signatures"]) for job in jobs]


def with_extra(name, **fields):
    return SignatureSettings(extra={name: signature(**fields)}).applied_to(SHIPPED)


def test_a_shipped_signature_starts_the_check_that_it_names():
    catalogue = with_extra("sprocket", checks={"toolchain": "host-compiler"})
    assert planned(catalogue, catalogue) == [("toolchain", ["sprocket"])]


def test_a_repositorys_own_signature_starts_none():
    assert planned(with_extra("sprocket", checks={"toolchain": "host-compiler"}), SHIPPED) == []


@pytest.mark.parametrize("checks", [{}, {"nuget-installs": "native-clash"}])
def test_a_replacement_has_the_checks_of_the_shipped_signature(checks):
    assert planned(with_extra(SHIPPED_ID, checks=checks), SHIPPED) == [("toolchain", [SHIPPED_ID])]


def test_an_aside_starts_no_check():
    inquiry = Inquiry.of(diagnose(REPORT, with_extra(SHIPPED_ID)), SHIPPED)
    assert plan_checks(replace(inquiry, asides=inquiry.weighed)) == []


@pytest.mark.parametrize(
    ("checks", "fault"),
    [
        ({"tool-chain": "architecture"}, "checks: 'tool-chain' is not one of wheel-resolves"),
        ({"model": "fails"}, "checks: 'model' is not one of"),
        ({"toolchain": {"role": "gcc"}}, "checks.toolchain: 'gcc' is not one of architecture"),
    ],
)
def test_an_unknown_check_or_role_is_named(checks, fault):
    (said,) = unknown_parts(signature(checks=checks))
    assert said.startswith(fault)


def test_the_shipped_signatures_play_every_role_and_no_other():
    played = {
        (check, part.role)
        for each in SHIPPED.signatures.values()
        for check, part in each.checks.items()
    }
    roles = {(check.name, role.value) for check in all_checks() for role in check.roles}
    unplayed = {RunFault.IMPORT, *set(RunFault).difference(PROFILES)}
    assert played == roles - {(RunFault.check, each.value) for each in unplayed}
