# The program that times the controls. It needs no library but the driver's.
include(../trace/Companion.cmake)
add_executable(benchgate_controls controls.cu)
set_target_properties(benchgate_controls PROPERTIES OUTPUT_NAME benchgate-controls CUDA_RUNTIME_LIBRARY Static)
benchgate_companion(benchgate_controls)
