"""ONNX's own text syntax, through the onnx package's parser and printer."""

from __future__ import annotations

from itertools import zip_longest

from onnx_messages.onnx import ModelProto, TensorProto
from typedpb import DecodeError, EncodeError, PlainValue, transform

from .._onnx import import_onnx
from .._references import with_data
from ..tensors import raw_payload, stored_size

_USER = "ONNX's text syntax"


def parse(text: str) -> bytes:
    onnx = import_onnx(_USER)
    try:
        wire: bytes = onnx.parser.parse_model(text).SerializeToString()
    except (onnx.parser.ParseError, ValueError, IndexError, RuntimeError) as error:
        cause = error.args[0]
        reason = cause.decode(errors="replace") if type(cause) is bytes else str(error)
        raise DecodeError(f"not a valid model in {_USER}: {reason[:1000]!r}") from None
    return wire


def render(model: ModelProto) -> str:
    """The syntax has no place for much that a model can hold, so the text is read back first."""
    onnx = import_onnx(_USER)
    model = ModelProto.parse_from(model.to_bytes())  # Each weight is read or computed just once.
    try:
        text: str = onnx.printer.to_text(model.to_pb(onnx.ModelProto))
        lost = _difference(_plain(model), _plain(ModelProto.parse_from(parse(text))))
    except (DecodeError, UnicodeError) as error:
        lost = f" (onnx cannot read its own text back: {error})"
    if lost is not None:
        raise EncodeError(
            f"{_USER} cannot hold model{lost}; save it as .txtpb, which holds everything"
        )
    return text


def _plain(model: ModelProto) -> PlainValue:
    def as_raw(tensor: TensorProto) -> TensorProto:
        return with_data(tensor, raw_payload(tensor)) if stored_size(tensor) else tensor

    return dict(transform(model, TensorProto, as_raw).to_dict().items())


def _difference(ours: PlainValue | None, theirs: PlainValue | None) -> str | None:
    """The path to the first difference. An empty value is as good as an unset one."""
    if isinstance(ours, dict) and isinstance(theirs, dict):
        pairs = [(f".{key}", ours.get(key), theirs.get(key)) for key in ours | theirs]
    elif isinstance(ours, list) and isinstance(theirs, list):
        pairs = [(f"[{i}]", *pair) for i, pair in enumerate(zip_longest(ours, theirs))]
    else:
        are_empty = not ours and not theirs
        are_nan = ours != ours and theirs != theirs
        return None if ours == theirs or are_empty or are_nan else ""
    for step, left, right in pairs:
        if (path := _difference(left, right)) is not None:
            return step + path
    return None
