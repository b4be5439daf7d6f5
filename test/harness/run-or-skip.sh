#!/bin/sh
# Usage: run-or-skip.sh COMMAND...
# Exits with 77, which CTest reports as skipped, if the command does so or is missing. With CI=true that fails.
"$@"
status=$?
[ $status = 77 ] || [ $status = 127 ] || exit $status
[ "${CI-}" = true ] || exit 77
echo "With CI=true, no test may be skipped."
exit 1
