"""The language from which ONNX Runtime is used."""

from bot.report.facts.clues import TITLE, Clue, FailureClue, each_of
from bot.report.facts.packages import INSTALLER, NUGET, if_ours
from bot.report.facts.spec import FactSpec
from bot.report.failures.kinds import InstallFailure

_BINDING_NAMES = {
    "csharp": r"\bc#|\bc ?sharp\b|\bdotnet\b|(?:^|\s)\.net\b|\bmaui\b|\bxamarin\b",
    "java": r"\bjava\b|\bkotlin\b|\bjvm\b",
    "javascript": r"\bjavascript\b|\btypescript\b|\bnode\.?js\b|\breact[\x20-]native\b",
    "objc": r"\bobj(?:ective)?-?c\b|\bswift\b",
    "python": r"\bpython",
    "rust": r"\brust\b",
    "cpp": r"\bc\+\+|\bcpp\b|^c$|\bc api\b",
}
_BINDING_OF_A_TRACE = {
    "java": r"\bai\.onnxruntime\.[^r\W]|\bjava\.lang\.\w+(?:Error|Exception)",
    "csharp": rf"\bat {NUGET}\.|{NUGET}\.\w*(?:Exception|NativeMethods)|\bdotnet add package",
    "javascript": r"\bonnxruntime-(?:node|web|react-native)\b|onnxruntime_binding\.node",
}
_BINDING_OF_CODE = {
    "python": rf"\b(?:{INSTALLER}) (?:\S+ ){{0,4}}.?onnxruntime|onnxruntime[./\\]capi"
    r"|\bimport onnxruntime|\b(?:ort|onnxruntime)\.InferenceSession\(|onnxruntime\S*\.whl",
    # People unpack the NuGet package for its C library, and then give its address.
    "csharp": rf"(?:^|[^/]){NUGET}|[/\\]{NUGET}\S*\.dll|\bc#|\bc ?sharp\b|NamedOnnxValue",
    "cpp": r"\bOrt::\w|onnxruntime_(?:cxx|c)_api\.h",
    "java": r"\bOrtEnvironment\b|\bOnnxTensor\.create|com\.microsoft\.onnxruntime|onnxruntime4j"
    r"|\bJava_ai_onnxruntime_|\bjava/src/main/",
}

SPECS = (
    FactSpec(
        "binding",
        "Language",
        [
            *each_of(_BINDING_NAMES, ("api", "listed language")),
            *each_of(_BINDING_OF_A_TRACE),
            *each_of(_BINDING_NAMES, TITLE),
            # The NuGet package serves C++ programs too.
            Clue(rf"(?s)\bOrt::Session.*{NUGET}|{NUGET}.*\bOrt::Session", "cpp"),
            Clue(r"\bnuget\b.*(?:\bheaders?\b|\.h\b|\.lib\b)", "cpp", TITLE),
            Clue(r"\bnuget (?:package )?(?:for|in|from|with) (?:an? |my |our )?c\+\+", "cpp"),
            *each_of(_BINDING_OF_CODE),
            FailureClue(InstallFailure, if_ours("python")),
            Clue(r"\b(?:my|our) c\+\+ (?:librar|app|project|program|code)", "cpp"),
        ],
        is_settled=True,
    ),
)
