"""Runs a signature's proof at the reporter's versions, where it is not about a wheel's code."""

from bot.checks.base import Check
from bot.checks.proof.request import ProofRequest, plan

PROOF = Check(
    "proof",
    __name__,
    ProofRequest,
    plan,
    applies_to="a known cause with a proof in pip, Node.js, C, C++ or C#",
)
