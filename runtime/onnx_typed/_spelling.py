"""Errors that suggest the nearest name."""

from __future__ import annotations

from collections.abc import Iterable


def nearest(name: str, known: Iterable[str], likeness: float = 0.6) -> str:
    """The end of a message: a suggestion, or nothing."""
    from difflib import get_close_matches

    folded = {each.lower(): each for each in known}
    # difflib is quadratic in the length of a name.
    short = [each for each in folded if len(each) < 400]
    found = get_close_matches(name[:200].lower(), short, 1, likeness)
    return f"; did you mean {folded[found[0]]!r}?" if found else ""


def no_operator(name: str, module: Iterable[str]) -> AttributeError:
    hint = nearest(name, [each for each in module if each[0].isupper()])
    return AttributeError(f"ONNX has no operator {name!r}{hint or '; CustomOp makes any other'}")


def no_contrib_operator(name: str, module: Iterable[str]) -> AttributeError:
    hint = nearest(name, [each for each in module if each[0].isupper()])
    way_out = "; ONNX's own are in `op`, and a subclass of CustomOp declares any other"
    return AttributeError(f"contrib has no operator {name!r}{hint or way_out}")
