"""A rule works out facts that a signature cannot read straight from a report."""

from collections.abc import Callable, Mapping

from bot.diagnosis.tables.together import Tables
from bot.immutable import immutable
from bot.report.environment import Environment
from bot.report.parsed import ParsedReport


@immutable
class RuleInput:
    report: ParsedReport
    environment: Environment  # With the inferred facts.
    tables: Tables
    captures: Mapping[str, str]  # The named groups of the pattern that matched.
    on_error_line: bool  # A tool's line set the signature off, and not the reporter's words.


@immutable
class Rule:
    """`derive` leaves out what it cannot tell. Its values reach the comment unescaped."""

    provides: frozenset[str]
    derive: Callable[[RuleInput], Mapping[str, str]]
    # If so it says nothing of a separate package, such as onnxruntime-genai.
    reads_tables: bool = True
    answers_a_question: bool = False  # And names no cause that two reports could share.
