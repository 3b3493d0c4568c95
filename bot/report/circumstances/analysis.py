"""What the reporter has worked out already: the cause, or what the cause is not."""

from functools import cached_property
from itertools import islice

from bot.report.circumstances.signs import Signs
from bot.report.prose import own_words, sentence_around
from bot.text.patterns import Pattern

_NAMES_THE_CAUSE = Pattern(
    r"(?:^|#\x20|\*\*|[.!]\x20)(?:(?:likely|probable|suspected|the) )?"
    r"(?:root.cause(?: analysis)?|cause|analysis|diagnosis|why (?:this|it) happens"
    r"|(?:proposed|suggested|possible|minimal) (?:fix|solution|change|patch))(?:es|s)?"
    r"\x20?(?:[:(]|\*\*|$)|(?:#\x20|\*\*)root.cause"
    r"|\b(?:root cause|culprit|underlying (?:cause|problem|bug)) (?:is|was|lies|seems|appears)\b"
    r"|\bthe cause (?:is|was)\b|\bturned out to be\b"
    r"|\b(?:traced|tracked|bisected|root.caused) (?:\w+ ){0,3}to\b"
    r"|\b(?:I|we) (?:can|could|will|am happy to|'d be happy to) (?:send|open|submit) a "
    r"(?:PR|pull request|patch)"
    r"|\b(?:one|the|an? (?:possible|simple|easy)) fix (?:is|would be) (?:to|for)\b"
    r"|^\W*(?:likely|suspected|faulty|offending) (?:area|code|lines?|source)\W*?(?::|$)"
    r"|\bthe (?:bug|defect|mistake) (?:is|lies) (?:in|at|on) (?:`|line\b|this line|these lines)"
)
# These offer a change, and need not say what the cause is. The first line is the title.
_PROPOSES = Pattern(
    r"\A[^\n]*\bshould\b|\b(?:apply|port|extend) (?:that|this|the same) (?:patch|fix)\b"
    r"|\b(?:this|the following|attached|my) (?:patch|diff|PR|change) (?:fixes|solves|resolves)\b"
    r"|\b(?:I|we)(?:'ve| have)? (?:opened|submitted|sent|prepared) (?:an? )?(?:PR|pull req|#\d)"
    r"|^[#*\x20]+(?:fix|patch|proposal)(?:\W*$|:)"
)
_CITES_A_CHANGE = Pattern(
    r"onnxruntime/(?:pull|commit)/\w|\b(?:PR|pull request) #?\d{4}|\bcommit `?[0-9a-f]{7,40}\b"
    r"|\b(?:since|(?:introduced|added|caused|changed|broken) (?:by|in)) #\d{4}"
)
_LINKS_TO_CODE = Pattern(r"onnxruntime/blob/\S+\.(?:cc|cpp|cuh?|h|py|ts|cs|java)#L\d")
_FOLDER = r"(?:core|contrib_ops|python/tools|js/\w+/lib|(?:java|csharp)/src)"
_NAMES_CODE = Pattern(
    rf"(?:^|[\s`(\[])(?:onnxruntime/)?{_FOLDER}/(?:[\w-]+/)*([\w-]+\.(?:cc|cpp|cuh?|h|py|ts|cs?))\b"
    r"|`(\w+\.(?:cc|cuh?))(?:`|:\d+(?:-\d+)?`|::?[a-z])|\b(\w+\.(?:cc|cpp|cuh?|h))#L\d"
    r"|(?-i:`(?:onnxruntime::)?([A-Z][a-z]\w\w+::[A-Z]\w+)(?:\(\))?`)"
)
_A_SOURCE_FILE = Pattern(
    r"((?:[\w.+-]+[/\\])*\w[\w-]*\.(?:cc|cpp|cuh?|h|mm|py|ts|cs|java|cmake))\b"
    r"(?:(?:#L|:|`?,? \(?(?:at |on )?lines? )([1-9]\d{0,5})\b)?"
)
# There a C++ name is what the compiler has refused.
_OF_A_BUILD = Pattern(r"\A[^\n]*(?:build|compil)|\d\)?: (?:fatal )?error\b")
_A_TOOLS_LINE = Pattern(
    r"\b(?:error|warning|note)\b ?(?:\w+ ?)?:|\[[EWIV]:|\bFAIL(?:ED)?\b|^\W*\d+%|\*\*\* \["
    r"|^\s*(?:inlined|In file included) from |^\s*from \S+:\d+[,:]|:\d+:\s+required from "
)
_OUR_CODE = Pattern(
    r"(?-i:^[-+\s]*(?:ORT_(?:RETURN_IF\w*|ENFORCE|THROW)|ONNX_\w*OPERATOR_\w*KERNEL\w*)\()"
    rf"|^\s*(?://|#)\s*(?:onnxruntime/)?{_FOLDER}/"
)
_PATCHES_OUR_CODE = Pattern(r"^\+\+\+ (?:b/)?(?:include/)?onnxruntime/")
_HELPS = Pattern(
    r"\b(?:work(?:s|ed|ing)?.?(?:a?round)|avoids|fixes|solves|restores|cures|go(?:es)? away)\b"
)
_METADATA = r"(?:requirements\S*|setup\.py|pyproject\S*|install_requires|package\.json|metadata)"
_UNDECLARED = Pattern(
    r"\b(?:undeclared|unlisted) (?:\w+ )?(?:dependenc|requirement)"
    r"|(?:\bnot|n't|\bnever|\bwithout|\bfails to|\bforgets to) (?:declar|list)\w* (?:\S+ ){0,2}"
    rf"(?:as an? (?:\w+ )?(?:dependency|requirement)|(?:in|among) (?:\S+ ){{0,2}}`?{_METADATA})"
    rf"|{_METADATA}`? (?:(?:does|do)(?: not|n't) (?:list|declare|include|name)|lacks|omits)\b"
    rf"|\b(?:missing|absent) from (?:\S+ ){{0,2}}`?{_METADATA}"
)
_A_TYPE = r"`?(?:u?int\d+|b?float\d+|[bf][fp]16|bool|double)`?"
_NO_KERNEL = Pattern(
    rf"(?:\bno|\black(?:s|ing)?|\bmissing|(?:\bnot|n't) (?:have|register))(?: an?| the)? "
    rf"{_A_TYPE} (?:\w+ )?(?:kernel|registration)"
    rf"|{_A_TYPE} kernels? (?:\S+ ){{0,4}}(?:is|are) (?:missing|absent|not registered)"
    rf"|\bno (?:\w+ )?kernel (?:is )?(?:registered )?for {_A_TYPE}"
    rf"|\bonly registered for {_A_TYPE}|\bregistered only for {_A_TYPE}"
)
_MAKES_A_NODE = Pattern(r"make_node\(\s*(?:op_type\s*=\s*)?['\"](\w+)")
_ON_THE_PATH = Pattern(
    r"\b(?:on|in|to) (?:(?:the|my|our|system) ){0,2}[`$%]*(?:LD_LIBRARY_)?PATH\b"
)
_CHECKED = Pattern(r"\b(?:verified|confirmed|checked|definitely)\b")
_NOT_SO = Pattern(r"(?:\bnot|n't|\bnever|\bwhether|\bif|\bonly|\bmissing|\bmake sure)\b")
_BUT = Pattern(r"\b(?:but|yet|still)\b")
_STILL_UNKNOWN = Pattern(
    r"\b(?:unknown|unclear|not (?:sure|clear|known)|no idea|(?:not|n't) (?:know|find|tell|\w+ out))"
    r"|\bwhat\b"
)
_UNANSWERED = Pattern(r"\W*\n\W*(?:unknown|unclear|not sure|no idea|no response|none|n/a|tbd)\b")
_ANSWER_CHARS = 40
_RULES_OUT = Pattern(
    r"\b(?:does|did|do)(?: not|n't) (?:help|fix|solve|resolve (?:it|th)|change (?:any|it|th)"
    r"|make (?:a|any) difference)"
    r"|(?:\bnot|n't) (?:the (?:cause|same|problem|issue)|a dup|related to|caused by|about|#\d)"
    r"|\b(?:no (?:effect|difference|avail|luck)|ruled? out|ruling out|unrelated to|changed nothing"
    r"|changes nothing|(?:different|distinct|separate) from|unlike #\d"
    r"|(?:verified|confirmed|checked|made sure) (?:that )?\S+ (?:is|are) (?:set|installed|enabled)"
    r"|(?:is|are) (?:set|installed|enabled)\W+(?:I )?(?:verified|confirmed|checked)"
    r"|already (?:tried|set|added|installed|use|using|pass))"
    r"|(?P<attempt>\b(?:adding|setting|installing|passing|enabling|disabling|tried)\b)"
)
_IN_VAIN = Pattern(
    r"\b(?:does|did)(?: not|n't)\b|\b(?:still|same (?:error|result|problem|failure|crash))\b"
)
_POINTS_BACK = Pattern(r"\W*(?:\w+ing )?(?:it|that|this|these|those|neither|none)\b")
_MOST_VERDICTS, _MOST_DISMISSALS = 10, 40


def _is_asked(words: str, position: int) -> bool:
    end = sentence_around(words, position, position)[1]
    return words[end : end + 1] == "?"


class Analysis(Signs):
    @property
    def names_the_cause(self) -> bool:
        """In so many words, or by discussing ONNX Runtime's code."""
        return self.gives_a_verdict or self.discusses_the_code

    @property
    def gives_a_verdict(self) -> bool:
        return bool(self._verdicts)

    @property
    def has_traced_it(self) -> bool:
        """Whether they both point into ONNX Runtime and say what is wrong there, or what to do."""
        words = own_words(self._text)
        if "+++ " in self._text and _PATCHES_OUR_CODE.search(self._text):
            return True
        points = self.discusses_the_code or _CITES_A_CHANGE.search(words)
        return bool(points and (self._verdicts or _PROPOSES.search(words)))

    @property
    def has_a_plan(self) -> bool:
        return self.names_the_cause or _PROPOSES.search(own_words(self._text)) is not None

    def made_the_node(self, message: str) -> bool:
        """Whether their script makes, by hand, an operator that this message names."""
        if "make_node" not in self._text:
            return False
        made = islice(_MAKES_A_NODE.finditer(self._text), _MOST_DISMISSALS)
        return not set(message.split()).isdisjoint(found.group(1) for found in made)

    def gets_round_it_with(self, term: str) -> bool:
        """Whether the reporter says that this option or variable helps."""
        words = own_words(self._text)
        start = words.find(term)
        if start < 0 or self.rules_out(term):
            return False
        sentence = words[slice(*sentence_around(words, start, start + len(term)))]
        return bool(_HELPS.search(sentence) and not _NOT_SO.search(sentence))

    @cached_property
    def discusses_the_code(self) -> bool:
        """A file or function that their log names is only repeated."""
        words, blocks = own_words(self._text), self._text.split("```")[1::2]
        links = islice(_LINKS_TO_CODE.finditer(words), _MOST_VERDICTS) if "/blob/" in words else ()
        if any(not _is_asked(words, found.end()) for found in links):
            return True
        for found in islice(_NAMES_CODE.finditer(words), _MOST_VERDICTS):
            name = next(filter(None, found.groups()))
            if _is_asked(words, found.end()) or ("::" in name and _OF_A_BUILD.search(self._text)):
                continue
            lines = (line for line in self._text.split("\n") if name in line)
            if not any(map(_A_TOOLS_LINE.search, islice(lines, _MOST_DISMISSALS))):
                return True
        quoted = (block for block in blocks[:_MOST_VERDICTS] if _OUR_CODE.search(block))
        return any(not _A_TOOLS_LINE.search(block) for block in quoted)

    @property
    def cited_files(self) -> list[tuple[str, int | None]]:
        """Of any project: the source files in the reporter's own words, each with any line."""
        cited = islice(_A_SOURCE_FILE.finditer(own_words(self._text)), _MOST_VERDICTS)
        return [(e.group(1).replace("\\", "/"), int(e.group(2) or 0) or None) for e in cited]

    @property
    def finds_a_dependency_undeclared(self) -> bool:
        return _UNDECLARED.search(own_words(self._text)) is not None

    @property
    def knows_the_missing_kernel(self) -> bool:
        """And does not ask what to do about it."""
        words = own_words(self._text)
        return "?" not in words and _NO_KERNEL.search(words) is not None

    @cached_property
    def checked_on_the_path(self) -> list[str]:
        """In lower case, the clauses that say what was seen to be on the search path."""
        if "PATH" not in self._text:
            return []
        words, said = own_words(self._text), []
        for found in islice(_ON_THE_PATH.finditer(words), _MOST_VERDICTS):
            start, end = sentence_around(words, found.start(), found.end())
            but = _BUT.search(words[found.end() : end])
            clause = words[start : found.end() + but.start() if but else end]
            if _CHECKED.search(clause) and not _NOT_SO.search(clause):
                said.append(clause.lower())
        return said

    def blames(self, words: str) -> bool:
        """Whether they stand in a sentence that names the cause."""
        return any(words in sentence for sentence in self._verdicts)

    @cached_property
    def _verdicts(self) -> list[str]:
        words, said = "\n".join([own_words(self._text), *self._prose_in_the_last_block]), []
        for found in islice(_NAMES_THE_CAUSE.finditer(words), _MOST_VERDICTS):
            start, end = sentence_around(words, found.end() - 1, found.end())
            if _UNANSWERED.match(words[found.end() : found.end() + _ANSWER_CHARS]):
                continue
            if not _STILL_UNKNOWN.search(words[start:end]) and words[end : end + 1] != "?":
                said.append(words[start:end])
        return said

    @property
    def _prose_in_the_last_block(self) -> list[str]:
        """A fence that is never closed takes in the prose after it, known by its code spans."""
        *earlier, last = self._text.rstrip().removesuffix("```").rsplit("```", 1)
        is_last = earlier and self._text.rstrip().endswith("```")
        return [line for line in last.split("\n") if line.count("`") > 1] if is_last else []

    def rules_out(self, term: str) -> bool:
        """Whether the reporter says that this option, package or `#123` is not the answer."""
        term = term.lower()
        for sentence in self._dismissals:
            _, found, rest = sentence.partition(term)
            if found and not (rest[:1].isalnum() or rest[:1] in ("_", "-")):
                return True
        return False

    @cached_property
    def _dismissals(self) -> list[str]:
        words, said = own_words(self._text), []
        for found in islice(_RULES_OUT.finditer(words), _MOST_DISMISSALS):
            start, end = sentence_around(words, found.start(), found.end())
            if found.groups()[0] and not _IN_VAIN.search(words[found.end() : end]):
                continue
            if start > 2 and _POINTS_BACK.match(words[start:end]):
                start = sentence_around(words, start - 2, start - 2)[0]
            said.append(words[start:end].lower())
        return said
