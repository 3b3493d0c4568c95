"""What a reporter has given, in any form. Each errs towards yes, since no is a question."""

from functools import cached_property

from bot.report.circumstances.signs import Signs, whether
from bot.text.patterns import Pattern

_LINK = Pattern(r"https?://[^\s<>\"')]+")
_NOT_THE_REPORTERS = Pattern(
    r"//(?:[\w.-]*\.)?(?:onnxruntime\.ai|onnx\.ai|nvidia\.com|nuget\.org|npmjs\.com"
    r"|stackoverflow\.com|(?:learn|docs)\.microsoft\.com)\b|/project/onnx"
    r"|/user-attachments/assets/|/assets/\d"
    r"|/microsoft/onnxruntime(?:\.git|/?$|/(?:issues|discussions|releases|tree)\b)"
    r"|\.(?:png|jpe?g|gif|webp)\b|//(?:docs\.\w+\.(?:org|io)|[\w.-]+\.readthedocs\.io)\b"
    r"|//[\w.-]+/docs/"
)


class Supplied(Signs):
    """Of all of the reporter's posts, with the addresses that their links lead to."""

    # In a form that no parser has a record for.
    an_error = whether(
        r"\b(?:error|exception|fatal|message|says|panic|abort\w*|assert\w*|warning|fail)s?"
        r"\b[^\n.]{0,40}?(?::\s*[^\s<!#]|\s[\"'`\x{201C}]\S)|\btraceback\b|\b0x[0-9a-f]{6}"
        r"|^\W*(?:#\d+\x20|at\x20\S+\()|\b(?:exit|error|status|return) (?:code|status)\W+-?\d"
        r"|(?-i:\b[A-Z]\w+(?:Error|Exception)\b|\bSIG[A-Z]{3,4}\b|\b(?:CS?|LNK|MSB|NU)\d{4}\b)"
        r"|\b(?:segfault|segmentation|access violation|undefined (?:symbol|reference))"
        r"|\bfailure \d+: \w"
    )
    names_a_log = whether(r"(?:log|out|output|err|error|build)s?\w*\.txt\b|\w\.log\b|\[[IWE]:onnx")
    has_no_error = whether(
        r"\b(?:no|without(?: any| an?)?|n't (?:\w+ ){1,2}any) (?:\w+ )?"
        r"(?:error|exception|message|log|output|stack|trace)|\bsilent|\bnothing is (?:print|logg)"
    )
    a_release = whether(
        r"(?:onnx.?runtime|\bort\b)[^\n]{0,40}?\b[v_-]?1\.\d|(?:^|[^\d.])1\.(?:1\d|2\d|3\d)\.\d"
        r"|\b(?:latest|newest|nightly|current|all|any|every) (?:\S+ ){0,2}"
        r"(?:onnx|ort\b|version|release|build|package|source|code|commit|main|master)"
        r"|\bgit clone\b|\b(?:on|from|of|at) `?(?:main|master|HEAD)\b"
        r"|\b(?:at|on|from|commit|sha|rev\w*) `?(?:\d+[a-f]|[a-f]+\d)[0-9a-f]{5,38}\b"
        r"|onnxruntime/(?:blob|commit|tree|releases)/"
    )
    a_script = whether(
        r"InferenceSession\W*(?:create\w*)?\(|\bmake_(?:node|graph|model)\(|\bOrt::\w|\bOrtApi\b"
        r"|Session\(|\b(?:sess\w*|model)(?:\.|->)run\w*\(|\bimport onnx|\bfrom onnx\S* imp"
        r"|\bonnx\.export\(|\bfrom_pretrained\(|\bpipeline\(|\bquantize_\w+\(|_perf_test\b"
        r"|\bonnx_test_runner|\bpython3?\x20(?:-m\x20\w|\S+\.py)|--gtest_filter"
        r"|^\x20*(?:```|~~~)\x20*"
        r"(?:py|c\b|c\+\+|cpp|cs|c#|j[as]|ts|type|kotlin|swift|rust|go\b|objc|html)"
    )
    # It makes its own model, and runs it.
    a_whole_script = whether(r"\b(?:make_model|parse_model)\((?s:.*)\bInferenceSession\(")
    a_timing = whether(r"\d\x20?(?:[mµμun]s|(?:milli|micro)seconds)\b")
    points_to_files = whether(
        r"\b(?:attach(?:ed|ing|ment)|linked|model zoo|shared folder|hugging ?face)\b"
        r"|\b(?:sent|e-?mailed|uploaded) (?:you |the |my |it\b)"
    )
    a_profile = whether(
        r"_kernel_time\b|\b(?:profil(?:er|ing|e)|nsys|nsight|vtune|perf|valgrind|heaptrack) "
        r"(?:\w+ ){0,2}(?:shows?|says|results?|output|trace|data|reports?|points)|\bI profiled\b"
    )
    needs_no_model = whether(
        r"\b(?:before|without|with no|needs no) (?:\S+ ){0,5}`?(?:model|(?:inference)?session)\b"
        r"|\b(?:any|every) (?:onnx )?model\b|\bno model is\b|\b(?:on|at|during) `?import\b"
    )
    a_worked_example = whether(r"`[^`\n]*[=(]\x20?\w*\[[-+]?(?:[\d.]+|inf|nan),[^`\n]*`")
    withholds_the_model = whether(
        r"(?:\bnot|n't|\bcannot|\bunable) (?:\w+ ){0,3}(?:share|shared|upload|disclose|publish"
        r"|provide)\b|\b(?:proprietary|confidential|NDA)\b|\bmodel is (?:private|internal)"
    )

    @cached_property
    def links_to_files(self) -> bool:
        """Any link but to a picture or a well-known page may lead to a log, a model or a script."""
        return any(
            not _NOT_THE_REPORTERS.search(each.group()) for each in _LINK.finditer(self._text)
        )
