"""What git history says of a failure. It is stored with a job, and is part of the runner API."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from bot.reply.proof import Change, Commit, Release

SUBJECT_CHARACTERS = 200

Words = Annotated[str, Field(max_length=SUBJECT_CHARACTERS)]  # Untrusted.
Path = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_./+-]{1,300}$")]
Line = Annotated[int, Field(ge=1)]


class _Stored(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


class Spot(_Stored):
    path: Path
    line: Line | None = None


class Site(Spot):
    kind: Literal["fails", "raises", "cited", "kernel", "optimiser"]
    name: Words = ""  # The operator's or the optimiser's.
    provider: Words = ""
    text: Words = ""  # The line, where it fails or raises.
    on_main: Spot | None = None  # With no line, main has the file without that line.


class Lead(_Stored):
    change: Change
    subject: Words
    touches: Literal["line", "lines", "code", "file"] | None = None  # `line`: gone, or new.
    main_was: Release | None = None  # The number that main carried, where no tag has the commit.


class Leads(_Stored):
    commit: Commit  # That stands for the reporter's sources.
    label: Words
    doubt: Words = ""  # Why it may not be them.
    main: Commit
    newest_release: Release | None = None
    sites: Annotated[tuple[Site, ...], Field(max_length=2)] = ()
    good: Words = ""  # The tag of the last release that worked, if commits since it were sought.
    between: Annotated[tuple[Lead, ...], Field(max_length=3)] = ()
    later: Annotated[tuple[Lead, ...], Field(max_length=3)] = ()
    citing: Annotated[tuple[Lead, ...], Field(max_length=3)] = ()
    is_partial: bool = False  # The time ran out, or a part of the repository could not be read.
