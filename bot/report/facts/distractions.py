"""Blanks out text that names versions and platforms which are not the reporter's."""

from collections.abc import Iterable
from itertools import islice

from bot.text.patterns import Pattern

_PRODUCT = r"(?:cuda|cudnn|tensorrt|python|cmake|gcc|glibc|numpy|jetpack)"
_VERSIONED = rf"{_PRODUCT}(?:\x20version)?[\x20_-]?v?\d+(?:\.[\d*x]+)*"
_SYSTEM = r"(?:windows|linux|mac(?: ?os)?|android|ios)"
_DISTRACTIONS = Pattern(
    "|".join(
        (
            # What an error, or the reporter, says that something demands or was built for.
            r"\b(?:requires?|needs?|wants?|expects?|supports|depend\w+ on|build for"
            r"|(?:built|compiled) (?:for|against))"
            rf"(?: at least| only)? {_VERSIONED}(?: (?:and|or) {_VERSIONED})*",
            r"\bSince ORT 1\.9\b|\bintroduced in (?:macOS|iOS) [\d.]+",
            rf"{_VERSIONED}(?:\+| or (?:higher|newer|later|above))",
            rf"{_VERSIONED} is (?:still )?(?:required|needed)",
            rf"{_PRODUCT}(?: version)? ?(?:>=?|<=?) ?[\d.]+",
            r"\bpython 3\.\d+ ?(?:-|to|through) ?3\.\d+",
            rf"\b(?:to|should|must|cannot|can't) (?:move|upgrade|update|switch) to {_VERSIONED}",
            r"Requires-Python \S+",
            r"\b(?:if (?:you|one)|without|avoids?|instead of|rather than|(?:not|n't) want to)"
            r"(?: having to)? (?:buil|compil)\w+(?: \S+){0,2} from source",
            r"\b(?:sys_platform|platform_system|platform_machine) ?[!=]= ?\S+",
            r"To support both 1\.x and 2\.x versions of NumPy[^.]*\.0",
            # nvidia-smi shows the newest CUDA that the driver could run, not the one installed.
            r"CUDA Version: [\d.]+\x20+\|",
            r"Driver Version: [\d.]+\x20\x20+(?P<smi>CUDA Version: [\d.]+)",
            r"nvidia-smi\W+(?:says|shows|reports|prints|gives)\W+CUDA(?: Version)?\W+[\d.]+",
            # The language's standard, as CMake names it.
            r"\bdialect \W?CUDA\d\d|\bCUDA\x20?(?:11|14|17)\W? (?:dialect|standard)",
            # A size, after a name that a version could follow.
            r"\b(?:4|16|64)[\x20-]?ki?b?\b",
            # Other makers' boards, whose names end as a Raspberry Pi's do.
            r"\b(?:orange|banana|rock|nano|mango)[\x20-]pi\b",
            r"\bnon-(?:windows|linux|apple|arm64|x86|cuda)\b",
            # Lists of what exists.
            rf"\b{_SYSTEM}(?:(?:,|/|, and|, or) ?{_SYSTEM}){{2,}}\b",
            r"\(from versions: [^)]*\)",
            r"Ignored the following [a-z\x20]+:(?: (?:\d\S*|Requires-Python \S+|>=\S+|<\S+))*",
            r"only has wheels for(?: the following platforms:)?(?: [`\w.]+,)* [`\w.]+",
            r"(?:available[\x20_]providers(?:\(\))?|This ORT build has)\W+(?:\w+Provider\W{1,4})+",
            r"\bNamespace\([^\n]*?(?:(?:True|False|None|['\]])\)\x20|$)",
            r"-D\w+=(?:OFF|FALSE|0)\b",
            r"\bUSE_\w+ ?[=:] ?(?:OFF|False|0)\b",
            r"napi-v\d/\w+/\w+/onnxruntime_binding\.node",  # A bundler meets every platform's.
            r"(?-i:Compiling ort(?:-sys)? v\d\S*)",  # Cargo, building only the Rust binding.
            # Pages that the reporter read, and the machines that built the released packages.
            r"https?://(?:www\.)?(?:onnxruntime\.ai|docs\.nvidia\.com|stackoverflow\.com)/[^\s)]*",
            r"https?://github\.com/[^\s)]*/(?:blob|issues|pull|commit|assets|discussions)/[^\s)]*",
            # A provider compiles a model, which builds nothing from source.
            r"\bcompil\w+ (?:an? |the )?(?:onnx ?runtime|onnx|ort) (?:models?|graphs?)\b",
            # The `onnx` package's releases have the same numbers and branches.
            r"\bonnx/onnx/tree/rel-[\d.]+|(?:^|[\x20(])onnx\x20rel-[\d.]+",
            # Quoted source.
            r"(?-i:#\x20?(?:if|ifn?def|elif)\x20[!(\x20]*(?:defined|_)[\w\x20!()&|]*)",
            # The change that is blamed, and the branch that was only looked at.
            r"\b(?:introduced|caused|fixed|removed|added|changed|bisected|since|after|identified"
            r"|first bad|offending)\W+(?:(?:by|in|to|it|the|this)\W+)*(?:commit\W+)+[0-9a-f]{7,40}",
            r"\b(?:also|still|same|fixed|unchanged)\x20(?:\w+\x20){0,3}`?(?:main|master)\b",
            r"\b(?:main|master)\b`?(?:\x20[\w`]+){0,4}\x20(?:too|as\x20well|still)\b",
            r"/opt/rh/gcc-toolset-\d+/root/usr/include\S*",
            r"(?-i:\[(?:GCC|Clang|MSC v\.)\x20?[\d.]+)",
        )
    )
)
# What it cannot be built against is what the reporter has.
_CANNOT_BE = ("not be ", "n't be ")
# A link's path says where a page is. Only that of a download says what the reporter has.
_LINK = Pattern(r"https?://[^\s)>\"'`]+")
_MOST_LINKS = 500
_DOWNLOAD = Pattern(
    r"\.(?:whl|tgz|gz|zip|nupkg|aar|m?js|wasm|git)\b|/simple\b|/releases/|/onnxruntime/tree/rel-"
    r"|/onnxruntime-web\b"
)


def without_distractions(text: str) -> str:
    spans = [
        (max(found.start(), found.start(1)), found.end())
        for found in _DISTRACTIONS.finditer(text)
        if not text.endswith(_CANNOT_BE, 0, found.start())
    ]
    for link in islice(_LINK.finditer(text), _MOST_LINKS) if "://" in text else ():
        # Behind a link's words, an address is not read at all.
        if text.endswith("](", 0, link.start()) or not _DOWNLOAD.search(link.group()):
            spans.append((link.start(), link.end()))
    return blanked(text, spans)


def blanked(text: str, spans: Iterable[tuple[int, int]]) -> str:
    """The same length as `text`, so that positions carry over."""
    pieces, done = [], 0
    for start, end in sorted(spans):
        if end > done:
            start = max(start, done)
            pieces += [text[done:start], "~" * (end - start)]
            done = end
    return "".join([*pieces, text[done:]])
