#!/bin/sh
# Usage: oclgrind.sh COMMAND...
# Runs it on Oclgrind's emulated device. Oclgrind exits with 0 whatever it finds, so its messages decide.
if ! command -v oclgrind >/dev/null; then
  echo "Oclgrind is not installed, so these tests are skipped."
  exit 77
fi
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
log=$scratch/log
# With no cached programs, the kernels are compiled as on a new machine. Its --log starts afresh with each context.
XDG_CACHE_HOME=$scratch oclgrind --data-races --check-api "$@" 2>"$log"
status=$?
[ -s "$log" ] || exit $status
head -n 100 "$log"
exit $((status == 0 ? 1 : status))
