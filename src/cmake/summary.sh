#!/bin/sh
# CTest's last hook, copied into the build's benchgate folder: prints the summary of a perf run.
# Test discovery has named the run, and the command that sums it up, in ctest's environment.
[ -e "$(dirname "$0")/planned-${BENCHGATE_RUN:-}/opened" ] || exit 0
eval "exec $BENCHGATE_RUN_SUMMARY"
