cmake_minimum_required(VERSION 3.25...4.1)
project(benchgate VERSION 1.0.0 LANGUAGES C
  DESCRIPTION "A performance gate for CUDA projects, run by CTest")

set(BENCHGATE_CUDA AUTO CACHE STRING "Build the CUDA harness: ON, OFF, or AUTO if nvcc is found")
option(BENCHGATE_BUILD_SUITES "Build benchgate's own suites and benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(BENCHGATE_BUILD_TESTS "Build benchgate's own tests (needs Check and Python)" OFF)
option(BENCHGATE_INSTALL "Add benchgate's install rules" ${PROJECT_IS_TOP_LEVEL})
option(BENCHGATE_WERROR "Treat warnings in benchgate's source as errors" OFF)

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The build type" FORCE)
  endif()
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
  option(BENCHGATE_KEEP_WARM "Keep an idle CUDA context open while cases run" ON)
  enable_testing()
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
add_compile_definitions(_GNU_SOURCE)
set(warnings -Wall -Wextra -Wconversion -Wshadow $<$<BOOL:${BENCHGATE_WERROR}>:-Werror>)
list(JOIN warnings "$<SEMICOLON>" host_warnings)
add_compile_options(
  "$<$<COMPILE_LANGUAGE:C,CXX>:${host_warnings}>"
  "$<$<COMPILE_LANGUAGE:CUDA>:-Xcompiler=-Wall,-Wextra>"
  "$<$<AND:$<COMPILE_LANGUAGE:CUDA>,$<BOOL:${BENCHGATE_WERROR}>>:--Werror=all-warnings>"
  # Messages name a source file by its place in the project, not on the machine that built it.
  "$<$<COMPILE_LANGUAGE:C>:-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=>")

find_package(LibXml2 REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(BENCHGATE_JSON REQUIRED IMPORTED_TARGET json-c)

set(with_cuda ${BENCHGATE_CUDA})
if(BENCHGATE_CUDA STREQUAL "AUTO")
  include(CheckLanguage)
  check_language(CUDA)
  set(with_cuda "${CMAKE_CUDA_COMPILER}")
endif()
if(with_cuda)
  if(NOT DEFINED CMAKE_CUDA_ARCHITECTURES AND NOT DEFINED ENV{CUDAARCHS})
    set(CMAKE_CUDA_ARCHITECTURES 75-real 80-real 90)
  endif()
  enable_language(CXX CUDA)
  set(CMAKE_CUDA_STANDARD 17)
  find_package(CUDAToolkit 12 REQUIRED GLOBAL)
else()
  message(STATUS "benchgate: building without CUDA, for host cases only")
endif()

#include(src/cmake/BenchgateSuite.cmake)
add_subdirectory(src)
if(with_cuda)
  add_subdirectory(cuda)
endif()
