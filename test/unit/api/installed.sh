#!/bin/sh
# Installs the library, moves it, and builds and runs the example against it.
# Usage: installed.sh CMAKE SOURCE_TREE BUILD_FOLDER_OF_API [CMAKE_OPTION...]
set -eu
cmake=$1 source=$2 build=$3
shift 3
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

"$cmake" --install "$build" --prefix "$scratch/installed"
mv "$scratch/installed" "$scratch/moved"

symbols=$(find "$scratch/moved" -name 'libdetect.so' -exec nm --dynamic --defined-only --demangle {} +)
echo "$symbols" | grep -q 'detect::v1::Operators::resize'
if echo "$symbols" | grep -Ev '^[0-9a-f]+ . ([a-z ]+ for )?detect::v1::(Cascade|Detector|Error|Kernel|Operators)\b'; then
  echo "these symbols should not be exported"
  exit 1
fi

"$cmake" -S "$source/examples/find_faces" -B "$scratch/example" -DCMAKE_PREFIX_PATH="$scratch/moved" "$@"
"$cmake" --build "$scratch/example"
"$scratch/example/find_faces" "$source/test/data/library/face.pgm" | tee "$scratch/found"
[ "$(cat "$scratch/found")" = "face 9 5 26 26" ]

# The library's exception is caught across its boundary.
if "$scratch/example/find_faces" "$source/test/data/library/face.pgm" missing.xml 2>"$scratch/error"; then exit 1; fi
grep '^find_faces: cascade ./missing.xml' "$scratch/error"
