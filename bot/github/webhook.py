"""Turns a webhook request into the issue that needs another look. No I/O."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from http import HTTPStatus
from typing import Any

import re2
from gidgethub import BadRequest, ValidationFailure, routing, sansio
from pydantic import ValidationError

from bot.github.objects import (
    OWN_WORDS,
    Account,
    Comment,
    Frozen,
    Id,
    Issue,
    IssueContent,
    IssueRef,
    RepositoryName,
)
from bot.immutable import immutable

MAX_PAYLOAD_BYTES = 25 * 1024 * 1024

_SIGNATURE = re2.compile(r"sha256=[0-9a-f]{64}")
_HEADER_WORD = re2.compile(r"[\w.:-]{1,100}")
_WITH_ACTIONS = ("issues", "issue_comment", "installation", "installation_repositories")
_CONTENT_TYPES = ("application/json", "application/x-www-form-urlencoded")


class Rejected(Exception):
    def __init__(self, status: HTTPStatus, reason: str) -> None:
        super().__init__(reason)
        self.status = status


@immutable
class Delivery:
    id: str
    issue: Issue
    sender: Account | None
    comment_id: int | None = None
    is_new_comment: bool = False
    is_new_issue: bool = False
    repository_id: int | None = None
    is_deletion: bool = False  # Of the issue.
    deleted_comment: Comment | None = None  # Nothing of its text but the bot's marker.
    moved_from: IssueRef | None = None  # What a transferred issue was known as.


@immutable
class Uninstall:
    id: str
    installation_id: int
    repositories: tuple[str, ...]
    is_whole: bool  # If not, only these repositories were taken out of the installation.


@immutable
class Ignored:
    reason: str


class _Repository(Frozen):
    id: Id | None = None
    full_name: RepositoryName


class _Installation(Frozen):
    id: Id


class _Payload(Frozen):
    installation: _Installation | None = None
    sender: Account | None = None

    def delivery(self, id: str, repository: _Repository, content: IssueContent) -> Delivery:
        ref = IssueRef(
            id=content.id,
            repository=repository.full_name,
            number=content.number,
            installation_id=self.installation.id if self.installation else None,
        )
        issue = Issue(ref=ref, content=content)
        return Delivery(id, issue, self.sender, repository_id=repository.id)


class _IssuePayload(_Payload):
    issue: IssueContent
    repository: _Repository


class _CommentPayload(_IssuePayload):
    comment: Comment


class _Destination(Frozen):
    new_issue: IssueContent
    new_repository: _Repository


class _TransferPayload(_IssuePayload):
    changes: _Destination


class _Origin(Frozen):
    old_issue: IssueContent
    old_repository: _Repository


class _ArrivalPayload(_IssuePayload):
    changes: _Origin


class _UninstallPayload(Frozen):
    installation: _Installation
    repositories: tuple[_Repository, ...] | None = None
    repositories_removed: tuple[_Repository, ...] = ()


def _uninstalled(event: sansio.Event) -> Uninstall:
    payload = _UninstallPayload.model_validate(event.data)
    is_whole = event.event == "installation"
    removed = (payload.repositories or ()) if is_whole else payload.repositories_removed
    names = tuple(repository.full_name for repository in removed)
    return Uninstall(event.delivery_id, payload.installation.id, names, is_whole)


def _issue_deleted(event: sansio.Event) -> Delivery:
    return replace(_issue_changed(event), is_deletion=True)


def _issue_opened(event: sansio.Event) -> Delivery:
    """An issue that is transferred in is `opened` too, with `changes` and its old date."""
    delivery = _issue_changed(event)
    if not event.data.get("changes"):
        return replace(delivery, is_new_issue=True)
    try:
        payload = _ArrivalPayload.model_validate(event.data)
    except ValidationError:  # It is worth a look, wherever it came from.
        return delivery
    origin = payload.changes
    old = payload.delivery(event.delivery_id, origin.old_repository, origin.old_issue)
    return replace(delivery, moved_from=old.issue.ref)


def _issue_changed(event: sansio.Event) -> Delivery:
    payload = _IssuePayload.model_validate(event.data)
    return payload.delivery(event.delivery_id, payload.repository, payload.issue)


def _comment_changed(event: sansio.Event) -> Delivery | Ignored:
    """Only a first sieve. The thread itself decides what is a command, and whose."""
    payload = _CommentPayload.model_validate(event.data)
    comment = payload.comment
    if event.data["action"] == "deleted" and comment.body.startswith(f"{OWN_WORDS}:"):
        marker = Comment(id=comment.id, user=comment.user, body=comment.body[: len(OWN_WORDS) + 3])
        return replace(_issue_changed(event), deleted_comment=marker)
    if event.data["action"] == "deleted" and payload.sender not in (comment.user, None):
        # The issue's events will show it, and not say that it was somebody else's.
        prompt = comment.id if comment.user == payload.issue.user else None
        removed = Comment(id=comment.id, user=comment.user, body="")
        return replace(_issue_changed(event), comment_id=prompt, deleted_comment=removed)
    if comment.user is None or comment.user.type == "Bot" or comment.body.startswith(OWN_WORDS):
        return Ignored("a bot's comment")
    may_command = event.data["action"] == "created" and "/di" in comment.body.lower()
    if not may_command and comment.user != payload.issue.user:
        return Ignored("neither a command nor the reporter's comment")
    delivery = payload.delivery(event.delivery_id, payload.repository, payload.issue)
    return replace(
        delivery, comment_id=comment.id, is_new_comment=event.data["action"] == "created"
    )


def _issue_transferred(event: sansio.Event) -> Delivery:
    payload = _TransferPayload.model_validate(event.data)
    moved = payload.changes
    delivery = payload.delivery(event.delivery_id, moved.new_repository, moved.new_issue)
    old = payload.delivery(event.delivery_id, payload.repository, payload.issue).issue.ref
    return replace(delivery, moved_from=old)


def _build_router() -> Any:
    # Any: gidgethub types its callbacks as coroutines, though `fetch` only hands them back.
    router: Any = routing.Router()
    router.add(_issue_opened, "issues", action="opened")
    for action in ("edited", "closed", "reopened", "locked", "unlocked"):
        router.add(_issue_changed, "issues", action=action)
    router.add(_issue_transferred, "issues", action="transferred")
    for action in ("created", "edited", "deleted"):
        router.add(_comment_changed, "issue_comment", action=action)
    router.add(_issue_deleted, "issues", action="deleted")
    router.add(_uninstalled, "installation", action="deleted")
    router.add(_uninstalled, "installation_repositories", action="removed")
    return router


_ROUTER = _build_router()


def is_routed(name: str, action: str | None) -> bool:
    return bool(_ROUTER.fetch(sansio.Event({"action": action}, event=name, delivery_id="")))


def read_webhook(
    headers: Mapping[str, str], body: bytes, secrets: Sequence[str]
) -> Delivery | Uninstall | Ignored:
    """`headers` has lower-case names. Raises Rejected for anything unsigned or malformed."""
    secret = _signing_secret(headers.get("x-hub-signature-256"), body, secrets)
    return _route(_decode(headers, body, secret))


def read_event(name: str, payload: Any) -> Delivery | Ignored:
    """For an Actions job's event file, which needs no signature."""
    if not isinstance(payload, dict) or not isinstance(payload.get("action", ""), str):
        raise Rejected(HTTPStatus.BAD_REQUEST, "it is not a webhook's payload")
    news = _route(sansio.Event(payload, event=name, delivery_id=""))
    if isinstance(news, Uninstall) or (
        isinstance(news, Delivery)
        and (news.is_deletion or (news.deleted_comment and not news.comment_id))
    ):
        return Ignored("a deletion")
    return news


def _route(event: sansio.Event) -> Delivery | Uninstall | Ignored:
    handler = next(iter(_ROUTER.fetch(event)), None)
    if handler is None:
        return Ignored("nothing to do for this event")
    try:
        delivery: Delivery | Uninstall | Ignored = handler(event)
    except ValidationError as error:
        problem = error.errors()[0]
        field = ".".join(map(str, problem["loc"]))
        raise Rejected(HTTPStatus.UNPROCESSABLE_ENTITY, f"{field}: {problem['msg']}") from None
    if isinstance(delivery, Delivery) and delivery.issue.content.pull_request:
        return Ignored("a pull request")
    return delivery


def _signing_secret(signature: str | None, body: bytes, secrets: Sequence[str]) -> str:
    if not secrets:
        reason = "no signature can be checked until ORT_TRIAGE_WEBHOOK_SECRET is set"
    elif signature is None:
        reason = "the X-Hub-Signature-256 header is missing; only SHA-256 signatures pass"
    elif not _SIGNATURE.fullmatch(signature):
        reason = "the X-Hub-Signature-256 signature must be sha256= and 64 hex digits"
    else:
        reason = "the signature does not match the webhook secret"
        for secret in secrets:
            try:
                sansio.validate_event(body, signature=signature, secret=secret)
            except ValidationFailure:
                continue
            return secret
    raise Rejected(HTTPStatus.UNAUTHORIZED, reason)


def _decode(headers: Mapping[str, str], body: bytes, secret: str) -> sansio.Event:
    for name in ("X-GitHub-Event", "X-GitHub-Delivery"):
        if not _HEADER_WORD.fullmatch(headers.get(name.lower(), "")):
            raise Rejected(HTTPStatus.BAD_REQUEST, f"the {name} header is missing or malformed")
    if headers.get("content-type", "").split(";")[0].strip().lower() not in _CONTENT_TYPES:
        reason = f"Content-Type must be {' or '.join(_CONTENT_TYPES)}"
        raise Rejected(HTTPStatus.UNSUPPORTED_MEDIA_TYPE, reason)
    try:
        event = sansio.Event.from_http(headers, body, secret=secret)
    except (BadRequest, LookupError, TypeError, RecursionError):
        raise Rejected(HTTPStatus.BAD_REQUEST, "the body is not valid JSON") from None
    if not isinstance(event.data, dict):
        raise Rejected(HTTPStatus.BAD_REQUEST, "the body must be a JSON object")
    if event.event in _WITH_ACTIONS and not isinstance(event.data.get("action"), str):
        raise Rejected(HTTPStatus.UNPROCESSABLE_ENTITY, "action: must be a string")
    return event
