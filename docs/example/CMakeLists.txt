cmake_minimum_required(VERSION 3.25)
project(example LANGUAGES C CXX)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CUDA_STANDARD 17)
enable_testing()

# The host case builds anywhere; the GPU cases, where there is a CUDA compiler.
include(CheckLanguage)
check_language(CUDA)
if(CMAKE_CUDA_COMPILER)
  set(CMAKE_CUDA_ARCHITECTURES 80 90 CACHE STRING "The cards to build for")
  enable_language(CUDA)
  find_package(CUDAToolkit REQUIRED)
endif()

# A real project keeps one of these two ways.
if(BENCHGATE_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(benchgate GIT_REPOSITORY "${BENCHGATE_GIT_URL}" GIT_TAG main)
  FetchContent_MakeAvailable(benchgate)
else()
  find_package(benchgate 1.2 REQUIRED)
endif()

add_executable(host_perf perf/sort.cpp)
target_link_libraries(host_perf PRIVATE benchgate::benchgate)
benchgate_add_suite(host_perf BASELINES baselines)

if(CMAKE_CUDA_COMPILER)
  add_library(kernels src/saxpy.cu)
  target_include_directories(kernels PUBLIC src)

  add_executable(gpu_perf perf/saxpy.cu perf/cublas.c)
  target_link_libraries(gpu_perf PRIVATE kernels benchgate::cuda CUDA::cublas)
  benchgate_add_suite(gpu_perf BASELINES baselines)
endif()
