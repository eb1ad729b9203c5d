"""Writes a model file, and its side file, so that the path always holds one whole model.

Two files cannot be replaced at once. So new weights go under a spare name that no model uses, and
one rename puts a model that reads them at the path. That frees the side file's usual name: the
weights are linked to it, and a last rename puts a model that reads them there.

Each step leaves a whole model, so nothing is ever undone. However a save ends, it only removes
those of its files that no model in the folder names; and if it is killed, the next one does.
"""

from __future__ import annotations

import errno
import os
from collections.abc import Callable
from typing import BinaryIO, TypeAlias

from onnx_messages.onnx import ModelProto, TensorProto
from typedpb import MAX_BYTES, EncodeError

from .._arguments import require_model
from .._references import unread_payloads, with_reference
from ..tensors import stored_size
from .formats import contents_of, format_of
from .locks import Turn, remove, run_locked
from .names import is_spare_name, is_staged_name, spare_name, usual_name
from .neighbours import Neighbours, Use, files_in, names, uses_of
from .regions import keep_readable
from .sidefile import SMALLEST, SideFile, move_weights
from .staging import Staging

Progress: TypeAlias = Callable[[int, int], object]

_PROGRESS_STEP = 8 << 20
_NEW_CONSTANTS = 1 / 16
"""The share of its weights that a model may gain inline, rather than get a new side file."""


def save(
    model: ModelProto,
    path: str | os.PathLike[str],
    *,
    external_data: bool | None = None,
    progress: Progress | None = None,
) -> None:
    """Write a model. If this fails or is killed, `path` holds the old model or the new one.

    Args:
        model: The model to write.
        path: Where. A `.json`, `.txtpb`, `.textproto` or `.onnxtxt` suffix selects that format.
        external_data: Whether weights go in the side file `<name>.data`. By default they do if the
            model was loaded with external data, or passes 2 GiB.
        progress: Called with the bytes written so far, and the total.
    """
    require_model("save", model)
    if not isinstance(path, os.PathLike) and hasattr(path, "write"):
        raise TypeError("save takes a path; for a stream, use model.write_to(stream)")
    job = _Save(model, _target(path), external_data, progress)
    run_locked(job.path, job.run, job.clear_up)


def _target(path: str | os.PathLike[str]) -> str:
    """A link at the path is replaced, not followed: it may lead into a cache."""
    folder, name = os.path.split(os.fsdecode(path))
    if not os.path.isdir(folder or "."):
        raise FileNotFoundError(errno.ENOENT, "No such folder", folder)
    return _replaceable(os.path.join(os.path.realpath(folder), name))


def _replaceable(path: str) -> str:
    if os.path.isdir(path):
        raise IsADirectoryError(errno.EISDIR, "Is a folder", path)
    if os.path.exists(path) and not os.path.isfile(path):
        raise ValueError(f"{path} is not a regular file; use model.write_to(stream) for it")
    return path


class _Save:
    def __init__(
        self, model: ModelProto, path: str, external_data: bool | None, progress: Progress | None
    ) -> None:
        self.path = path
        self._model = model
        self._external_data = external_data
        self._progress = progress
        self._unread = unread_payloads(model)
        self._staging = Staging(path)
        self._neighbours = Neighbours(path)
        self._old: list[Use] = []
        """The external data of the model that is being replaced."""
        self._may_leave_files = True

    def run(self, turn: Turn) -> None:
        is_large = self._model.serialized_size > MAX_BYTES
        if self._external_data is False and is_large:
            raise EncodeError("the model is over protobuf's limit of 2 GiB; it needs a side file")
        model: ModelProto | None = self._model
        if self._external_data or (self._external_data is None and (self._unread or is_large)):
            self._old = self._uses()
            # What a killed save left under a spare name is written again, under the usual one.
            is_spare = bool(self._old) and is_spare_name(self._old[0].path, self.path)
            may_keep = turn == "clean" or (turn == "after a kill" and not is_spare)
            model = self._with_old_side_file() if may_keep else None
        if model is None:
            self._write_side_file(may_take_usual_name=turn != "nested")
        else:
            self._install(model)
        self._may_leave_files = turn != "clean" or (model is None and bool(self._old))

    def _uses(self) -> list[Use]:
        return uses_of(self.path) if os.path.isfile(self.path) else []

    def _with_old_side_file(self) -> ModelProto | None:
        """The model with references to the side files that are there, if it may keep those."""
        old = {use.place: use for use in self._old if use.reference.size >= SMALLEST}
        has_same_weights = old.keys() == {p.place() for p in self._unread if p.size >= SMALLEST}
        # A model that was a link into a store will not be one, and so may not read from there.
        folder = os.path.join(os.path.dirname(self.path), "")
        if not (old and has_same_weights and all(u.path.startswith(folder) for u in old.values())):
            return None
        inline = []

        def refer(tensor: TensorProto) -> TensorProto:
            payload = tensor.raw_data_payload
            if (use := old.get(payload.place())) is None:
                inline.append(stored_size(tensor))
                return tensor
            payload.slice(payload.size - 1, payload.size).view()  # Raises if it is not all there.
            return with_reference(tensor, use.reference)

        model = move_weights(self._model, refer, typed_too=bool(self._external_data))
        # What was in the model's own file may stay there, with the few constants that an edit adds.
        room = os.path.getsize(self.path) + _NEW_CONSTANTS * sum(p.size for p in self._unread)
        fits = sum(inline) <= (0 if self._external_data else room)
        return model if fits and model.serialized_size <= MAX_BYTES else None

    def _write_side_file(self, *, may_take_usual_name: bool) -> None:
        usual = _replaceable(usual_name(self.path))
        is_ours = names(self._old, usual)
        is_taken = os.path.lexists(usual) and self._neighbours.need(usual)
        is_free = may_take_usual_name and not is_taken
        first = usual if is_free and not is_ours else spare_name(self.path)

        side = SideFile(self._model, os.path.basename(first), typed_too=bool(self._external_data))
        if not side.size and not self._external_data:
            return self._install(self._model)
        model = contents_of(side.model, format_of(self.path))
        meter = _Meter(self._progress, side.size + _size(model))
        staged_model = self._stage(model, meter)
        like = self._old[0].path if self._old and os.path.isfile(self._old[0].path) else self.path
        staged_data = self._staging.write(lambda file: meter.fill(file, side), like=like)
        self._move_both(staged_data, first, staged_model)
        if is_free and is_ours:
            model = contents_of(side.model_for(os.path.basename(usual)), format_of(self.path))
            staged_model = self._stage(model, _Meter(None, 0))
            self._move_both(self._staging.duplicate(first), usual, staged_model)

    def _move_both(self, staged_data: str, name: str, staged_model: str) -> None:
        """No model names `name` yet."""
        keep_readable(name)
        self._staging.move(staged_data, name)
        self._staging.move(staged_model, self.path)

    def _install(self, model: ModelProto) -> None:
        contents = contents_of(model, format_of(self.path))
        self._staging.move(
            self._stage(contents, _Meter(self._progress, _size(contents))), self.path
        )

    def _stage(self, contents: ModelProto | bytes, meter: _Meter) -> str:
        return self._staging.write(lambda file: meter.fill(file, contents), like=self.path)

    def clear_up(self) -> None:
        # Listing the folder at each save would make filling a large one quadratic.
        if not self._may_leave_files:
            return
        side_files = []
        for entry in files_in(os.path.dirname(self.path)):
            if is_staged_name(entry.path, self.path):
                keep_readable(entry.path)  # It may be a second name of a side file.
                remove(entry.path)
            elif is_spare_name(entry.path, self.path):
                side_files.append(entry.path)
        usual = usual_name(self.path)
        if side_files and os.path.lexists(usual) and names(self._old, usual):
            side_files.append(usual)
        uses = self._uses() if side_files else []
        for name in side_files:
            if not names(uses, name) and not self._neighbours.need(name):
                keep_readable(name)
                remove(name)


def _size(contents: ModelProto | bytes) -> int:
    return len(contents) if isinstance(contents, bytes) else contents.serialized_size


class _Meter:
    """A stream that reports what it passes on, to one file after another."""

    def __init__(self, progress: Progress | None, total: int) -> None:
        self._progress = progress
        self._total = total
        self._done = 0

    def fill(self, file: BinaryIO, contents: ModelProto | SideFile | bytes) -> None:
        self._file = file
        if isinstance(contents, bytes):
            self.write(contents)
        else:
            contents.write_to(self)

    def write(self, data: bytes | memoryview, /) -> int:
        if self._progress is None:
            return self._file.write(data)
        for start in range(0, len(data), _PROGRESS_STEP):
            self._done += self._file.write(memoryview(data)[start : start + _PROGRESS_STEP])
            self._progress(self._done, self._total)
        return len(data)
