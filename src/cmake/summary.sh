#!/bin/sh
# CTest's last hook, copied into the build's benchgate folder: prints the summary of a perf run.
# Which judge to call depends on the configuration, so test discovery leaves its path there.
folder=$(dirname "$0")
[ -e "$folder/pending" ] || exit 0
exec "$(cat "$folder/judge.txt")" ctest summary "$folder"
