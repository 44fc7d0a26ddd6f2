add_executable(calibrate calibrate.c replay.c series.c)
target_link_libraries(calibrate PRIVATE benchgate_core)
