"""The ports over GitHub's REST API."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from urllib.parse import quote

from pydantic import AliasPath, AwareDatetime, Base64Bytes, Field, RootModel

from bot.github.api import Api, parse
from bot.github.credentials import Credentials
from bot.github.errors import Gone, Refused
from bot.github.objects import (
    Comment,
    Frozen,
    Identity,
    Issue,
    IssueContent,
    IssueEvent,
    IssueRef,
    Label,
    PullContent,
)
from bot.text.decoding import decode

TRIAGE_ROLES = frozenset({"triage", "write", "maintain", "admin"})
_LAST_EDIT = """query($owner: String!, $name: String!, $number: Int!) {
  repository(owner: $owner, name: $name) { issue(number: $number) { lastEditedAt } }
}"""


class _FetchedIssue(IssueContent):
    repository_url: str


class _File(Frozen):
    encoding: str = "none"
    content: Base64Bytes = b""


_Contents = RootModel[_File | list[object]]


class _LastEdit(Frozen):
    at: AwareDatetime | None = Field(
        validation_alias=AliasPath("repository", "issue", "lastEditedAt")
    )


class _Permission(Frozen):
    permission: str
    role_name: str = ""


class RestGitHub:
    def __init__(self, api: Api, identity: Identity) -> None:
        self._api = api
        self._identity = identity

    def identity(self) -> Identity:
        return self._identity

    def issue(self, ref: IssueRef) -> Issue:
        fetched = self._api.get(_issue_path(ref), _FetchedIssue)
        repository = "/".join(fetched.repository_url.split("/")[-2:])
        # PyGithub follows a 301 silently. A renamed repository keeps its issues' ids.
        moved = (repository.lower(), fetched.number) != (ref.repository.lower(), ref.number)
        place = {"id": fetched.id, "repository": repository, "number": fetched.number}
        now = parse(IssueRef, ref.model_dump() | place)
        if moved and fetched.id != ref.id:
            raise Gone(f"{ref} was transferred to {repository}", now)
        return Issue(ref=now, content=fetched)

    def comments(self, ref: IssueRef) -> list[Comment]:
        return list(self._api.get_all(f"{_issue_path(ref)}/comments", Comment))

    def events(self, ref: IssueRef) -> list[IssueEvent]:
        return list(self._api.get_all(f"{_issue_path(ref)}/events", IssueEvent))

    def edited_at(self, ref: IssueRef) -> datetime | None:
        """REST does not tell an edit from any other change."""
        owner, name = ref.repository.split("/")
        variables = {"owner": owner, "name": name, "number": ref.number}
        return self._api.query(_LAST_EDIT, variables, _LastEdit).at

    def pull(self, repository: str, number: int) -> PullContent | None:
        """Reading `contents` is permission enough."""
        try:
            return self._api.get(f"/repos/{repository}/pulls/{number}", PullContent)
        except Refused as refusal:
            if refusal.status == 404:
                return None
            raise

    def labels(self, repository: str) -> list[str]:
        return [label.name for label in self._api.get_all(f"/repos/{repository}/labels", Label)]

    def file(self, repository: str, path: str) -> str | None:
        try:
            found = self._api.get(f"/repos/{repository}/contents/{path}", _Contents).root
        except Refused as refusal:
            if refusal.status == 404:
                return None
            raise
        if not isinstance(found, _File) or found.encoding != "base64":
            raise Refused(f"{path} is not a file of at most 1 MB", 413)
        return decode(found.content)

    def can_triage(self, repository: str, login: str) -> bool:
        path = f"/repos/{repository}/collaborators/{quote(login, safe='')}/permission"
        try:
            answer = self._api.get(path, _Permission)
        except Refused:
            return False
        # The triage role shows as `read` in `permission`; a custom role has its own `role_name`.
        return not TRIAGE_ROLES.isdisjoint({answer.permission, answer.role_name})

    def create_comment(self, ref: IssueRef, body: str) -> Comment:
        answer = self._api.write("POST", f"{_issue_path(ref)}/comments", {"body": body})
        return parse(Comment, answer)

    def edit_comment(self, ref: IssueRef, comment_id: int, body: str) -> None:
        self._api.write("PATCH", _comment_path(ref, comment_id), {"body": body})

    def delete_comment(self, ref: IssueRef, comment_id: int) -> None:
        self._delete(_comment_path(ref, comment_id))

    def react(self, ref: IssueRef, comment_id: int, reaction: str) -> None:
        path = f"{_comment_path(ref, comment_id)}/reactions"
        self._api.write("POST", path, {"content": reaction})

    def add_labels(self, ref: IssueRef, names: Sequence[str]) -> None:
        self._api.write("POST", f"{_issue_path(ref)}/labels", {"labels": list(names)})

    def remove_label(self, ref: IssueRef, name: str) -> None:
        self._delete(f"{_issue_path(ref)}/labels/{quote(name, safe='')}")

    def create_label(self, repository: str, name: str, colour: str) -> None:
        """No part of the port: triage creates no label."""
        self._api.write("POST", f"/repos/{repository}/labels", {"name": name, "color": colour})

    def _delete(self, path: str) -> None:
        try:
            self._api.write("DELETE", path)
        except Refused as refusal:
            if refusal.status != 404:
                raise


@contextmanager
def open_github(credentials: Credentials, ref: IssueRef) -> Iterator[RestGitHub]:
    with credentials.connect(ref.repository, ref.installation_id) as api:
        yield RestGitHub(api, credentials.identity())


def _issue_path(ref: IssueRef) -> str:
    return f"/repos/{ref.repository}/issues/{ref.number}"


def _comment_path(ref: IssueRef, comment_id: int) -> str:
    return f"/repos/{ref.repository}/issues/comments/{comment_id}"
