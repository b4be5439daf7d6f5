"""Every test runs in an empty folder of its own, with the program's path from $DETECT. See support.py."""

import shutil

import pytest
from PIL import Image

pytest.register_assert_rewrite("support", "signs")

from support import ASTRONAUT  # noqa: E402

SKIPPED = 77


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def small_pictures(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pictures")
    Image.open(ASTRONAUT).convert("RGB").crop((128, 20, 320, 212)).reduce(2).save(folder / "face.png")
    Image.new("L", (40, 30), 128).save(folder / "blank.png")
    (folder / "cut.png").write_bytes((folder / "face.png").read_bytes()[:2000])
    return folder


@pytest.fixture
def pictures(small_pictures, tmp_path):
    """Puts face.png (96x96, one face), blank.png (40x30) and cut.png (corrupt) into the test's folder."""
    shutil.copytree(small_pictures, tmp_path, dirs_exist_ok=True)


def pytest_sessionfinish(session, exitstatus):
    """Tells CTest that some test could not run."""
    skipped = session.config.pluginmanager.get_plugin("terminalreporter").stats.get("skipped")
    if skipped and exitstatus in (pytest.ExitCode.OK, pytest.ExitCode.NO_TESTS_COLLECTED):
        session.exitstatus = SKIPPED
