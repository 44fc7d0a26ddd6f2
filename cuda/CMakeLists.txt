add_subdirectory(trace)
add_subdirectory(controls)

file(GLOB sources CONFIGURE_DEPENDS harness/*.c harness/*.cu)
add_library(benchgate_cuda STATIC ${sources} ../src/card/nvml.c $<TARGET_OBJECTS:benchgate_tracer>)
add_library(benchgate::cuda ALIAS benchgate_cuda)
set_target_properties(benchgate_cuda PROPERTIES EXPORT_NAME cuda)
target_include_directories(benchgate_cuda PRIVATE ../src)
# Two copies of the runtime would keep two last errors, so a suite's own choice is followed.
set(shared_runtime "$<STREQUAL:$<UPPER_CASE:$<TARGET_PROPERTY:CUDA_RUNTIME_LIBRARY>>,SHARED>")
target_link_libraries(benchgate_cuda
  PUBLIC benchgate::benchgate "$<IF:${shared_runtime},CUDA::cudart,CUDA::cudart_static>"
  PRIVATE LibXml2::LibXml2 stdc++ ${CMAKE_DL_LIBS} -l:libelf.so.1) # which needs no development package

if(NOT BENCHGATE_BUILD_SUITES)
  return()
endif()

add_library(suite_parts STATIC kernels/elementwise.cu kernels/triad.cu kernels/library.cu
  suites/elementwise_case.c suites/triad_case.c)
target_include_directories(suite_parts PUBLIC kernels suites)
target_link_libraries(suite_parts PUBLIC benchgate::cuda)

function(gpu_suite name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE suite_parts)
  benchgate_own_suite(${name})
endfunction()

gpu_suite(elementwise suites/elementwise.c)
gpu_suite(allocation suites/allocation.c)
gpu_suite(triad_modes suites/triad_suite.c)
if(TARGET CUDA::cublas)
  file(GLOB examples CONFIGURE_DEPENDS suites/examples/*.c)
  gpu_suite(examples ${examples})
  target_link_libraries(examples PRIVATE CUDA::cublas)
else()
  message(STATUS "benchgate: cuBLAS is missing, so the examples suite is not built")
endif()

add_executable(triad suites/triad_sweep.c)
target_link_libraries(triad PRIVATE suite_parts)

# CUB is slow to compile, and has DeviceTransform from CUDA 12.9.
if(CUDAToolkit_VERSION VERSION_GREATER_EQUAL 12.9)
  add_executable(kernel_speed EXCLUDE_FROM_ALL bench/kernel_speed.c kernels/yardsticks.cu)
  target_include_directories(kernel_speed PRIVATE ../src)
  target_link_libraries(kernel_speed PRIVATE suite_parts)
endif()

add_executable(launch_cost EXCLUDE_FROM_ALL bench/launch_cost.cu)
add_executable(many_cases EXCLUDE_FROM_ALL bench/many_cases.cu)
target_link_libraries(many_cases PRIVATE benchgate::cuda)
foreach(side before after)
  add_executable(edits_${side} EXCLUDE_FROM_ALL bench/edits.cu)
  target_link_libraries(edits_${side} PRIVATE benchgate::cuda)
  target_compile_definitions(edits_${side} PRIVATE EDITED=$<STREQUAL:${side},after>)
endforeach()
add_executable(extra_work EXCLUDE_FROM_ALL bench/extra_work.c)
target_link_libraries(extra_work PRIVATE suite_parts)
if(TARGET CUDA::cublas)
  add_executable(extra_gemm EXCLUDE_FROM_ALL bench/extra_gemm.c)
  target_link_libraries(extra_gemm PRIVATE suite_parts CUDA::cublas)
endif()
