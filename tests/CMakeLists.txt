# Labels: unit (Check), e2e (the programs, on scripted suites), package (other projects),
# release (the slow ways to install, long simulations and Slurm), gpu (skipped without a device).
pkg_check_modules(CHECK REQUIRED IMPORTED_TARGET check)
find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
enable_language(CXX)
set(BENCHGATE_NEWEST_CMAKE "" CACHE FILEPATH "A CMake for the test files that say \"needs CMake VERSION\"")
option(BENCHGATE_GPU_TESTS "Build the tests that need a GPU" ON)
if(with_cuda AND BENCHGATE_GPU_TESTS)
  set(with_gpu_tests TRUE)
endif()
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/test-bin")

function(check_test source label)
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source} unit/main.c)
  target_include_directories(${name} PRIVATE unit)
  target_link_libraries(${name} PRIVATE PkgConfig::CHECK ${ARGN})
  add_test(NAME ${label}.${name} COMMAND ${name})
  set_tests_properties(${label}.${name} PROPERTIES LABELS ${label} SKIP_RETURN_CODE 77)
endfunction()

# ASan makes a process five times as slow to start. So ci/test runs only the unit tests and this one under it,
# which gives the judge broken programs and files.
set(sanitized test_faults)

function(script_tests label)
  file(GLOB scripts CONFIGURE_DEPENDS ${label}/test_*.py)
  foreach(script IN LISTS scripts)
    get_filename_component(name "${script}" NAME_WE)
    set(cmake "${CMAKE_COMMAND}")
    file(STRINGS "${script}" needs_newer REGEX "needs CMake [0-9]")
    if(needs_newer AND BENCHGATE_NEWEST_CMAKE)
      set(cmake "${BENCHGATE_NEWEST_CMAKE}")
    endif()
    add_test(NAME ${label}.${name} COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/run_script.py" "${script}")
    set_tests_properties(${label}.${name} PROPERTIES LABELS ${label} SKIP_RETURN_CODE 77 ENVIRONMENT
      "BG_BUILD=${PROJECT_BINARY_DIR};BG_CMAKE=${cmake}")
    if(name STREQUAL sanitized)
      set_property(TEST ${label}.${name} APPEND PROPERTY LABELS sanitized)
    endif()
    if(label STREQUAL "package" OR name MATCHES "pytest|templates|upkeep|calibrate") # the longest start first
      set_tests_properties(${label}.${name} PROPERTIES COST 100)
    endif()
    if(label STREQUAL "gpu")
      set_tests_properties(${label}.${name} PROPERTIES RUN_SERIAL TRUE)
    endif()
  endforeach()
endfunction()

file(GLOB units CONFIGURE_DEPENDS unit/test_*.c)
foreach(source IN LISTS units)
  check_test(${source} unit benchgate_core benchgate::benchgate)
endforeach()
script_tests(e2e)
script_tests(package)
script_tests(release)

add_executable(host_cases fixtures/host_cases.c fixtures/host_cases.cpp)
target_link_libraries(host_cases PRIVATE benchgate::benchgate)

add_library(fake_nvml SHARED fixtures/fake_nvml.c)
set_target_properties(fake_nvml PROPERTIES OUTPUT_NAME nvidia-ml SOVERSION 1
  LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/test-lib")

# Stand-ins and programs that tests run, each group in a folder with its own rules.
file(GLOB fixtures CONFIGURE_DEPENDS fixtures/*/CMakeLists.txt)
foreach(fixture IN LISTS fixtures)
  cmake_path(GET fixture PARENT_PATH folder)
  add_subdirectory("${folder}")
endforeach()

# Compiled in every build, so that it cannot rot; ci/fuzz links it with libFuzzer.
add_library(fuzz_target OBJECT fuzz/fuzz_files.c)
target_link_libraries(fuzz_target PUBLIC benchgate_core)
if(BENCHGATE_FUZZ)
  add_executable(fuzz_files)
  target_link_libraries(fuzz_files PRIVATE fuzz_target -fsanitize=fuzzer)
endif()

find_package(benchmark QUIET)
if(benchmark_FOUND)
  add_executable(google_host fixtures/google_host.cpp)
  target_link_libraries(google_host PRIVATE benchmark::benchmark)
endif()

if(NOT with_gpu_tests)
  return()
endif()
check_test(gpu/test_kernels.c gpu suite_parts)
script_tests(gpu)
add_executable(mistakes gpu/mistakes.cu)
target_link_libraries(mistakes PRIVATE benchgate::cuda)
if(benchmark_FOUND)
  add_executable(google_gpu gpu/google_gpu.cpp)
  target_link_libraries(google_gpu PRIVATE benchmark::benchmark suite_parts)
endif()
if(TARGET examples)
  # The same examples again, as C++.
  file(GLOB sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/cuda/suites/examples/*.c")
  add_executable(examples_cxx ${sources})
  set_source_files_properties(${sources} PROPERTIES LANGUAGE CXX)
  set_target_properties(examples_cxx PROPERTIES CXX_STANDARD 11)
  target_link_libraries(examples_cxx PRIVATE suite_parts CUDA::cublas)
endif()
