"""Usage: tidy.py BUILD_DIRECTORY SOURCE...

Runs clang-tidy on each changed SOURCE.

clang-tidy spends much of its time in library headers, so the sources that the build compiles as one
translation unit are concatenated and the headers are parsed once. A unity file would not do, because some
checks report only in the main file.
"""

import os
import re
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from compile_database import ROOT, Flags, TranslationUnit, load_translation_units, select_changed_sources

# For a source that the build does not compile, such as an example.
DEFAULT_FLAGS = ("-std=c++23", f"-I{ROOT}", f"-I{ROOT / 'api'}", f"-I{ROOT / 'api/include'}")
# These make clang ignore the flags that only GCC knows, and accept the __COUNTER__ in Catch2's macros.
# Shadowing is left to GCC: in a concatenation, a local name may shadow a file-scope name of another source.
CLANG_FLAGS = ("-Wno-unknown-warning-option", "-Wno-ignored-optimization-argument", "-Qunused-arguments",
               "-Wno-c2y-extensions", "-Wno-shadow", "-ferror-limit=0")


def get_standard_library_flag(compiler: str) -> str:
    """Returns the flag that makes clang use the libstdc++ of `compiler` instead of the system's."""
    libgcc = subprocess.check_output([compiler, "-print-libgcc-file-name"], text=True)
    return f"--gcc-install-dir={Path(libgcc.strip()).parent}"


def run_clang_tidy(source: Path, flags: Flags) -> subprocess.CompletedProcess[str]:
    command = ["clang-tidy-22", "--quiet", f"--config-file={ROOT / '.clang-tidy'}", str(source), "--", *flags]
    return subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)


def collect_diagnostics(sources: list[Path], flags: Flags) -> str:
    """Returns the output of clang-tidy if it fails, with each location in terms of `sources`."""
    if len(sources) == 1:
        result = run_clang_tidy(sources[0], flags)
        return "" if result.returncode == 0 else f"{sources[0]}:\n{result.stdout}"
    lines = [(f"{source}:{number}", line)
             for source in sources for number, line in enumerate(source.read_text().split("\n"), 1)]
    with tempfile.NamedTemporaryFile("w", suffix=".cpp") as concatenation:
        concatenation.writelines(f"{line}\n" for _, line in lines)
        concatenation.flush()
        output = collect_diagnostics([Path(concatenation.name)], flags)
    location_pattern = rf"{re.escape(concatenation.name)}:(\d+)"
    return re.sub(location_pattern, lambda match: lines[int(match[1]) - 1][0], output)


def check_group(sources: list[Path], flags: Flags) -> bool:
    start_time = time.monotonic()
    diagnostics = collect_diagnostics(sources, flags)
    first_source, seconds = sources[0].relative_to(ROOT), time.monotonic() - start_time
    print(f"{diagnostics}clang-tidy: {first_source} and {len(sources) - 1} more, {seconds:.0f} s", flush=True)
    return not diagnostics


def group_sources(sources: list[Path], units: list[TranslationUnit]) -> list[tuple[list[Path], Flags]]:
    """Returns `sources` by translation unit, largest group first. A source is in only one group."""
    remaining_sources = set(sources)
    groups = []
    for unit in units:
        if group := [source for source in unit.sources if source in remaining_sources]:
            remaining_sources -= set(group)
            groups.append((group, unit.flags))
    groups += [([source], DEFAULT_FLAGS) for source in sorted(remaining_sources)]
    return sorted(groups, key=lambda group: -len(group[0]))


def main(build_directory: str, *names: str) -> int:
    units = load_translation_units(Path(build_directory))
    clang_flags = (*CLANG_FLAGS, get_standard_library_flag(units[0].compiler))
    groups = group_sources(select_changed_sources(names, ".clang-tidy"), units)
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        results = list(pool.map(lambda group: check_group(group[0], (*group[1], *clang_flags)), groups))
    if results and all(results):
        print("To skip these in later runs, commit and run: git rev-parse HEAD^{tree} > .ci/baseline-tree")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
