# The tracer: objects for the CUDA harness, and a library to inject into other programs. CUPTI is
# loaded at run time, so only its headers are needed.
set(src "${PROJECT_SOURCE_DIR}/src")
cmake_path(GET CUDAToolkit_BIN_DIR PARENT_PATH toolkit)
find_path(BENCHGATE_CUPTI_INCLUDE cupti.h HINTS ${CUDAToolkit_INCLUDE_DIRS} "${toolkit}/extras/CUPTI/include"
  DOC "The folder of CUPTI's headers")
find_path(BENCHGATE_NVTX_INCLUDE nvtx3/nvToolsExt.h HINTS ${CUDAToolkit_INCLUDE_DIRS} DOC "The folder that holds nvtx3")

add_library(benchgate_trace_settings INTERFACE)
target_include_directories(benchgate_trace_settings INTERFACE "${src}" "${src}/include")
target_include_directories(benchgate_trace_settings SYSTEM INTERFACE ${LIBXML2_INCLUDE_DIRS} ${BENCHGATE_ELF_INCLUDE_DIRS})
add_library(benchgate_tracer OBJECT)
target_link_libraries(benchgate_tracer PRIVATE benchgate_trace_settings)
if(NOT BENCHGATE_CUPTI_INCLUDE)
  message(STATUS "benchgate: cupti.h is missing, so nothing will be traced")
  target_sources(benchgate_tracer PRIVATE no_tracer.c)
  return()
endif()

if(BENCHGATE_BUILD_TESTS) # so that it cannot rot
  add_library(benchgate_no_tracer OBJECT no_tracer.c)
  target_link_libraries(benchgate_no_tracer PRIVATE benchgate_trace_settings)
endif()

set(collector call_events.c calls.c collector.c cupti_library.c machine_code.c origins.c pjrt.c python_stack.c records.c
  stacks.c tail_calls.c trace_writer.c "${src}/code/cubin.c" "${src}/code/hash.c" "${src}/code/vendor.c")
target_include_directories(benchgate_trace_settings SYSTEM INTERFACE "${BENCHGATE_CUPTI_INCLUDE}" ${CUDAToolkit_INCLUDE_DIRS})
target_compile_definitions(benchgate_trace_settings INTERFACE BG_TOOLKIT="${toolkit}")
target_sources(benchgate_tracer PRIVATE tracer.c ${collector})
if(NOT BENCHGATE_NVTX_INCLUDE)
  message(STATUS "benchgate: NVTX's headers are missing, so only native suites will be traced")
  return()
endif()

# It has its own hidden copy of what it needs from src, and its threads outlive any dlclose().
add_library(benchgate_injection MODULE injection.c endings.c imports.c nvtx.c range_names.c ranges.c test_marks.c
  torch_pool.c ${collector}
  "${src}/base/arena.c" "${src}/base/clock.c" "${src}/base/error.c" "${src}/base/table.c")
set_target_properties(benchgate_injection PROPERTIES OUTPUT_NAME benchgate-trace C_VISIBILITY_PRESET hidden)
target_include_directories(benchgate_injection SYSTEM PRIVATE "${BENCHGATE_NVTX_INCLUDE}")
target_link_libraries(benchgate_injection PRIVATE benchgate_trace_settings PkgConfig::BENCHGATE_ELF Threads::Threads m ${CMAKE_DL_LIBS})
target_link_options(benchgate_injection PRIVATE LINKER:-z,nodelete)
include(Companion.cmake)
benchgate_companion(benchgate_injection)
