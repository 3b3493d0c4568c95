"""Installs the reporter's wheel and then the advised one, on a GPU or Jetson with their stack."""

from bot.checks.base import Check
from bot.checks.gpu_install.request import SwapRequest, plan

GPU_INSTALL = Check(
    "gpu-install",
    __name__,
    SwapRequest,
    plan,
    is_slow=True,
    applies_to="a GPU or Jetson report whose fix is to install another wheel",
)
