"""Writes a model file, and its side file, so that the path always holds one whole model."""

from __future__ import annotations

import errno
import os
from collections.abc import Callable
from typing import BinaryIO

import onnx_typed.external as external
from onnx_messages.onnx import ModelProto
from typedpb import MAX_BYTES, EncodeError

from ._errors import not_ours
from .datafile import keep_readable
from .formats import Format, format_of
from .sidefile import SideFile
from .staging import Staging, locked

_PROGRESS_STEP = 8 << 20


def save(
    model: ModelProto,
    path: str | os.PathLike[str],
    *,
    external_data: bool | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> None:
    """Write a model. If this fails or is killed, `path` holds the old model or the new one.

    Weights go in the side file `<name>.data` if the model has external data or passes 2 GiB;
    `external_data` forces that on or off. `progress` is called with the bytes done and the total.
    A `.json`, `.txtpb` or `.textproto` suffix selects that format.
    """
    if not isinstance(model, ModelProto):
        raise not_ours("save", "a ModelProto", model)
    if not isinstance(path, os.PathLike) and hasattr(path, "write"):
        raise TypeError("save takes a path; for a stream, use model.write_to(stream)")
    path = _target(path)
    form = format_of(path)
    if form != "binary" and model.discard_unknown_fields() is not model:
        raise EncodeError(
            f"the model has fields from a newer ONNX, which {form} cannot hold; save it as"
            " .onnx, or drop them with discard_unknown_fields()"
        )
    regions = external.regions(model)
    is_large = model.serialized_size > MAX_BYTES
    with Staging(os.path.dirname(path), durable=os.path.lexists(path)) as staging:
        if external_data or (external_data is None and (regions or is_large)):
            _save_with_side_file(model, path, staging, progress, is_large=is_large)
            return
        if is_large or sum(region.size for region in regions) > MAX_BYTES:
            raise EncodeError("the model is over protobuf's limit of 2 GiB; it needs a side file")
        contents = _contents(external.read_in(model) if regions else model, form)
        staged = _write(staging, contents, path, _Meter(progress, _size(contents)))
        with locked(os.path.dirname(path)):
            staging.move(staged, path)


def _target(path: str | os.PathLike[str]) -> str:
    """A link at the path is replaced, not followed: it may lead into a cache."""
    folder, name = os.path.split(os.fsdecode(path))
    if not os.path.isdir(folder or "."):
        raise FileNotFoundError(errno.ENOENT, "No such folder", folder)
    target = os.path.join(os.path.realpath(folder), name)
    _require_replaceable(target)
    return target


def _require_replaceable(path: str) -> None:
    if os.path.isdir(path):
        raise IsADirectoryError(errno.EISDIR, "Is a folder", path)
    if os.path.exists(path) and not os.path.isfile(path):
        raise ValueError(f"{path} is not a regular file; use model.write_to(stream) for it")


def _save_with_side_file(
    model: ModelProto,
    path: str,
    staging: Staging,
    progress: Callable[[int, int], object] | None,
    *,
    is_large: bool,
) -> None:
    data_path, form = f"{path}.data", format_of(path)
    _require_replaceable(data_path)
    side = SideFile(model, os.path.basename(data_path), move_sparse=is_large)
    contents = _contents(side.model, form)
    meter = _Meter(progress, side.size + _size(contents))
    staged_model = _write(staging, contents, path, meter)
    staged_data = staging.new_path()
    like = data_path if os.path.exists(data_path) else path
    with staging.create(staged_data, like=like) as meter.file:
        for block in side.blocks():
            meter.write(block)

    def move_both() -> None:
        keep_readable(data_path)
        staging.move(staged_data, data_path)
        staging.move(staged_model, path)

    # Two saves to one path must not leave the model of one with the weights of the other.
    with locked(os.path.dirname(path)):
        if not os.path.exists(path):
            move_both()
            return

        # Two files cannot be replaced at once. So the old model first gives way to one that reads
        # the new weights under a temporary name, which frees the side file to be replaced.
        old_model, bridge_data = staging.duplicate(path), staging.duplicate(staged_data)
        bridge = SideFile(model, os.path.basename(bridge_data), move_sparse=is_large).model
        staged_bridge = _write(staging, _contents(bridge, form), path, _Meter(None, 0))
        try:
            staging.move(staged_bridge, path)
            move_both()
        except BaseException:
            if os.path.exists(staged_model) and not os.path.exists(staged_bridge):
                # The bridge gives way to whichever model the side file now belongs to.
                try:
                    staging.move(old_model if os.path.exists(staged_data) else staged_model, path)
                except BaseException:
                    staging.keep(bridge_data)
                    raise
            raise


def _contents(model: ModelProto, form: Format) -> ModelProto | bytes:
    if form == "binary":
        return model
    return (model.to_json(schema_names=True) if form == "json" else model.to_text()).encode()


def _size(contents: ModelProto | bytes) -> int:
    return len(contents) if isinstance(contents, bytes) else contents.serialized_size


def _write(staging: Staging, contents: ModelProto | bytes, like: str, meter: _Meter) -> str:
    staged = staging.new_path()
    with staging.create(staged, like=like) as meter.file:
        if isinstance(contents, bytes):
            meter.write(contents)
        else:
            contents.write_to(meter)
    return staged


class _Meter:
    """A stream that reports what it passes on, to one file after another."""

    file: BinaryIO

    def __init__(self, progress: Callable[[int, int], object] | None, total: int) -> None:
        self._progress = progress
        self._total = total
        self._done = 0

    def write(self, data: bytes | memoryview, /) -> int:
        if self._progress is None:
            return self.file.write(data)
        for start in range(0, len(data), _PROGRESS_STEP):
            self._done += self.file.write(memoryview(data)[start : start + _PROGRESS_STEP])
            self._progress(self._done, self._total)
        return len(data)
