"""What an earlier run proved, in words. It has a proof's values, and no runner's prose."""

from collections.abc import Iterator

from bot.reply import markdown
from bot.reply.proof import Change, Proof, WayOut


def proved_line(proof: Proof) -> str:
    words = [f"{reproduction(proof, 'this error was reproduced')}.", *ways_out(proof)]
    words += [*history(proof), "That run's options and tools may differ from yours."]
    return f"**Known from an earlier run:** {markdown.prose(' '.join(words))}"


def reproduction(proof: Proof, lead: str) -> str:
    tools = f" with {' and '.join(proof.toolchain)}" if proof.toolchain else ""
    return f"{lead} at {_ref(proof.failing[0])}{tools}"


def ways_out(proof: Proof) -> Iterator[str]:
    return (f"It went away {way_in_words(way)}." for way in proof.ways_out)


def way_in_words(way: WayOut) -> str:
    added = [way.tool] if way.tool else [f"`{each}`" for each in way.added]
    # A changed define is both added and removed.
    changed = {each.partition("=")[0] for each in way.added}
    removed = [f"`{each}`" for each in way.removed if each.partition("=")[0] not in changed]
    parts = {"with": added, "without": removed}
    return ", and ".join(f"{word} {' and '.join(some)}" for word, some in parts.items() if some)


def history(proof: Proof) -> Iterator[str]:
    if broken := proof.broken_by:
        yield f"{change_name(broken)} broke it{released(broken)}."
    if not (fix := proof.fixed_by):
        if releases := [ref for ref in proof.passing if ref.startswith("v")]:
            yield f"It did not happen at {', '.join(releases)}."
        return
    since = released(fix) or "; no release had it then"
    if fix.is_confirmed:
        yield f"{change_name(fix)} fixes it (verified on {_ref(proof.failing[0])}){since}."
    else:
        yield f"It is gone from {change_name(fix, 'commit')} on{since}."


def released(change: Change) -> str:
    return f"; first released in {change.first_release}" if change.first_release else ""


def change_name(change: Change, noun: str = "Commit") -> str:
    return f"PR {change.pull}" if change.pull else f"{noun} {_ref(change.commit)}"


def _ref(ref: str) -> str:
    return ref if ref.startswith("v") else f"`{ref[:9]}`"
