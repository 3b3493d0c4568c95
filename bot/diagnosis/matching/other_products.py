"""What still holds in a report on a package such as onnxruntime-genai, which runs ONNX Runtime."""

from bot.diagnosis.rules import rule_named
from bot.diagnosis.signature.schema import Signature
from bot.text.patterns import Pattern

# That package has its own releases, build script and API, and chooses ONNX Runtime's for the user.
_ABOUT_OUR_PRODUCT = Pattern(
    r"\bonnxruntime(?:[-_][a-z]+)?(?:[`=<>\[\s\"']|\z)|Microsoft\.ML\.OnnxRuntime"
    r"|(?:^|[\s(])v?1\.\d\d?\b|InferenceSession|SessionOptions|\bbuild\.(?:sh|bat|py)\b"
    r"|`--(?:use|build|enable|disable|skip|cmake|config)"
)
_PRODUCTS = ("genai", "extensions")  # Any other name may be a slip for one of ours.
_OUR_FACTS = frozenset({"ort_version", "ort_ref", "package", "build_flags"})


def why_not_for(package: str, signature: Signature, on_error_line: bool) -> str | None:
    if signature.rule and rule_named(signature.rule).reads_tables:
        return f"its rule reads ONNX Runtime's tables, and this is {package}"
    own_words = " ".join([signature.title, *signature.triggers, *signature.also]).lower()
    product = next((name for name in _PRODUCTS if name in package.lower()), None)
    if product is None or product in own_words:
        return None
    if not on_error_line:
        return f"only an error line counts in a report on {package}"
    first = signature.remedies[0]
    if (
        signature.fixed_in
        or first.build
        or not _OUR_FACTS.isdisjoint({*signature.when, *signature.requires})
        or _ABOUT_OUR_PRODUCT.search(f"{first.text}\n{first.run}")
    ):
        return (
            f"its advice is about ONNX Runtime's own release, build or API, and this is {package}"
        )
    return None
