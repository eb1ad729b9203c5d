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
from functools import cached_property
from typing import BinaryIO, TypeAlias

from onnx_messages.onnx import ModelProto, TensorProto
from typedpb import MAX_BYTES, EncodeError
from typedpb.errors import wrong_type

from .._references import Reference, unread_payloads, with_reference
from ..tensors import stored_size
from . import neighbours
from .datafile import Region, keep_readable
from .formats import contents_of, format_of
from .locks import Turn, remove, run_locked
from .names import is_spare_name, is_staged_name, spare_name, usual_name
from .neighbours import key_of, keys_of
from .sidefile import SMALLEST, SideFile, move_weights
from .staging import Staging

Progress: TypeAlias = Callable[[int, int], object]

_PROGRESS_STEP = 8 << 20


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
    if not isinstance(model, ModelProto):
        raise wrong_type("save", "a ModelProto", model)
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
        self._old: list[Region] = []
        """The external data of the model that is being replaced."""
        self._may_leave_files = os.path.lexists(path)

    def run(self, turn: Turn) -> None:
        try:
            self._write(turn)
        except BaseException:
            self._may_leave_files = True
            raise

    def _write(self, turn: Turn) -> None:
        is_large = self._model.serialized_size > MAX_BYTES
        if self._external_data is False and is_large:
            raise EncodeError("the model is over protobuf's limit of 2 GiB; it needs a side file")
        if not (
            self._external_data or (self._external_data is None and (self._unread or is_large))
        ):
            return self._install(self._model)
        self._old = neighbours.regions_of(self.path)
        if turn == "clean" and (model := self._with_old_side_file()):
            return self._install(model)
        self._write_side_file(may_take_usual_name=turn != "nested")

    def _with_old_side_file(self) -> ModelProto | None:
        """The model with references to the weights that are there, if those are still its own."""
        old = {region.place(): region for region in self._old if region.size >= SMALLEST}
        if not old or old.keys() != {p.place() for p in self._unread if p.size >= SMALLEST}:
            return None
        for file in {region.file for region in old.values()}:
            # A model that is no longer a link into a store may not read from there.
            if not file.stamp or not file.path.startswith(os.path.join(file.folder, "")):
                return None
        added = []

        def refer(tensor: TensorProto) -> TensorProto:
            region = old.get(tensor.raw_data_payload.place())
            if region is None:
                added.append(stored_size(tensor))
                return tensor
            region.slice(region.size - 1, region.size).view()  # Raises if it is not all there.
            return with_reference(
                tensor, Reference(region.file.location, region.offset, region.size)
            )

        model = move_weights(self._model, refer, typed_too=bool(self._external_data))
        # What was in the model's own file may stay there, with the few constants that an edit adds.
        allowed = os.path.getsize(self.path) + sum(region.size for region in old.values()) // 16
        fits = sum(added) <= (0 if self._external_data else allowed)
        return model if fits and model.serialized_size <= MAX_BYTES else None

    def _write_side_file(self, *, may_take_usual_name: bool) -> None:
        usual = _replaceable(usual_name(self.path))
        is_ours = key_of(usual) in keys_of(self._old)
        is_free = may_take_usual_name and not (
            os.path.lexists(usual) and key_of(usual) in self._others
        )
        first = usual if is_free and not is_ours else spare_name(self.path)

        side = SideFile(self._model, os.path.basename(first), typed_too=bool(self._external_data))
        if not side.size and not self._external_data:
            return self._install(self._model)
        model = contents_of(side.model, format_of(self.path))
        meter = _Meter(self._progress, side.size + _size(model))
        staged_model = self._stage(model, meter)
        like = self._old[0].file.path if self._old and self._old[0].file.stamp else self.path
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

    @cached_property
    def _others(self) -> set[str]:
        return neighbours.used_by_others(self.path)

    def clear_up(self, turn: Turn) -> None:
        # Listing the folder for each new file would make filling a large one quadratic.
        if turn == "clean" and not self._may_leave_files:
            return
        side_files = []
        for name in neighbours.listing(os.path.dirname(self.path)):
            if is_staged_name(name, self.path):
                remove(name)
            elif is_spare_name(name, self.path):
                side_files.append(name)
        if side_files and key_of(usual_name(self.path)) in keys_of(self._old):
            side_files.append(usual_name(self.path))
        in_use = keys_of(neighbours.regions_of(self.path)) if side_files else set()
        for name in side_files:
            if key_of(name) not in in_use and key_of(name) not in self._others:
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
