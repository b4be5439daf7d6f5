"""The build's translation units, and the sources that changed since the linters last passed."""

import json
import re
import shlex
import subprocess
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# The hash of a Git tree that passed check_gcc13.py and tidy.py.
BASELINE_FILE = ROOT / ".ci/baseline-tree"
Flags = tuple[str, ...]


@dataclass(frozen=True)
class TranslationUnit:
    path: Path
    # The file itself, or the files that it includes if it is a unity file.
    sources: tuple[Path, ...]
    compiler: str
    flags: Flags
    # The header that the build precompiles and includes first. `flags` does not name it.
    precompiled_header: str | None


def read_includes(source: Path) -> list[str]:
    return re.findall(r'^#include "(.+)"', source.read_text(), re.MULTILINE)


def list_sources(path: Path) -> tuple[Path, ...]:
    if path.parent.name != "Unity":
        return (path.resolve(),)
    # A unity file includes a generated source relative to itself, and any other relative to ROOT.
    return tuple(((path.parent if name.startswith("../") else ROOT) / name).resolve(strict=True)
                 for name in read_includes(path))


def split_precompiled_header(flags: list[str]) -> tuple[Flags, str | None]:
    """Returns the other flags and the header, whose binary form only the compiler of the build can read."""
    other_flags: list[str] = []
    header = None
    for flag in flags:
        if other_flags[-1:] == ["-include"] and flag.endswith("cmake_pch.hxx"):
            other_flags.pop()
            header = flag
        elif flag != "-Winvalid-pch":
            other_flags.append(flag)
    return tuple(other_flags), header


def load_translation_units(build_directory: Path) -> list[TranslationUnit]:
    units = []
    for entry in json.loads((build_directory / "compile_commands.json").read_text()):
        path = Path(entry["directory"], entry["file"])
        compiler, *arguments = shlex.split(entry["command"])
        flags, header = split_precompiled_header(arguments[:arguments.index("-o")])
        units.append(TranslationUnit(path, list_sources(path), compiler, flags, header))
    return units


def select_changed_sources(names: tuple[str, ...], configuration_file: str) -> list[Path]:
    """Returns the sources that differ from the baseline, or that directly include a header that does.

    All are returned if the baseline is not in the repository, or if `configuration_file` differs from it.
    """
    diff = subprocess.run(["git", "diff", "--name-only", BASELINE_FILE.read_text().strip(), "--"],
                          cwd=ROOT, capture_output=True, text=True)
    changed_files = set(diff.stdout.splitlines())
    select_all = diff.returncode != 0 or configuration_file in changed_files
    return [ROOT / name for name in names
            if select_all or changed_files & {name, *read_includes(ROOT / name)}]
