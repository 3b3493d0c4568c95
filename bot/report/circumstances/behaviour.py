"""What a reporter says that their model does, anywhere in the report."""

from functools import cached_property
from itertools import islice

from bot.report.circumstances.signs import Signs, whether
from bot.report.prose import own_words, sentence_around
from bot.report.releases.history import read_history
from bot.report.releases.verdicts import Said
from bot.text.patterns import Pattern

_OURS = r"(?:onnx ?runtime\S*|ort)"
_EARLIER = rf"(?:previous|earlier|older|prior|last) (?:{_OURS} )?(?:versions?|releases?)"
_GOT_WORSE = Pattern(
    r"\bregress(?:ions?|ed|es)\b|\bused to (?:work|be (?:fine|fast|correct)|run|load|build|pass)"
    r"|\b(?:worked|was fine|works(?: fine)?|slower than)(?: \w+)? (?:in |with "
    rf"|on )?(?:the )?{_EARLIER}"
    rf"|\b{_EARLIER} (?:work(?:s|ed)|w(?:as|ere) (?:fine|ok|faster))"
    r"|\b(?:after|since) (?:(?:the|an|I|we) )?(?:upgrad|updat)(?:e|ed|ing)"
    rf"(?: (?:to )?(?:the )?(?:{_OURS}|(?:latest|newest) (?:version|release|{_OURS}))\b|[,.:]|\W*$)"
)
# Statistics and testing have the word too.
_ANOTHER_SENSE = Pattern(
    r"\b(?:linear|logistic|ridge|lasso|b?box|tree|forest|vector|process|keypoint|landmark|auto"
    r"|(?:classification|detection) (?:and|or)|whether|if (?:this|it))\W(?:\w+ ){0,2}regress"
    r"|\bregression\W(?:model|test|head|task|output|layer|suite|coverage|loss|target|network|tree)"
    r"|(?:\bnot|n't|\bno|\bwithout|\bavoid|\bprevent|\bcatch) (?:\w+ ){0,3}regress"
)
_IS_WELL = Pattern(r"\b(?:works?|worked|fine|ok|correct(?:ly)?|succe\w+|passes|loads|runs)\b")
_IS_ILL = Pattern(
    r"(?:\bnot|n't|\bno|\bsame|\bstill|\beven|\bneither|\btoo|\balso)\b|fail|error|crash"
)
_ALL_THE_SAME = Pattern(
    r"\b(?:same (?:error|failure|crash|problem|with|when)|still|even|too|also|regardless)\b"
)
_CLAUSE_END = Pattern(r"[.;!?]\s|\n|\b(?:but|while|whereas|and (?:fails|crashes))\b")
_UNOPTIMIZED = Pattern(
    r"DISABLE_ALL|optimi[sz]\w+ (?:\w+ )?(?:off|disabled)\b"
    r"|\b(?:without|disabling|turning off) (?:\w+ ){0,2}optimi[sz]ation"
)
_ON_THE_CPU = Pattern(r"\bCPU(?:ExecutionProvider| ?EP| (?:execution )?provider)|\bon (?:the )?CPU")
_ON_PURPOSE = Pattern(
    r"\A[^\n]*(?:\b(?:crafted|malicious|fuzz\w*|unvalidated|unchecked)\b"
    r"|\b(?:instead of|rather than) (?:\w+ing )?(?:an? )?(?:\w+ )?(?:error|exception|status)"
    r"|\b(?:missing|no|lacks?|insufficient) (?:\w+ )?(?:validation|bounds.check)"
    r"|\bshould (?:be )?(?:reject|validat)|\bnot (?:be )?validat|\baccepts (?:an? )?invalid)"
    r"|\b(?:deliberately|intentionally|purposely) (?:invalid|wrong|malformed|corrupt|broken|bad|too"
    r"|trigger|provok|forc|exhaust|pass|feed)|\bto (?:provoke|force|simulate) (?:an?|the) "
    r"(?:\S+ ){0,3}(?:error|failure|exception|OOM)"
)
_MOST_REMARKS = 10


class Behaviour(Signs):
    fails = whether(r"\b(?:crash|segfault|abort|fail|throw|exception|cannot|can'?t|unable)")
    differs = whether(
        r"\b(?:wrong|incorrect|differ|mismatch|inconsisten|discrepan|diverg|garbage|nans?\b"
        r"|(?:in)?accura|unexpected (?:output|result|value)|not (?:match|equal|the same))"
    )
    is_slow = whether(r"\b(?:slow|latency|throughput|performance (?:regr|degr|drop))")

    @property
    def is_provoked(self) -> bool:
        """Whether the reporter set out to cause an error, to show how it is handled."""
        return _ON_PURPOSE.search(own_words(self._text)) is not None

    @cached_property
    def works_unoptimized(self) -> bool:
        return self._works(_UNOPTIMIZED)

    @cached_property
    def fails_unoptimized(self) -> bool:
        clauses = self._clauses_on(_UNOPTIMIZED)
        is_the_same = any(_ALL_THE_SAME.search(c) and not _IS_WELL.search(c) for c in clauses)
        return is_the_same and not self.works_unoptimized

    @cached_property
    def works_on_the_cpu(self) -> bool:
        return self._works(_ON_THE_CPU)

    def _works(self, condition: Pattern) -> bool:
        clauses = self._clauses_on(condition)
        return any(_IS_WELL.search(clause) and not _IS_ILL.search(clause) for clause in clauses)

    def _clauses_on(self, condition: Pattern) -> list[str]:
        words = own_words(self._text)
        if not condition.search(words):
            return []
        clauses = filter(condition.search, _CLAUSE_END.sub("\n", words).split("\n"))
        return list(islice(clauses, _MOST_REMARKS))

    @cached_property
    def got_worse(self) -> bool:
        """Whether ONNX Runtime once did better, with or without a release that did."""
        words = own_words(self._text)
        for found in islice(_GOT_WORSE.finditer(words), _MOST_REMARKS):
            start, end = sentence_around(words, found.start(), found.end())
            if not _ANOTHER_SENSE.search(words[start:end]):
                return True
        return bool(read_history(words).judged(Said.FIRST_BAD))
