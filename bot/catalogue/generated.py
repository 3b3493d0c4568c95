"""The files that are generated from the signatures and the code. `make docs` runs this module."""

import json
import subprocess
import sys
from pathlib import Path

from bot.catalogue.index import INDEX_NAME, index_text
from bot.catalogue.paths import SIGNATURES_DIR
from bot.catalogue.signatures import signature_files
from bot.diagnosis.signature.proof import ProofSpec
from bot.diagnosis.signature.schema import Signature
from bot.text.known_needs import NEEDS_FILE


class _FileFormat(Signature, title="Signature"):
    """One root cause of a failure."""

    proof: ProofSpec | None = None  # type: ignore[assignment]


def generated_files() -> dict[Path, str]:
    schema = json.dumps(_FileFormat.model_json_schema(), indent=2) + "\n"
    return {
        SIGNATURES_DIR / "schema.json": schema,
        SIGNATURES_DIR / INDEX_NAME: index_text(signature_files(SIGNATURES_DIR)),
        NEEDS_FILE: subprocess.check_output(
            [sys.executable, "-m", "bot.catalogue.code_patterns"], encoding="utf-8"
        ),
    }


if __name__ == "__main__":
    for path, text in generated_files().items():
        path.write_text(text, encoding="utf-8")
