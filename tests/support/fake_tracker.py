"""The fake GitHub's lists: a repository's issues, an App's repositories, and the rate limit."""

import re
from datetime import UTC, datetime, timedelta

from flask import request

from tests.support.description import complete


def timestamp(moment):
    return moment.strftime("%Y-%m-%dT%H:%M:%SZ")


class FakeTracker:
    def __init__(self, github, page, error):
        self._github, self._page, self._error = github, page, error
        self.clock = datetime(2026, 1, 1, tzinfo=UTC)
        self.tick = timedelta(minutes=5)  # How far each change moves the clock.
        self.requests_left = 5000
        self.renamed, self.searches = {}, []
        self._seen = {}

    def routes(self):
        return [
            ("GET", "/repos/{owner}/{repo}", self._repository),
            ("GET", "/repos/{owner}/{repo}/issues", self._issues),
            ("GET", "/search/issues", self._search),
            ("GET", "/rate_limit", self._rate_limit),
            ("GET", "/app/installations", lambda: self._page([self._github._installation()])),
            ("GET", "/installation/repositories", self._installed),
        ]

    def fields(self, issue):
        kind = "pull" if issue.pull_request else "issues"
        url = f"https://github.com/{issue.repository}/{kind}/{issue.number}"
        links = dict.fromkeys(("url", "html_url", "diff_url", "patch_url"), url)
        return {
            "html_url": url,
            "comments": len(issue.comments),
            "state_reason": issue.state_reason,
            "created_at": timestamp(issue.created_at),
            "updated_at": self._updated_at(issue),
            **({"pull_request": links} if issue.pull_request else {}),
        }

    def _updated_at(self, issue):
        """Tests change issues by assignment, so a change is dated when it is first noticed."""
        content, when = self._seen.get(issue.id, (None, None))
        if content != repr(issue):
            self.clock += self.tick
            content, when = self._seen[issue.id] = repr(issue), timestamp(self.clock)
        return when

    def _repository(self, owner, repo):
        name = self.renamed.get(f"{owner}/{repo}", f"{owner}/{repo}")
        known = {each.lower(): each for each in self._names()}
        if name.lower() not in known:
            return self._error(404, "Not Found")
        name = known[name.lower()]
        return complete("full-repository", id=self._github.repository_id(name), full_name=name)

    def _names(self):
        return sorted({issue.repository for issue in self._github.issues})

    def _installed(self):
        repositories = [complete("repository", full_name=name) for name in self._names()]
        return {"total_count": len(repositories), "repositories": repositories}

    def _issues(self, owner, repo):
        query = request.args
        issues = [
            issue
            for issue in self._github.issues
            if self._updated_at(issue) >= query.get("since", "")
            and issue.repository == f"{owner}/{repo}"
            and not issue.deleted
            and query.get("state", "open") in ("all", issue.state)
        ]
        key = self._updated_at if query.get("sort") == "updated" else lambda issue: issue.number
        issues.sort(key=key, reverse=query.get("direction", "desc") == "desc")
        return self._page(issues, self._github._issue_json)

    def _search(self):
        """Whole words in quotes, and three qualifiers. Anything else is refused."""
        self.searches.append(query := request.args["q"])
        asked = re.fullmatch(r'((?:"[\w ]+" )+)repo:(\S+) is:issue in:(title(?:,body)?)', query)
        if not asked or len(asked[1].strip()) > 256:
            return self._error(422, "Validation Failed")
        words, hits = set(re.findall(r"\w+", asked[1].lower())), []
        for issue in self._github.issues:
            text = " ".join(getattr(issue, part) or "" for part in asked[3].split(","))
            is_there = issue.repository == asked[2] and not (issue.deleted or issue.pull_request)
            if is_there and words <= set(re.findall(r"\w+", text.lower())):
                hits.append(complete("issue-search-result-item", **self._github._issue_json(issue)))
        items = hits[: request.args.get("per_page", 30, int)]
        return {
            "total_count": len(hits),
            "incomplete_results": False,
            "search_type": "lexical",
            "items": items,
        }

    def _rate_limit(self):
        reset = int(datetime.now(UTC).timestamp()) + 1800
        core = complete("rate-limit", limit=5000, remaining=self.requests_left, reset=reset)
        return {"resources": {"core": core, "search": core}, "rate": core}
