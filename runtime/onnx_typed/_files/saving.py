"""Writes a model file, and its side file, so that the path always holds one whole model.

Two files cannot be replaced at once. So new weights go under a spare name that no model uses, and
one rename puts a model that reads them at the path. That frees the side file's usual name: the
weights are copied to it, and a last rename puts a model that reads them there. A link would be
quicker than a copy, but onnx refuses a side file that is a link or has one.

Each step leaves a whole model, so nothing is ever undone. However a save ends, it only removes
those of its files that no model in the folder names; and if it is killed, the next one does.
"""

from __future__ import annotations

import errno
import os
from collections.abc import Hashable

from onnx_messages.onnx import ModelProto, TensorProto
from typedpb import MAX_BYTES, EncodeError

from .._arguments import require_model
from .._references import unread_payloads, with_location, with_reference
from ..tensors import stored_size
from .formats import contents_of, format_of
from .locks import Turn, remove, run_locked
from .names import is_spare_name, is_staged_name, spare_name, usual_name
from .neighbours import files_in
from .ownership import Ownership, is_among, require_regular, require_writable, target_of
from .progress import FileCopy, Meter, Progress, Streamed
from .regions import Region, keep_readable
from .sidefile import SMALLEST, SideFile, move_weights
from .staging import Staging
from .stored import Use, read_as_written, uses_of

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

    Raises:
        PermissionError: A file that it would replace is read-only.
        FileExistsError: Another model in the folder keeps its weights at `path`.
    """
    require_model("save", model)
    if not isinstance(path, os.PathLike) and hasattr(path, "write"):
        raise TypeError("save takes a path; for a stream, use model.write_to(stream)")
    job = _Save(model, target_of(path), external_data, progress)
    run_locked(job.path, job.run, job.clear_up)


class _Save:
    def __init__(
        self, model: ModelProto, path: str, external_data: bool | None, progress: Progress | None
    ) -> None:
        self.path = path
        self._format = format_of(path)
        self._model = model
        self._external_data = external_data
        self._progress = progress
        self._in_files = [each for each in unread_payloads(model) if isinstance(each, Region)]
        self._staging = Staging(path)
        self._ownership = Ownership(path)
        self._old: list[Use] = []
        """The external data of the model that is being replaced."""
        self._may_leave_files = True

    def run(self, turn: Turn) -> None:
        self._ownership.require_target()
        model: ModelProto | None = self._model
        if self._needs_side_file():
            self._old = self._current_uses()
            model = self._with_old_side_files() if self._may_keep_old_names(turn) else None
        if model is None:
            self._write_side_file(may_take_usual_name=turn != "nested")
        else:
            self._write_alone(model)
        has_replaced_weights = model is None and bool(self._old)
        self._may_leave_files = turn != "clean" or has_replaced_weights

    def _needs_side_file(self) -> bool:
        is_large = self._model.serialized_size > MAX_BYTES
        if self._external_data is None:
            return is_large or bool(self._in_files)
        if is_large and not self._external_data:
            raise EncodeError("the model is over protobuf's limit of 2 GiB; it needs a side file")
        return self._external_data

    def _current_uses(self) -> list[Use]:
        return uses_of(self.path) if os.path.isfile(self.path) else []

    def _may_keep_old_names(self, turn: Turn) -> bool:
        if turn == "after a kill":
            # What a killed save left under a spare name is written again, under the usual one.
            return not any(is_spare_name(use.path, self.path) for use in self._old)
        return turn == "clean"

    def _with_old_side_files(self) -> ModelProto | None:
        """The model with references to the side files that are there, if it may keep those."""
        old = {use.place: use for use in self._old if use.reference.size >= SMALLEST}
        places = {region.place() for region in self._in_files if region.size >= SMALLEST}
        if not old or old.keys() != places:
            return None
        if not all(map(self._ownership.may_keep, {use.path for use in old.values()})):
            return None
        model, inline_size = self._refer_to(old)
        fits = inline_size <= self._room_inline() and model.serialized_size <= MAX_BYTES
        return model if fits else None

    def _refer_to(self, uses: dict[Hashable, Use]) -> tuple[ModelProto, int]:
        """The model with references to `uses`, and the size of the weights that those lack."""
        inline_sizes = []

        def refer(tensor: TensorProto) -> TensorProto:
            payload = tensor.raw_data_payload
            use = uses.get(payload.place()) if isinstance(payload, Region) else None
            if use is None:
                inline_sizes.append(stored_size(tensor))
                return tensor
            payload.slice(payload.size - 1, payload.size).view()  # Raises if it is not all there.
            return with_reference(tensor, use.reference)

        model = move_weights(self._model, refer, typed_too=bool(self._external_data))
        return model, sum(inline_sizes)

    def _room_inline(self) -> float:
        if self._external_data:
            return 0
        # What was in the model's own file may stay there, with the few constants that an edit adds.
        weights = sum(region.size for region in self._in_files)
        return os.path.getsize(self.path) + _NEW_CONSTANTS * weights

    def _write_alone(self, model: ModelProto) -> None:
        contents = contents_of(model, self._format)
        meter = Meter(self._progress, _size(contents))
        self._staging.move(self._stage(contents, meter, like=self.path), self.path)

    def _write_side_file(self, *, may_take_usual_name: bool) -> None:
        usual = usual_name(self.path)
        require_regular(usual)
        takes_usual = may_take_usual_name and self._ownership.may_replace(usual, self._old)
        takes_two_steps = takes_usual and is_among(usual, self._old)
        first = usual if takes_usual and not takes_two_steps else spare_name(self.path)

        side = SideFile(self._model, os.path.basename(first), typed_too=bool(self._external_data))
        if not side.size and not self._external_data:
            self._write_alone(self._model)
            return
        if takes_usual:
            require_writable(usual)
        contents = contents_of(side.model, self._format)
        copies = 2 if takes_two_steps else 1
        meter = Meter(self._progress, copies * side.size + _size(contents))
        staged_model = self._stage(contents, meter, like=self.path)
        staged_data = self._stage(side, meter, like=self._old_side_file() or self.path)
        final_model = self._stage_renamed(staged_model, usual) if takes_two_steps else None
        self._move_both(staged_data, first, staged_model)
        if final_model:
            self._copy_to_usual_name(first, final_model, meter)

    def _old_side_file(self) -> str | None:
        return self._old[0].path if self._old and os.path.isfile(self._old[0].path) else None

    def _stage_renamed(self, staged_model: str, side_file: str) -> str:
        """The staged model again, naming `side_file`. Reading it back computes no weight twice."""
        model = read_as_written(staged_model, self._format)
        contents = contents_of(with_location(model, os.path.basename(side_file)), self._format)
        return self._stage(contents, Meter(None, 0), like=self.path)

    def _copy_to_usual_name(self, spare: str, staged_model: str, meter: Meter) -> None:
        """If it cannot, the model is saved all the same, with its weights under the spare name."""
        try:
            staged_data = self._stage(FileCopy(spare), meter, like=spare)
        except OSError as error:
            if error.errno in (errno.ENOSPC, errno.EDQUOT):
                return
            raise
        # Someone may have made a backup of the old model while the weights were being written.
        self._ownership = Ownership(self.path)
        usual = usual_name(self.path)
        if self._ownership.may_replace(usual, self._old):
            self._move_both(staged_data, usual, staged_model)

    def _stage(self, contents: Streamed | bytes, meter: Meter, *, like: str) -> str:
        return self._staging.write(lambda file: meter.fill(file, contents), like=like)

    def _move_both(self, staged_data: str, name: str, staged_model: str) -> None:
        """No model names `name` yet."""
        keep_readable(name)
        self._staging.move(staged_data, name)
        self._staging.move(staged_model, self.path)

    def clear_up(self) -> None:
        # Listing the folder at each save would make filling a large one quadratic.
        if not self._may_leave_files:
            return
        side_files = []
        for path in files_in(os.path.dirname(self.path)):
            if is_staged_name(path, self.path):
                remove(path)
            elif is_spare_name(path, self.path):
                side_files.append(path)
        if not side_files:
            return
        usual = usual_name(self.path)
        if os.path.lexists(usual) and is_among(usual, self._old):
            side_files.append(usual)
        uses = self._current_uses()
        for path in side_files:
            if not is_among(path, uses) and self._ownership.may_replace(path, self._old):
                keep_readable(path)
                remove(path)


def _size(contents: ModelProto | bytes) -> int:
    return len(contents) if isinstance(contents, bytes) else contents.serialized_size
