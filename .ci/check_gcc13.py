"""Usage: check_gcc13.py COMPILER BUILD_DIRECTORY SOURCE...

Checks with COMPILER, conda-forge's build of the oldest supported GCC, the syntax of each translation unit
that contains a changed SOURCE.
"""

import os
import subprocess
import sys
import sysconfig
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from compile_database import Flags, TranslationUnit, load_translation_units, select_changed_sources

# conda-forge's compilers have their own sysroot, and do not search Debian's multiarch directory.
SYSTEM_HEADER_FLAGS = ("--sysroot=/", "-idirafter", f"/usr/include/{sysconfig.get_config_var('MULTIARCH')}")


def run_compiler(compiler: str, unit: TranslationUnit, *flags: str) -> bool:
    command = [compiler, *unit.flags, *SYSTEM_HEADER_FLAGS, "-Wno-error", *flags, str(unit.path)]
    result = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    if result.returncode != 0:
        print(f"{unit.path}:\n{result.stdout}", flush=True)
    return result.returncode == 0


def precompile_headers(compiler: str, units: list[TranslationUnit], directory: Path) -> dict[str, Flags]:
    """Compiles the header of each of `units` into `directory`, and returns the flags that include each."""
    flags_by_header: dict[str, Flags] = {}
    for index, unit in enumerate(units):
        header, stem = str(unit.precompiled_header), directory / f"{index}.hxx"
        if not run_compiler(compiler, unit, "-include", header, "-o", f"{stem}.gch"):
            sys.exit(f"GCC 13 cannot precompile {header}")
        flags_by_header[header] = ("-Winvalid-pch", "-include", str(stem))
    return flags_by_header


def main(compiler: str, build_directory: str, *names: str) -> int:
    sources = set(select_changed_sources(names, ".ci/check_gcc13.py"))
    all_units = load_translation_units(Path(build_directory))
    units = [unit for unit in all_units if sources & set(unit.sources)]
    units.sort(key=lambda unit: len(unit.sources), reverse=True)
    headers = {unit.precompiled_header for unit in units}
    header_units = [unit for unit in all_units
                    if "c++-header" in unit.flags and unit.precompiled_header in headers]
    with tempfile.TemporaryDirectory() as directory, ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        flags_by_header = precompile_headers(compiler, header_units, Path(directory))

        def check_syntax(unit: TranslationUnit) -> bool:
            header_flags = flags_by_header[unit.precompiled_header] if unit.precompiled_header else ()
            return run_compiler(compiler, unit, "-fsyntax-only", *header_flags)

        results = list(pool.map(check_syntax, units))
    print(f"GCC 13: {sum(results)} of {len(units)} changed translation units compile")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
