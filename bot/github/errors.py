"""How a request to GitHub fails, sorted by what the caller should do next."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:  # Every input of `diagnose` imports this file.
    from bot.github.objects import IssueRef


class GitHubError(Exception):
    """The message is fit to show to an operator, and holds no credential."""


class Gone(GitHubError):
    """GitHub's word that the issue was deleted or transferred. Its data is deleted on this."""

    def __init__(self, message: str, moved_to: "IssueRef | None" = None) -> None:
        super().__init__(message)
        self.moved_to = moved_to


class Refused(GitHubError):
    """GitHub understood and said no: unknown, forbidden or invalid."""

    def __init__(self, message: str, status: int) -> None:
        super().__init__(message)
        self.status = status


class Unavailable(GitHubError):
    """Worth another try. A write may have gone through, so read before repeating it."""


class Unauthorized(Unavailable):
    """The token was rejected. An App gets a new one on the next try."""


class Silenced(Unavailable):
    """A write was not sent. The next try runs in the new mode, and only previews."""

    def __init__(self) -> None:
        super().__init__("shadow mode was turned on, so nothing more is written")


class RateLimited(Unavailable):
    def __init__(self, message: str, wait_seconds: float) -> None:
        super().__init__(message)
        self.wait_seconds = wait_seconds
