"""Runs the commands of one workspace in the sandbox, within its time."""

import math
import os
import time
from collections.abc import Sequence
from pathlib import Path
from threading import Event

import psutil

from bot.diagnosis.tables.board_build import cuda_jobs
from bot.immutable import immutable
from bot.tools.sandbox import GIB, Finished, LimitExceeded, Limits, run_sandboxed
from bot.tools.toolchains.toolchain import Toolchain

_DISK_BYTES = 60 * GIB
_MEMORY_PER_COMPILER = 4 * GIB
_OUTPUT_BYTES, _READ_BYTES = 4 * 2**20, 256 * 2**20


def _memory() -> int:
    return psutil.virtual_memory().total * 9 // 10


def parallel_jobs(uses_cuda: bool) -> int:
    if uses_cuda:  # An "8 GB" board shows about 7.4 GiB.
        return cuda_jobs(math.ceil(psutil.virtual_memory().total / 10**9), os.cpu_count())
    return max(1, min(os.cpu_count() or 1, _memory() // _MEMORY_PER_COMPILER))


@immutable
class Shell:
    """Only `build` is written. What lies there is read and removed only from inside, too."""

    source: Path
    build: Path
    toolchain: Toolchain
    mounts: Sequence[Path]
    cache_dir: Path
    deadline: float
    cancelled: Event

    def run(self, *command: str | Path, cwd: Path | None = None, gpu: bool = False) -> Finished:
        return self._run(command, cwd, [self.build], _OUTPUT_BYTES, gpu)

    def read(self, *command: str | Path, cwd: Path | None = None) -> Finished:
        """Quicker, since no folder that it could fill has to be measured."""
        return self._run(command, cwd, [], _READ_BYTES, gpu=False)

    def _run(
        self,
        command: Sequence[str | Path],
        cwd: Path | None,
        writable: list[Path],
        output_bytes: int,
        gpu: bool,
    ) -> Finished:
        limits = Limits(
            seconds=max(0, round(self.deadline - time.monotonic())),
            memory_bytes=_memory(),
            disk_bytes=_DISK_BYTES,
            output_bytes=output_bytes,
            processes=2048,
        )
        try:
            return run_sandboxed(
                command,
                readable=[self.source, self.build, *self.toolchain.folders, *self.mounts],
                writable=writable,
                cwd=cwd or self.build,
                environment=self.toolchain.environment,
                limits=limits,
                gpu=gpu,
                cancelled=self.cancelled,
            )
        except LimitExceeded as stop:
            raise LimitExceeded(str(stop), self.public(stop.output)) from None

    def public(self, output: str) -> str:
        """Without this machine's paths, since output is posted."""
        output = self.toolchain.without_folders(output)
        for private in (self.source.parent, self.cache_dir, *self.toolchain.folders):
            # CMake nests a source's whole path under its target's folder.
            output = output.replace(f".dir{private}/", ".dir/").replace(f"{private}/", "")
            output = output.replace(str(private), ".")
        return output
