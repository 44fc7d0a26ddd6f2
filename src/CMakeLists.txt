# Object libraries, one for each folder. The two installed archives are made of them.
function(benchgate_module name)
  file(GLOB sources CONFIGURE_DEPENDS "${name}/*.c")
  add_library(benchgate_${name} OBJECT ${sources})
  target_include_directories(benchgate_${name} PUBLIC . include)
  target_link_libraries(benchgate_${name} PUBLIC LibXml2::LibXml2 ${ARGN})
endfunction()

foreach(name base protocol harness nvml)
  benchgate_module(${name})
endforeach()
# The result check runs in every process, so it is optimised in every build type.
set_source_files_properties(harness/values.c harness/compare.c PROPERTIES COMPILE_OPTIONS "-O3;-fno-trapping-math")

add_library(benchgate_library STATIC
  $<TARGET_OBJECTS:benchgate_base> $<TARGET_OBJECTS:benchgate_protocol> $<TARGET_OBJECTS:benchgate_harness>)
add_library(benchgate::benchgate ALIAS benchgate_library)
set_target_properties(benchgate_library PROPERTIES OUTPUT_NAME benchgate EXPORT_NAME benchgate)
target_include_directories(benchgate_library PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_compile_definitions(benchgate_library INTERFACE BG_BUILD_TYPE="$<CONFIG>")
target_link_libraries(benchgate_library PRIVATE LibXml2::LibXml2 Threads::Threads PUBLIC m)

if(BENCHGATE_BUILD_SUITES)
  add_executable(host suites/host.c)
  target_link_libraries(host PRIVATE benchgate::benchgate)
endif()
