"""scripts/common.sh: the toolchain check, and apt's locks. apt runs on empty temporary directories."""

import fcntl
import os
import subprocess
from pathlib import Path

import pytest

from support import ROOT, need


def start_shell(command, **environment):
    script = f'source "$0"; {command}'
    return subprocess.Popen(["bash", "-euo", "pipefail", "-c", script, ROOT / "scripts/common.sh"],
                            env={**os.environ, **environment}, stderr=subprocess.PIPE, text=True)


@pytest.fixture
def apt_config(tmp_path):
    need("apt-get")
    for directory in ("etc/apt/apt.conf.d", "etc/apt/preferences.d", "etc/apt/sources.list.d", "var/lib/dpkg",
                      "var/lib/apt/lists/partial", "var/cache/apt/archives/partial", "var/log/apt"):
        (tmp_path / directory).mkdir(parents=True)
    status_file = tmp_path / "var/lib/dpkg/status"
    status_file.touch()
    (tmp_path / "apt.conf").write_text(f'Dir "{tmp_path}";\nDir::State::status "{status_file}";\n')
    return str(tmp_path / "apt.conf")


@pytest.mark.parametrize("lock_file, command", [
    ("var/lib/apt/lists/lock", "update"), ("var/lib/dpkg/lock-frontend", "install"),
    ("var/cache/apt/archives/lock", "install")])
def test_apt_waits_for_a_lock(lock_file, command, apt_config):
    with open(lock_file, "w") as lock:
        fcntl.lockf(lock, fcntl.LOCK_EX)
        shell = start_shell(f"run_apt {command}", APT_CONFIG=apt_config)
        assert any("waiting for" in line.lower() for line in shell.stderr)
    errors = shell.communicate()[1]
    assert shell.returncode == 0, errors


@pytest.mark.parametrize("command, message", [("update", "Could not get lock"),
                                              ("install absent", "Unable to locate package absent")])
def test_apt_reports_a_timeout_and_other_errors(command, message, apt_config):
    with open("var/lib/apt/lists/lock", "w") as lock:
        fcntl.lockf(lock, fcntl.LOCK_EX)
        shell = start_shell(f"apt_lock_timeout_seconds=0; run_apt {command}", APT_CONFIG=apt_config)
        assert message in shell.communicate()[1] and shell.returncode == 100


@pytest.mark.parametrize("version, compiler, problem", [
    ("4.4.0", "true", None), ("4.10.1", "true", None), ("3.25.1", "true", "CMake 3.25.1 is too old"),
    ("4.4.0", "absent++", "the compiler absent++ was not found")])
def test_toolchain_check(version, compiler, problem, tmp_path):
    Path("cmake").write_text(f"#!/bin/sh\necho cmake version {version}\n")
    Path("cmake").chmod(0o755)
    shell = start_shell("check_toolchain", PATH=f"{tmp_path}:{os.environ['PATH']}", CXX=compiler)
    errors = shell.communicate()[1]
    if problem is None:
        assert (shell.returncode, errors) == (0, "")
    else:
        assert shell.returncode == 1 and problem in errors and "conda-forge gxx=16 cmake=4.4" in errors
