"""GitHub's search of one repository's issues."""

from collections.abc import Sequence
from urllib.parse import urlencode

from bot.github.api import Api
from bot.github.objects import Frozen, Issue, IssueContent, IssueRef
from bot.text.patterns import Pattern

_MOST_RESULTS = 20
_MOST_CHARACTERS = 256  # GitHub refuses more.
_NOT_A_WORD = Pattern(r"[^A-Za-z0-9_]+")


class _Hit(IssueContent):
    repository_url: str


class _Hits(Frozen):
    items: tuple[_Hit, ...]


def search_issues(api: Api, repository: str, words: Sequence[str], in_title: bool) -> list[Issue]:
    """The best matches that have all of the words."""
    where = f"repo:{repository} is:issue in:{'title' if in_title else 'title,body'}"
    query = urlencode({"q": f"{_as_text(words)} {where}", "per_page": _MOST_RESULTS})
    return [
        Issue(ref=IssueRef(id=hit.id, repository=repository, number=hit.number), content=hit)
        for hit in api.get(f"/search/issues?{query}", _Hits).items
        if hit.repository_url.lower().endswith(f"/{repository.lower()}") and not hit.pull_request
    ]


def _as_text(words: Sequence[str]) -> str:
    """In quotes that they cannot end, so that none is an operator or a qualifier."""
    quoted = [f'"{_NOT_A_WORD.sub(" ", word)}"' for word in words]
    while len(" ".join(quoted)) > _MOST_CHARACTERS:
        quoted.pop()
    return " ".join(quoted)
