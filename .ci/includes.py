"""Usage: includes.py SOURCE...

Fails if the includes between directories form a cycle, or if a source includes a header of a higher layer.
"""

import graphlib
import re
import sys
from collections import defaultdict
from pathlib import Path

# A source may include headers of its own layer and of lower ones.
LAYERS = {"core": 0, "cl": 1, "engine": 2, "api": 3, "app": 3, "packaging": 4, "test": 4}


def main(*sources: str) -> int:
    includes: dict[Path, set[Path]] = defaultdict(set)
    errors = []
    for source in map(Path, sources):
        for header in map(Path, re.findall(r'^#include "(.+/.+)"', source.read_text(), re.MULTILINE)):
            if header.parent != source.parent:
                includes[source.parent].add(header.parent)
            if LAYERS.get(header.parts[0], 0) > LAYERS.get(source.parts[0], 4):
                errors.append(f"{source} includes {header}, which is in a higher layer")
    try:
        graphlib.TopologicalSorter(includes).prepare()
    except graphlib.CycleError as error:
        errors.append("include cycle between directories: " + " <- ".join(map(str, error.args[1])))
    sys.stderr.writelines(f"{message}\n" for message in errors)
    return 1 if errors else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
