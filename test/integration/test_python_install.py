"""`pip install`, with no package index, of the build that $DETECT is in."""

import subprocess
import sys
import venv
from pathlib import Path

import pytest

from support import ASTRONAUT, DETECT, PATIENCE, ROOT, import_package, run

detect = import_package()
pytest.importorskip("pip")


def output_of(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, timeout=PATIENCE).stdout


def test_pip_install(monkeypatch):
    monkeypatch.delenv("PYTHONPATH")
    venv.create("fresh", symlinks=True)
    python = Path("fresh/bin/python").absolute()
    pip = [sys.executable, "-m", "pip", "--python", python, "--no-cache-dir"]
    output_of(*pip, "install", "--no-index", "--config-settings", f"build-dir={DETECT.parent}", ROOT)

    assert output_of("fresh/bin/detect", ASTRONAUT) == run(ASTRONAUT).out
    Path("info.dat").write_text(f"{ASTRONAUT} 1 175 65 98 98\n")
    assert output_of(python, "-c", f"""if True:
        import detect, importlib.metadata
        print(importlib.metadata.version("detect-cascades"))
        print(detect.faces({str(ASTRONAUT)!r}))
        print(detect.CascadeClassifier(detect.data.haarcascades + "haarcascade_eye.xml").empty())
        print(detect.evaluate("info.dat", "face")["found"])
    """).splitlines() == [detect.__version__, str(detect.faces(ASTRONAUT)), "False", "1"]

    (packages,) = Path("fresh/lib").glob("*/site-packages")
    assert (packages / "detect/py.typed").exists() and (packages / "detect/_native.pyi").exists()
    (notices,) = packages.glob("detect_cascades-*.dist-info/licenses/LICENSE")
    assert all(part in notices.read_text() for part in ("MIT", "==== cascades", "yaml-cpp", "pybind11"))

    output_of(*pip, "uninstall", "--yes", "detect-cascades")
    assert not list(packages.iterdir()) and not Path("fresh/bin/detect").exists()
