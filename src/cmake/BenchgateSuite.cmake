# benchgate_add_suite(<target> BASELINES <dir> [KIND <kind>] [DEVICE gpu|host]
#                     [UNSUPPORTED <regex>] [VARIANT <name>] [TIMEOUT <s>] [ARGS <arg>...])
#
# Makes each case of an executable a CTest test labelled `perf`; docs/cmake.md is the reference.
# This file only writes down each suite's settings. BenchgateTests.cmake turns them into tests
# whenever ctest starts, and BenchgateUpdate.cmake into the perf-update target's commands.
include_guard(GLOBAL)
cmake_policy(VERSION 3.25...4.1)

option(BENCHGATE_PERF_TESTS "Register benchmark cases as CTest tests" ON)
option(BENCHGATE_KEEP_WARM "Keep the CUDA driver loaded between cases, which makes them start sooner" OFF)
set(BENCHGATE_VARIANT "" CACHE STRING "Keeps separate baselines for one GPU, such as cuda12")
set(BENCHGATE_LAUNCHER "" CACHE STRING "A command, as a list, that runs each case, such as srun;--gpus=1")
set(BENCHGATE_COMPARE "" CACHE PATH "Another build folder to gate against, in place of baselines")

# Appends a set() command to the script in the variable named `script`.
function(_benchgate_keep script name)
  set(equals "=")
  while("${${name}}" MATCHES "]${equals}")
    string(APPEND equals "=")
  endwhile()
  set(${script} "${${script}}set(bg_${name} [${equals}[${${name}}]${equals}])\n" PARENT_SCOPE)
endfunction()

# What a project needs once: the perf-update target, and the hook that prints the summary last.
function(_benchgate_set_up folder)
  add_custom_target(perf-update
    COMMAND "${CMAKE_COMMAND}" "-Dbg_folder=${folder}" "-Dbg_config=$<LOWER_CASE:$<CONFIG>>"
            "-Dbg_suites=$<JOIN:$<TARGET_PROPERTY:perf-update,BENCHGATE_SUITES>,$<COMMA>>"
            -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/BenchgateUpdate.cmake"
    USES_TERMINAL VERBATIM)
  # At the very end, in case the project writes a CTestCustom.cmake of its own.
  cmake_language(DEFER DIRECTORY "${CMAKE_SOURCE_DIR}" CALL _benchgate_add_hook)
endfunction()

function(_benchgate_add_hook)
  set(custom "${CMAKE_BINARY_DIR}/CTestCustom.cmake")
  file(TOUCH "${custom}")
  file(STRINGS "${custom}" found REGEX "benchgate/summary.sh")
  if(NOT found)
    file(APPEND "${custom}" [[

list(APPEND CTEST_CUSTOM_POST_TEST "/bin/sh \"${CMAKE_CURRENT_LIST_DIR}/benchgate/summary.sh\"")
]])
  endif()
  file(COPY_FILE "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/summary.sh" "${CMAKE_BINARY_DIR}/benchgate/summary.sh" ONLY_IF_DIFFERENT)
endfunction()

function(benchgate_add_suite target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "BASELINES;KIND;DEVICE;UNSUPPORTED;VARIANT;TIMEOUT" "ARGS")
  if(arg_UNPARSED_ARGUMENTS OR NOT arg_BASELINES OR NOT TARGET ${target})
    message(FATAL_ERROR "benchgate_add_suite(${target}) needs an executable target and BASELINES <dir>, and may "
      "have KIND, DEVICE, UNSUPPORTED, VARIANT, TIMEOUT and ARGS. It was given: ${ARGN}")
  endif()
  if(DEFINED arg_KIND AND NOT arg_KIND MATCHES "^(native|google-benchmark|nvbench)$")
    message(FATAL_ERROR "benchgate_add_suite(${target}): KIND is native, google-benchmark or nvbench, not ${arg_KIND}")
  endif()
  get_target_property(imported ${target} IMPORTED)
  if(NOT imported)
    if(CMAKE_CUDA_COMPILER_VERSION)
      target_compile_definitions(${target} PRIVATE BG_CUDA_COMPILER="${CMAKE_CUDA_COMPILER_ID} ${CMAKE_CUDA_COMPILER_VERSION}")
    endif()
    add_dependencies(${target} benchgate::judge)
  endif()

  set(folder "${CMAKE_BINARY_DIR}/benchgate")
  set(judge "$<TARGET_FILE:benchgate::judge>")
  set(suite "$<TARGET_FILE:${target}>")
  set(build "${CMAKE_BINARY_DIR}")
  cmake_path(ABSOLUTE_PATH arg_BASELINES NORMALIZE OUTPUT_VARIABLE baselines)
  set(variant "${BENCHGATE_VARIANT}")
  if(DEFINED arg_VARIANT)
    set(variant "${arg_VARIANT}")
  endif()
  set(options "")
  foreach(key KIND DEVICE UNSUPPORTED TIMEOUT)
    string(TOLOWER ${key} flag)
    if(DEFINED arg_${key})
      list(APPEND options "--${flag}=${arg_${key}}")
    endif()
  endforeach()
  list(TRANSFORM arg_ARGS PREPEND "--arg=")
  list(APPEND options ${arg_ARGS})
  set(directory "${CMAKE_CURRENT_BINARY_DIR}")
  set(kind "${arg_KIND}")
  set(launcher "${BENCHGATE_LAUNCHER}")
  set(compare "${BENCHGATE_COMPARE}")
  set(keep_warm "${BENCHGATE_KEEP_WARM}")
  set(settings "")
  foreach(name judge suite build directory baselines variant options kind launcher compare keep_warm)
    _benchgate_keep(settings ${name})
  endforeach()
  string(MAKE_C_IDENTIFIER "${target}" id)
  file(MAKE_DIRECTORY "${folder}/suites")
  file(GENERATE OUTPUT "${folder}/suites/${id}-$<LOWER_CASE:$<CONFIG>>.cmake" CONTENT "${settings}")

  if(NOT TARGET perf-update)
    _benchgate_set_up("${folder}")
  endif()
  set_property(TARGET perf-update APPEND PROPERTY BENCHGATE_SUITES ${id})
  add_dependencies(perf-update ${target} benchgate::judge)
  if(NOT BENCHGATE_PERF_TESTS)
    return()
  endif()

  get_property(multi_config GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
  string(TOLOWER "${CMAKE_BUILD_TYPE}" config)
  set(driver "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/BenchgateTests.cmake")
  set(cmake "${CMAKE_COMMAND}")
  set(loader "")
  foreach(name folder id multi_config config driver cmake)
    _benchgate_keep(loader ${name})
  endforeach()
  file(WRITE "${folder}/suites/${id}.cmake" "${loader}include(\"\${bg_driver}\")\n")
  set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES "${folder}/suites/${id}.cmake")
  # Without enable_testing() in every folder above, ctest would find no test, and pass.
  set(above "${CMAKE_CURRENT_SOURCE_DIR}")
  while(above)
    cmake_language(DEFER DIRECTORY "${above}" CALL enable_testing)
    get_property(above DIRECTORY "${above}" PROPERTY PARENT_DIRECTORY)
  endwhile()
endfunction()
