"""Whatever happens to `save`, the path holds one whole model with its own weights."""

import contextlib
import errno
import itertools
import os
import random
import stat
import struct
import sys
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import onnx
import pytest

from onnx_models import (
    files_in,
    number_for_every_reader,
    number_of,
    numbered,
    places,
    run_python,
    start_python,
)
from onnx_typed import load, save
from onnx_typed._files import progress

posix = pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals and limits")
FINAL_NAMES = {"m.onnx", "m.onnx.data"}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "m.onnx"


def watch(patch, name, action, owner=os):
    """Call `action` with the number and arguments of each call, before the real one."""
    real, count = getattr(owner, name), itertools.count()

    def watched(*arguments):
        action(next(count), *arguments)
        return real(*arguments)

    patch.setattr(owner, name, watched)


def fail(patch, name, numbers, error):
    """Make the calls with these numbers raise. The list returned notes those that did."""
    failed = []

    def action(number, *arguments):
        if number in numbers:
            failed.append(number)
            raise error

    watch(patch, name, action, progress.Meter if name == "write" else os)
    return failed


def assert_whole(path):
    """The folder has the model, its weights in one file that onnx reads too, and nothing else."""
    number = number_of(load(path))
    assert number == onnx.load(path).model_version
    in_use = {place["location"] for place in places(path).values() if place}
    assert files_in(path.parent).keys() - {"m.onnx.data"} == {"m.onnx", *in_use} - {"m.onnx.data"}
    return number


@pytest.mark.parametrize("call", ["write", "fsync", "replace"])
@pytest.mark.parametrize("error", [OSError(errno.ENOSPC, "full"), KeyboardInterrupt()], ids=repr)
@pytest.mark.parametrize(("old", "new"), list(itertools.product([False, True], repeat=2)))
def test_any_one_call_may_fail(call, error, old, new, path):
    for number in itertools.count():
        save(numbered(1), path, external_data=old)
        in_hand = load(path)
        with pytest.MonkeyPatch.context() as patch:
            failed = fail(patch, call, [number], error)
            try:
                save(numbered(2), path, external_data=new)
                allowed = [2]
            except type(error):
                allowed = [1, 2]
        assert assert_whole(path) in allowed and number_of(in_hand) == 1
        if not failed:
            assert number
            assert files_in(path.parent).keys() <= FINAL_NAMES
            break


@pytest.mark.parametrize("first", [0, 1, 2, 3])
def test_renames_may_fail_for_good(first, path):
    save(numbered(1), path, external_data=True)
    with pytest.MonkeyPatch.context() as patch, pytest.raises(OSError, match="gone"):
        fail(patch, "replace", range(first, 9), OSError(errno.EIO, "gone"))
        save(numbered(2), path, external_data=True)
    assert assert_whole(path) == (2 if first > 1 else 1)


def test_a_model_that_cannot_be_read_is_not_taken_to_need_no_weights(path):
    backup = path.with_name("backup.onnx")
    for number, has_backup in itertools.product(range(12), [False, True]):
        backup.unlink(missing_ok=True)
        save(numbered(1), path, external_data=True)
        if has_backup:
            backup.write_bytes(path.read_bytes())
        with pytest.MonkeyPatch.context() as patch, contextlib.suppress(OSError):
            fail(patch, "fstat", [number], OSError(errno.EMFILE, "too many open files"))
            save(numbered(2), path, external_data=True)
        assert number_of(load(path)) and (not has_backup or number_of(load(backup)) == 1)


def at_call(number, action):
    """A profiler that acts at the numbered call or return: where Python would run a handler."""
    count, acted = itertools.count(), []

    def profile(frame, event, argument):
        if "_files" in frame.f_code.co_filename and next(count) == number:
            acted.append(number)
            action()

    return profile, acted


@posix
@pytest.mark.filterwarnings("ignore::pytest.PytestUnraisableExceptionWarning")
@pytest.mark.parametrize("then_exit", [False, True])
def test_a_save_may_begin_anywhere_in_another(then_exit, path):
    def handler():
        save(numbered(3), path, external_data=True)
        assert number_of(load(path)) == 3
        if then_exit:
            raise SystemExit

    for number in itertools.count(0, 5):
        save(numbered(1), path, external_data=True)
        profile, acted = at_call(number, handler)
        allowed = [2, 3]
        sys.setprofile(profile)
        try:
            save(numbered(2), path, external_data=True)
        except SystemExit:
            allowed = [3]
        finally:
            sys.setprofile(None)
        assert number_of(load(path)) in allowed
        if not acted:
            break
    assert number > 100 and files_in(path.parent).keys() == FINAL_NAMES


@posix
@pytest.mark.filterwarnings("ignore::pytest.PytestUnraisableExceptionWarning")
def test_one_interrupt_anywhere_leaves_a_model_that_onnx_reads(path):
    def interrupt():
        raise KeyboardInterrupt

    for number in itertools.count(0, 5):
        save(numbered(1), path, external_data=True)
        profile, acted = at_call(number, interrupt)
        sys.setprofile(profile)
        try:
            with contextlib.suppress(KeyboardInterrupt):
                save(numbered(2), path, external_data=True)
        finally:
            sys.setprofile(None)
        assert onnx.load(path).model_version == number_of(load(path))
        assert not list(path.parent.glob("*.tmp"))
        if not acted:
            break


@posix
def test_a_child_of_a_killed_save_holds_no_lock(path):
    code = """
import os, sys
from onnx_models import numbered
from onnx_typed import save
def fork_and_die(*_):
    if os.fork():
        os._exit(9)
    print(flush=True)
    os.read(os.open(sys.argv[2], os.O_RDONLY), 1)
    os._exit(0)
save(numbered(1), sys.argv[1], progress=fork_and_die)
"""
    os.mkfifo(release := path.with_name("release"))
    with start_python(code, path, release) as process:
        assert process.stdout.readline() and process.wait() == 9
        save(numbered(2), path)
        release.write_bytes(b"")
    assert number_of(load(path)) == 2


INTERRUPTED = """
import gc, os, random, signal, sys, threading, warnings
from onnx_models import number_of, numbered
from onnx_typed import load, save
warnings.simplefilter("ignore", ResourceWarning)
sys.unraisablehook = lambda _: None
path, chance, models, left = sys.argv[1], random.Random(0), [numbered(1), numbered(2)], 0

def interrupt(number, frame):
    global left
    if left and frame.f_globals is not globals():
        left -= 1
        raise KeyboardInterrupt

signal.signal(signal.SIGALRM, interrupt)
save(models[0], path, external_data=True)
descriptors, stopped = len(os.listdir("/dev/fd")), 0
for trial in range(int(sys.argv[2])):
    left = chance.randint(1, 6)
    signal.setitimer(signal.ITIMER_REAL, chance.uniform(1e-6, 0.008), chance.uniform(2e-5, 2e-4))
    try:
        save(models[trial % 2], path, external_data=trial % 7 > 0)
    except KeyboardInterrupt:
        stopped += 1
    left = 0
    signal.setitimer(signal.ITIMER_REAL, 0)
    number_of(load(path))
gc.collect()
assert (len(os.listdir("/dev/fd")), threading.active_count()) == (descriptors, 1)
save(models[0], path, external_data=True)
print(stopped)
"""


@posix
@pytest.mark.parametrize("trials", [300, pytest.param(10_000, marks=pytest.mark.slow)])
def test_real_interrupts_may_come_in_bursts(trials, path):
    stopped = int(run_python(INTERRUPTED, path, trials))
    print(f"{stopped} of {trials} saves were interrupted")
    assert stopped and files_in(path.parent).keys() == FINAL_NAMES


@posix
def test_no_one_elses_lock_is_waited_for(path):
    import fcntl

    save(numbered(1), path, external_data=True)
    descriptors = [os.open(name, os.O_RDONLY) for name in (path.parent, path, f"{path}.data")]
    for descriptor in descriptors:
        fcntl.flock(descriptor, fcntl.LOCK_EX)
    save(numbered(2), path, external_data=True)
    assert assert_whole(path) == 2
    for descriptor in descriptors:
        os.close(descriptor)


def test_the_new_weights_keep_their_spare_name_if_there_is_no_room_for_a_copy(path, monkeypatch):
    save(numbered(1), path, external_data=True)

    def fill_disk(*_):
        raise OSError(errno.ENOSPC, "full")

    monkeypatch.setattr(progress.FileCopy, "write_to", fill_disk)
    save(numbered(2), path, external_data=True)
    assert number_for_every_reader(path) == 2 and len(files_in(path.parent)) == 2


def test_a_model_that_lost_its_weights_is_never_given_new_ones(path, monkeypatch):
    save(numbered(1), path, external_data=True)
    os.unlink(f"{path}.data")
    watch(monkeypatch, "replace", lambda number, *_: number > 1 and number_of(load_now(path)))
    save(numbered(2), path, external_data=True)
    assert number_of(load(path)) == 2


def load_now(path):
    """Load from a copy of the folder, as a crash would leave it."""
    copy = path.parent.with_name(f"{path.parent.name}-{os.urandom(4).hex()}")
    copy.mkdir()
    for file in path.parent.glob("m.*"):
        (copy / file.name).write_bytes(file.read_bytes())
    return load(copy / path.name)


@posix
@pytest.mark.parametrize("external_data", [False, True])
def test_each_file_is_synced_before_it_is_moved_and_the_folder_after(external_data, path):
    save(numbered(1), path, external_data=True)
    synced, steps = set(), []

    def on_sync(_, descriptor):
        status = os.fstat(descriptor)
        synced.add((status.st_ino, status.st_size))
        steps.extend(["folder"] * stat.S_ISDIR(status.st_mode))

    def on_move(_, source, target):
        assert (os.stat(source).st_ino, os.stat(source).st_size) in synced
        steps.append("move")

    with pytest.MonkeyPatch.context() as patch:
        watch(patch, "fsync", on_sync)
        watch(patch, "replace", on_move)
        save(numbered(2), path, external_data=external_data)
    assert steps == ["move", "folder"] * (4 if external_data else 1)


@posix
def test_a_limit_on_file_size_leaves_the_old_files(path):
    save(numbered(1), path, external_data=True)
    before = files_in(path.parent)
    code = """
import errno, resource, sys
from onnx_models import numbered
from onnx_typed import save
model, most = numbered(2), resource.getrlimit(resource.RLIMIT_FSIZE)[1]
for limit in (0, 100, 5000, 24575):
    for option in (False, True):
        resource.setrlimit(resource.RLIMIT_FSIZE, (limit, most))
        try:
            save(model, sys.argv[1], external_data=option)
        except OSError as error:
            print(errno.errorcode[error.errno])
"""
    assert run_python(code, path).split() == ["EFBIG"] * 8
    assert files_in(path.parent) == before


@pytest.mark.parametrize("renames", [0, 1, 2, 3, 4])
@pytest.mark.parametrize("next_save", ["its own", "another", "inline"])
def test_a_kill_at_each_rename_is_cleared_up_by_the_next_save(renames, next_save, path):
    save(numbered(1), path, external_data=True)
    code = """
import os, sys
from onnx_models import numbered
from onnx_typed import save
left, replace = int(sys.argv[2]), os.replace
def counted(*paths):
    global left
    if left:
        replace(*paths)
        left -= 1
    if not left:
        os._exit(9)
os.replace = counted
save(numbered(2), sys.argv[1], external_data=True)
"""
    with start_python(code, path, renames) as process:
        assert process.wait() == 9
    survivor = load(path)
    assert number_for_every_reader(path) == (2 if renames > 1 else 1)
    model = survivor if next_save == "its own" else numbered(3)
    save(model, path, external_data={"another": True}.get(next_save))
    assert assert_whole(path) == model.model_version and number_of(survivor)
    assert files_in(path.parent).keys() == FINAL_NAMES


KILL_AT_EACH_STEP = """
import itertools, os, signal, sys
from onnx_models import numbered
from onnx_typed import load, save
root, old, new = sys.argv[1:]

def kill_before(step, folder):
    steps = itertools.count()
    def hook(event, arguments):
        is_on_files = event == "open" or event.startswith(("os.", "fcntl."))
        if is_on_files and event != "os.kill" and next(steps) == step:
            os.kill(os.getpid(), signal.SIGKILL)
    sys.addaudithook(hook)

for step in itertools.count():
    os.mkdir(folder := f"{root}/{step}")
    save(numbered(1), path := f"{folder}/m.onnx", external_data=old != "inline")
    if old == "backed up":
        open(f"{folder}/backup.onnx", "wb").write(open(path, "rb").read())
    model = load(path).with_doc_string("edited") if new == "edit" else numbered(2)
    if not (child := os.fork()):
        kill_before(step, folder)
        save(model, path, external_data=new != "inline")
        os._exit(0)
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    if status != -signal.SIGKILL:
        sys.exit(status)
"""


@posix
@pytest.mark.parametrize(
    ("old", "new"),
    [
        *(("pair", "pair"), ("pair", "edit"), ("pair", "inline")),
        *(("inline", "pair"), ("backed up", "pair")),
    ],
)
def test_every_reader_opens_what_a_kill_at_any_step_leaves(old, new, tmp_path):
    run_python(KILL_AT_EACH_STEP, tmp_path, old, new)
    numbers = []
    for folder in sorted(tmp_path.iterdir(), key=lambda folder: int(folder.name)):
        numbers.append(number_for_every_reader(folder / "m.onnx"))
        save(numbered(3), folder / "m.onnx", external_data=True)
        if old == "backed up":
            assert number_for_every_reader(folder / "backup.onnx") == 1
        assert len(files_in(folder)) == (4 if old == "backed up" else 2)
    assert len(numbers) > 5 and numbers == sorted(numbers)
    assert (numbers[0], numbers[-1]) == (1, 1 if new == "edit" else 2)


SAVE_FOREVER = """
import itertools, sys
from onnx_models import numbered
from onnx_typed import save
for number in itertools.count(int(sys.argv[2])):
    save(numbered(number, 20_000), sys.argv[1], external_data=number % 4 > 0)
    if number == int(sys.argv[2]):
        print(flush=True)
"""


@pytest.mark.parametrize("kills", [5, pytest.param(250, marks=pytest.mark.slow)])
def test_kills_at_random_moments(kills, path):
    moments, outcomes = random.Random(0), Counter()
    for kill in range(kills):
        with start_python(SAVE_FOREVER, path, kill * 10_000) as process:
            process.stdout.readline()
            time.sleep(moments.uniform(0, 0.05))
            process.kill()
        model = load(path)
        assert number_of(model) // 10_000 == kill
        outcomes[len(files_in(path.parent))] += 1
        save(model, path)
        assert assert_whole(path) == model.model_version
        del model
    print("files left by a kill:", outcomes)


@pytest.fixture(params=["flock", "byte ranges, as on NFS"])
def any_locks(request, monkeypatch):
    import fcntl

    def lock_range(file, operation):
        kind = fcntl.F_WRLCK if operation & fcntl.LOCK_EX else fcntl.F_RDLCK
        fcntl.fcntl(file, fcntl.F_OFD_SETLK, struct.pack("hhqqi4x", kind, os.SEEK_SET, 0, 0, 0))

    if request.param != "flock":
        if not hasattr(fcntl, "F_OFD_SETLK"):
            pytest.skip("needs Linux's locks on open files")
        monkeypatch.setattr(fcntl, "flock", lock_range)


@posix
def test_a_failed_save_does_not_clear_up_under_the_next(any_locks, path, monkeypatch):
    save(numbered(1), path, external_data=True)
    writing, failed, saves = threading.Event(), threading.Event(), []

    def pause(*_):
        writing.set()
        assert failed.wait(30)

    def let_the_next_save_in(_, file, operation):
        if (
            threading.current_thread() is threading.main_thread()
            and file.mode != "ab"
            and not saves
        ):
            saves.append(pool.submit(save, numbered(3), path, external_data=True, progress=pause))
            assert writing.wait(30)

    import fcntl

    watch(monkeypatch, "flock", let_the_next_save_in, fcntl)
    with ThreadPoolExecutor(1) as pool:
        with pytest.raises(ZeroDivisionError):
            save(numbered(2), path, progress=lambda *_: 1 / 0)
        failed.set()
        saves[0].result()
    assert assert_whole(path) == 3


@posix
@pytest.mark.parametrize(("code", "saves"), [(errno.ENOLCK, True), (errno.EIO, False)])
def test_only_a_lack_of_locks_lets_a_save_go_on_without_one(code, saves, path, monkeypatch):
    def refuse(*_):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr("fcntl.flock", refuse)
    with contextlib.suppress(OSError):
        save(numbered(1), path)
    assert path.exists() == saves


@posix
def test_a_load_in_the_middle_of_a_save_gets_the_finished_model(any_locks, path, monkeypatch):
    save(numbered(1), path, external_data=True)
    loads = []
    with ThreadPoolExecutor(3) as pool:

        def start_load(*_):
            loads.append(pool.submit(load, path))
            time.sleep(0.05)

        watch(monkeypatch, "replace", start_load)
        save(numbered(2), path, external_data=True)
    assert [number_of(each.result()) for each in loads][2:] == [2, 2]


@posix
def test_threads_save_and_load_one_path(any_locks, path):
    start = threading.Barrier(4)

    def work(worker):
        start.wait()
        for step in range(15):
            save(numbered(worker * 100 + step), path, external_data=step % 5 < 4)
            for model in [load(path) for _ in range(3)]:
                number_of(model)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(work, range(4)))
    assert files_in(path.parent).keys() == FINAL_NAMES


@posix
def test_a_reader_beside_saving_processes_never_gets_wrong_weights(path):
    with start_python(SAVE_FOREVER, path, 1) as one, start_python(SAVE_FOREVER, path, 10**6) as two:
        try:
            assert one.stdout.readline() and two.stdout.readline()
            seen = set()
            while len(seen) < 30:
                assert one.poll() is None and two.poll() is None
                try:
                    seen.add(number_of(load(path)))
                except ValueError as error:
                    assert "changed since the model was loaded" in str(error)
        finally:
            one.kill()
            two.kill()
    number_of(load(path))


def test_processes_save_to_one_path_in_turn(path):
    code = """
import sys
from onnx_models import numbered
from onnx_typed import save
for number in range(20):
    save(numbered(int(sys.argv[2]) + number), sys.argv[1], external_data=True)
"""
    with start_python(code, path, 100) as one, start_python(code, path, 200) as two:
        assert one.wait() == two.wait() == 0
    assert assert_whole(path) in (119, 219)
