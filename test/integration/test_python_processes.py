"""The Python package among processes and threads: pickles, forks, Ctrl-C, the exit, and Dask."""

import json
import multiprocessing
import os
import pickle
import shutil
import signal
import subprocess
import sys
import textwrap
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from support import PATIENCE, ROOT, copy, import_package, need_opencl

detect = import_package()
pytestmark = pytest.mark.usefixtures("pictures")

# `slow.find(large)` would outlast any test's patience.
PRELUDE = f"""
import os, select, signal, subprocess, sys, threading, time
from PIL import Image
import detect
face = Image.open("face.png").copy()
large = face.convert("L").resize((4000, 4000), Image.NEAREST)
slow = detect.Detector("face", scale_factor=1.002, device="reference")

def in_child(work):
    if (child := os.fork()) == 0:
        signal.alarm({PATIENCE // 2})
        work()
        sys.exit()
    assert os.waitpid(child, 0)[1] == 0
"""


def script(code, exit_code=0):
    result = subprocess.run([sys.executable, "-c", PRELUDE + textwrap.dedent(code)], capture_output=True,
                            text=True, timeout=PATIENCE)
    assert result.returncode == exit_code, result.stderr
    return result


def test_a_pickle_needs_no_file():
    shutil.copy(ROOT / "cascades/lbpcascade_frontalface.xml", "mine.xml")
    detector = detect.Detector(["mine.xml", "eye"], inside="face", min_neighbors=0, min_score={"eye": 0.1})
    classifier = detect.CascadeClassifier("mine.xml")
    gray = np.asarray(Image.open("face.png").convert("L"))
    expected = [detector.find("face.png"), detect.faces("face.png"),
                classifier.detectMultiScale(gray).tolist()]
    assert all(expected) and pickle.loads(pickle.dumps(expected)) == expected

    os.remove("mine.xml")
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        assert [pool.apply(detector.find, ["face.png"]), pool.apply(detect.Detector().find, ["face.png"]),
                pool.apply(classifier.detectMultiScale, [gray]).tolist()] == expected
        with pytest.raises(FileNotFoundError, match="missing.png"):
            pool.apply(detector.find, ["missing.png"])


def test_a_fork_while_threads_search_and_read():
    script("""
        import numpy
        face.save("face.tif")
        detector = detect.Detector("face", threads=4)
        classifier = detect.CascadeClassifier(detect.data.haarcascades + "lbpcascade_frontalface.xml")
        dropped = detect.Detector("face", threads=4)

        def all_results():
            return [detector.find("face.tif"), detector.find_many([face, face]), detect.faces(face),
                    classifier.detectMultiScale(numpy.asarray(face)).tolist()]

        def keep_busy():
            while True:
                all_results()

        def check(generations):
            global dropped
            dropped = None
            assert all_results() == expected
            if generations > 1:
                in_child(lambda: check(generations - 1))

        dropped.find(face)
        expected = all_results()
        for _ in range(2):
            threading.Thread(target=keep_busy, daemon=True).start()
        for _ in range(2):
            in_child(lambda: check(2))
        assert all_results() == expected
    """)


def test_a_fork_waits_for_a_file_that_is_being_read():
    script("""
        reading, writing = os.pipe()
        content = open("face.png", "rb").read()
        found = []
        reader = threading.Thread(target=lambda: found.extend(detect.faces(f"/dev/fd/{reading}")))
        os.write(writing, content[:100])
        reader.start()
        while select.select([reading], [], [], 0)[0]:
            time.sleep(0.01)
        subprocess.Popen("sleep 0.3; touch written; tail -c +101 face.png", shell=True, stdout=writing)
        os.close(writing)
        in_child(lambda: os.stat("written"))
        reader.join()
        assert found == detect.faces(face)
    """)


def test_a_fork_of_an_opencl_user_goes_on_with_the_cpu():
    need_opencl()
    result = script("""
        detector = detect.Detector("face_lbp", device="opencl")
        expected, device = detector.find(face), detector.device

        def check():
            assert detector.find(face) == expected and detector.device.startswith("cpu (")

        in_child(check)
        assert expected and detector.find(face) == expected and detector.device == device
    """)
    assert result.stderr.count("OpenCL does not survive a fork") == 1


def test_threads_start_opencl_at_once():
    need_opencl()
    for _ in range(3):
        script("""
            def look_for_a_device():
                try:
                    detect.Detector("face_lbp", device="opencl:99")
                except detect.Error as error:
                    codes.append(error.code)

            codes = []
            threads = [threading.Thread(target=look_for_a_device) for _ in range(8)]
            for thread in threads:
                thread.start()
            for thread in threads:
                thread.join()
            assert codes == ["no_device"] * 8
        """)


@pytest.mark.parametrize("call", ["find(large)", "find_many([large] * 9)", "find(f'/dev/fd/{pipe}')"])
def test_ctrl_c(call):
    result = script(f"""
        pipe, _ = os.pipe()
        expected = slow.find(face.resize((22, 22)))
        for is_last in False, True:
            # The timer gets its turn only since the call releases the GIL.
            threading.Timer(0.2, os.kill, [os.getpid(), signal.SIGINT]).start()
            try:
                slow.{call}
            except KeyboardInterrupt:
                if is_last:
                    raise
                print(slow.find(face.resize((22, 22))) == expected)
    """, exit_code=-signal.SIGINT)
    assert result.stdout == "True\n" and result.stderr.endswith("KeyboardInterrupt\n")


def test_ctrl_c_ends_a_training():
    script("""
        class Impatient:
            def write(self, text):
                raise KeyboardInterrupt

        Image.effect_noise((500, 500), 50).save("background.png")
        sys.stderr, usual = Impatient(), sys.stderr
        try:
            detect.train(examples="face.png", backgrounds="background.png", window=10, output="face.xml")
        except KeyboardInterrupt:
            sys.stderr = usual
        assert sys.stderr is usual and not os.path.exists("face.xml")
        assert not open(f"/proc/self/task/{os.getpid()}/children").read()
    """)


def test_ctrl_c_in_a_terminal_lets_the_program_finish_its_file():
    Path("program").write_text("""#!/bin/sh
        trap 'sleep 0.7; touch finished; exit' INT
        trap '' PIPE
        echo started >&2
        while :; do sleep 0.01; done
    """)
    os.chmod("program", 0o755)
    script("""
        class Terminal:
            def write(self, text):
                sys.stderr = sys.__stderr__
                os.killpg(0, signal.SIGINT)

        os.setsid()
        detect._commands._PROGRAM = "./program"
        sys.stderr = Terminal()
        detect.train("labels.json", output="face.xml")
    """, exit_code=-signal.SIGINT)
    assert Path("finished").exists()


def test_the_exit_while_daemon_threads_search():
    result = script("""
        def keep_busy():
            while True:
                detect.faces(face.resize((30, 30)))
                started.set()

        started = threading.Event()
        for _ in range(4):
            threading.Thread(target=keep_busy, daemon=True).start()
        started.wait()
    """)
    assert result.stderr == ""


def test_the_dask_recipe(monkeypatch):
    distributed = pytest.importorskip("distributed")
    monkeypatch.syspath_prepend(ROOT / "examples")
    from dask_folder import search_folder

    def records():
        lines = [line for part in Path("parts").iterdir() for line in part.read_text().splitlines()]
        return sorted((Path(one["file"]).name, one.get("boxes", "failed")) for one in map(json.loads, lines))

    copy("face.png", *(f"photos/{n % 2}/{n}.PNG" for n in range(9)))
    copy("cut.png", "photos/cut.png", "photos/notes.txt")
    face = [box._asdict() for box in detect.faces("face.png")]
    expected = [*((f"{n}.PNG", face) for n in range(9)), ("cut.png", "failed")]
    # Even with no dashboard, a LocalCluster would serve its status on every interface.
    local = {"host": "127.0.0.1", "port": 0, "dashboard": False, "dashboard_address": "127.0.0.1:0"}
    scheduler = {"cls": distributed.Scheduler, "options": local}
    worker = {"cls": distributed.Nanny, "options": {**local, "nthreads": 1, "local_directory": os.getcwd()}}
    with distributed.SpecCluster({0: worker, 1: worker}, scheduler) as cluster, \
            distributed.Client(cluster) as client:
        client.wait_for_workers(2)
        search_folder(client, Path("photos").resolve(), Path("parts").resolve(), part_size=2)
        assert records() == expected
        assert all(client.run(lambda dask_worker: dask_worker.state.executed_count).values())

        copy("blank.png", "photos/new.png")
        subprocess.run([sys.executable, ROOT / "examples/dask_folder.py", cluster.scheduler_address, "photos",
                        "parts"], check=True, timeout=PATIENCE)
        assert records() == [*expected, ("new.png", [])]
