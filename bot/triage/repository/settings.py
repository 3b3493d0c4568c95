"""What a repository may choose in `.github/ort-triage.yml`. docs/settings.md."""

from collections.abc import Iterable
from difflib import get_close_matches
from enum import StrEnum
from typing import Annotated, Literal

from croniter import croniter
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
)

from bot.checks.registry import all_checks
from bot.diagnosis.catalogue import Catalogue
from bot.diagnosis.signature.schema import Signature
from bot.diagnosis.signature.vocabulary import LABELS
from bot.text.spelling import meant

SETTINGS_PATH = ".github/ort-triage.yml"
SETTINGS_PATHS = (SETTINGS_PATH, ".github/ort-triage.yaml")
UNASKED_CHECKS = tuple(check.name for check in all_checks() if check.starts_unasked)
_CRON_FIELDS = 5
_MOST_EXTRA_SIGNATURES = 100


class Mode(StrEnum):
    COMMENT = "comment"
    LABELS_ONLY = "labels-only"
    SHADOW = "shadow"


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    close = get_close_matches(word, list(choices), n=1)
    return f" (did you mean {close[0]!r}?)" if close else ""


def _one_of(choices: tuple[str, ...], what: str) -> AfterValidator:
    def check(name: str) -> str:
        if name not in choices:
            hint = did_you_mean(name, choices) or f": {', '.join(choices)}"
            raise ValueError(f"{name!r} is not {what}{hint}")
        return name

    return AfterValidator(check)


def _cron(expression: str) -> str:
    if len(expression.split()) != _CRON_FIELDS or not croniter.is_valid(expression, strict=True):
        raise ValueError("must be `off` or five cron fields, such as '17 3 * * *'")
    return expression


_OFF_IS_NONE = BeforeValidator(lambda value: None if value == "off" else value)
LabelName = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=50)]
SignatureId = Annotated[str, StringConstraints(pattern=r"^[a-z0-9][a-z0-9.-]{0,99}$")]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class SignatureSettings(_Strict):
    disabled: tuple[SignatureId, ...] = ()
    trusted: tuple[SignatureId, ...] = ()  # `/diagnose wrong` never silences these.
    extra: dict[SignatureId, Signature] = Field(default={}, max_length=_MOST_EXTRA_SIGNATURES)

    def applied_to(self, built_in: Catalogue) -> Catalogue:
        # Only shipped proofs run, or vouch for a remedy.
        own = {name: each.model_copy(update={"proof": {}}) for name, each in self.extra.items()}
        every = {**built_in.signatures, **own}
        disabled = {name if name in every else meant(name, every) for name in self.disabled}
        kept = {name: each for name, each in every.items() if name not in disabled}
        indexed = {name: each for name, each in built_in.indexed.items() if name not in self.extra}
        return Catalogue(kept, built_in.tables, indexed, built_in.proved)


class CheckSettings(_Strict):
    unasked: tuple[
        Annotated[str, _one_of(UNASKED_CHECKS, "a check that can start unasked")], ...
    ] = UNASKED_CHECKS
    run_scripts: bool = False  # Whether a reporter's script runs unasked.


class SweepSettings(_Strict):
    # In UTC. None: never by schedule.
    schedule: Annotated[Annotated[str, AfterValidator(_cron)] | None, _OFF_IS_NONE] = "17 3 * * *"
    max_writes: int = Field(default=50, ge=0, le=10_000)
    max_reruns: int = Field(default=10, ge=0, le=1000)  # Issues tried on a new release.
    backlog: bool = False  # Whether scheduled sweeps write on issues older than the installation.


class RepositorySettings(_Strict):
    """A stored format. Add keys with defaults; any other change needs a new `version`."""

    version: Literal["1", 1] = 1
    mode: Mode = Mode.COMMENT
    labels: dict[
        Annotated[str, _one_of(LABELS, "a label that the bot sets")],
        Annotated[LabelName | None, _OFF_IS_NONE],
    ] = {}
    asks: bool = True  # Whether it asks a reporter for what is missing.
    signatures: SignatureSettings = SignatureSettings()
    checks: CheckSettings = CheckSettings()
    sweep: SweepSettings = SweepSettings()

    def label_names(self, labels: Iterable[str]) -> tuple[str, ...]:
        """The repository's names for labels of the bot's vocabulary."""
        return tuple(dict.fromkeys(filter(None, (self.labels.get(n, n) for n in labels))))
