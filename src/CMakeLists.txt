# Object libraries, one for each folder. The installed archives are made of them.
function(benchgate_module name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${name}/*.c")
  add_library(benchgate_${name} OBJECT ${sources})
  target_include_directories(benchgate_${name} PUBLIC . include)
  target_link_libraries(benchgate_${name} PUBLIC LibXml2::LibXml2 ${ARGN})
endfunction()

foreach(name base profile protocol harness process card diff verdict store gate)
  benchgate_module(${name})
endforeach()
pkg_check_modules(BENCHGATE_ELF REQUIRED IMPORTED_TARGET GLOBAL libelf)
pkg_check_modules(BENCHGATE_DW REQUIRED IMPORTED_TARGET GLOBAL libdw)
benchgate_module(code PkgConfig::BENCHGATE_ELF)
find_path(BENCHGATE_OCCUPANCY_INCLUDE cuda_occupancy.h HINTS ${CUDAToolkit_INCLUDE_DIRS}
  DOC "The folder of cuda_occupancy.h, which is in the toolkit and in the wheel nvidia-cuda-runtime")
if(BENCHGATE_OCCUPANCY_INCLUDE)
  target_include_directories(benchgate_code SYSTEM PRIVATE "${BENCHGATE_OCCUPANCY_INCLUDE}")
  target_compile_definitions(benchgate_code PRIVATE BG_HAS_OCCUPANCY)
else()
  message(STATUS "benchgate: cuda_occupancy.h is missing, so --kind binary will not work")
endif()
benchgate_module(source PkgConfig::BENCHGATE_JSON PkgConfig::BENCHGATE_DW PkgConfig::BENCHGATE_ELF)
benchgate_module(report PkgConfig::BENCHGATE_JSON)

# The HTML report's page, joined into one file and spelt as the bytes of a C array.
set(page "${CMAKE_CURRENT_SOURCE_DIR}/report/page")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS
  "${page}/page.html" "${page}/page.css" "${page}/charts.js" "${page}/table.js")
file(READ "${page}/page.html" page_html)
file(READ "${page}/page.css" page_css)
file(READ "${page}/charts.js" page_charts)
file(READ "${page}/table.js" page_table)
string(CONFIGURE "${page_html}" page_html @ONLY)
string(HEX "${page_html}" page_bytes)
string(REGEX REPLACE "(..)" "0x\\1," page_bytes "${page_bytes}")
file(CONFIGURE OUTPUT page.inc CONTENT "${page_bytes}\n")
target_include_directories(benchgate_report PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")

# The result check runs in every process, so it is optimised in every build type.
set_source_files_properties(harness/values.c harness/compare.c PROPERTIES COMPILE_OPTIONS "-O3;-fno-trapping-math")

add_library(benchgate_library STATIC
  $<TARGET_OBJECTS:benchgate_base> $<TARGET_OBJECTS:benchgate_profile> $<TARGET_OBJECTS:benchgate_protocol>
  $<TARGET_OBJECTS:benchgate_harness>)
add_library(benchgate::benchgate ALIAS benchgate_library)
set_target_properties(benchgate_library PROPERTIES OUTPUT_NAME benchgate EXPORT_NAME benchgate)
target_include_directories(benchgate_library PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_compile_definitions(benchgate_library INTERFACE BG_BUILD_TYPE="$<CONFIG>")
target_link_libraries(benchgate_library PRIVATE LibXml2::LibXml2 Threads::Threads PUBLIC m)

# All of the judge but its command line, which tests and benchmarks link too.
add_library(benchgate_core STATIC)
target_link_libraries(benchgate_core PUBLIC benchgate_base benchgate_profile benchgate_protocol benchgate_process
  benchgate_card benchgate_code benchgate_source benchgate_diff benchgate_verdict benchgate_store benchgate_gate
  benchgate_report Threads::Threads m ${CMAKE_DL_LIBS})

file(GLOB sources CONFIGURE_DEPENDS cli/*.c)
add_executable(benchgate_judge ${sources})
add_executable(benchgate::judge ALIAS benchgate_judge)
set_target_properties(benchgate_judge PROPERTIES OUTPUT_NAME benchgate EXPORT_NAME judge
  RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/bin")
target_compile_definitions(benchgate_judge PRIVATE BG_VERSION="${PROJECT_VERSION}")
target_link_libraries(benchgate_judge PRIVATE benchgate_core)

if(BENCHGATE_BUILD_SUITES)
  add_executable(host suites/host.c)
  target_link_libraries(host PRIVATE benchgate::benchgate)
  benchgate_own_suite(host)
endif()
