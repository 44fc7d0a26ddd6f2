#!/bin/sh
# CTest's last hook, copied into the build's benchgate folder: prints the summary of a perf run.
# Test discovery has named the run, and the judge of its configuration, in ctest's environment.
folder=$(dirname "$0")
[ -e "$folder/pending-${BENCHGATE_RUN:-}" ] || exit 0
exec "$BENCHGATE_RUN_JUDGE" ctest summary "$folder"
