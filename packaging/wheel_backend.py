"""What `pip install .` calls (PEP 517): it builds with CMake, and zips the component `python` into a wheel.

It needs only the standard library, so a machine that can build the program can install the package, with or
without a package index.
"""

import base64
import hashlib
import os
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
import tempfile
import tomllib
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
(VERSION,) = re.findall(r"project\(detect VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text())
NAME = f"{PROJECT['name'].replace('-', '_')}-{VERSION}"
PYTHON = f"cp{sysconfig.get_config_var('py_version_nodot')}"
TAG = f"{PYTHON}-{PYTHON}{sys.abiflags}-{re.sub('[-.]', '_', sysconfig.get_platform())}"

Settings = dict[str, str] | None


def prepare_metadata_for_build_wheel(metadata_directory: str, config_settings: Settings = None) -> str:
    folder = Path(metadata_directory, f"{NAME}.dist-info")
    folder.mkdir(exist_ok=True)
    (folder / "METADATA").write_text(metadata(), encoding="utf-8")
    (folder / "WHEEL").write_text(
        f"Wheel-Version: 1.0\nGenerator: detect\nRoot-Is-Purelib: false\nTag: {TAG}\n")
    return folder.name


def build_wheel(wheel_directory: str, config_settings: Settings = None,
                metadata_directory: str | None = None) -> str:
    """The setting `build-dir` names a build to keep, or to use as it is configured."""
    with tempfile.TemporaryDirectory() as scratch:
        build = Path((config_settings or {}).get("build-dir", f"{scratch}/build"))
        tree = Path(scratch, "wheel")
        configure(build)
        cores = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL", len(os.sched_getaffinity(0)))
        cmake("--build", build, "--target", "detect_python", "--parallel", cores)
        cmake("--install", build, "--component", "python", "--prefix", tree, "--strip")
        if not (tree / f"detect/_native{sysconfig.get_config_var('EXT_SUFFIX')}").exists():
            sys.exit(f"The build in {build} is for another Python; leave out the setting build-dir.")

        # The command is the program itself, so that it does not wait for Python to start.
        (tree / f"{NAME}.data/scripts").mkdir(parents=True)
        shutil.copy(tree / "detect/detect", tree / f"{NAME}.data/scripts")
        info = tree / prepare_metadata_for_build_wheel(str(tree))
        (info / "licenses").mkdir()
        shutil.copy(build / "packaging/notices/python", info / "licenses/LICENSE")
        return pack(tree, info / "RECORD", Path(wheel_directory, f"{NAME}-{TAG}.whl"))


def build_sdist(sdist_directory: str, config_settings: Settings = None) -> str:
    """Of the last commit."""
    archive = Path(sdist_directory, f"{NAME}.tar.gz").resolve()
    subprocess.run(["git", "archive", f"--prefix={NAME}/", f"--add-virtual-file={NAME}/PKG-INFO:{metadata()}",
                    f"--output={archive}", "HEAD"], cwd=ROOT, check=True)
    return archive.name


def metadata() -> str:
    fields = {"Metadata-Version": "2.2", "Name": PROJECT["name"], "Version": VERSION,
              "Summary": PROJECT["description"], "Requires-Python": PROJECT["requires-python"],
              "Description-Content-Type": "text/markdown"}
    head = "".join(f"{name}: {value}\n" for name, value in fields.items())
    return f"{head}\n{(ROOT / PROJECT['readme']).read_text(encoding='utf-8')}"


def configure(build: Path) -> None:
    if not (build / "cmake_install.cmake").exists():
        generator = ["-G", "Ninja"] if shutil.which("ninja") else []
        cmake("-S", ROOT, "-B", build, *generator, f"-DPython_EXECUTABLE={sys.executable}",
              *shlex.split(os.environ.get("CMAKE_ARGS", "")))
    if not (build / "python").exists():
        sys.exit("The package needs the headers of this Python, and pybind11. On Debian they are python3-dev "
                 "and pybind11-dev, which `scripts/run --version` installs.")


def cmake(*arguments: object) -> None:
    if not shutil.which("cmake") or subprocess.run(["cmake", *map(str, arguments)]).returncode != 0:
        sys.exit("CMake failed, or is missing. A build needs CMake 4.4, GCC 13 or later, and the libraries "
                 "that docs/install.md lists; on Debian, `scripts/run --version` installs those libraries.")


def pack(tree: Path, record: Path, wheel: Path) -> str:
    files = sorted(path for path in tree.rglob("*") if path.is_file())
    with record.open("w") as lines:
        for path in files:
            digest = base64.urlsafe_b64encode(hashlib.sha256(path.read_bytes()).digest()).decode().rstrip("=")
            print(path.relative_to(tree), f"sha256={digest}", path.stat().st_size, sep=",", file=lines)
        print(f"{record.relative_to(tree)},,", file=lines)
    with zipfile.ZipFile(wheel, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for path in [*files, record]:
            archive.write(path, path.relative_to(tree))
    return wheel.name
