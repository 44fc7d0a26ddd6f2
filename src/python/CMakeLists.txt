# The pytest plugin, the harness as a shared library, and the script that makes tests a suite. All
# lie where the judge finds them: see src/process/companions.h.
include(GNUInstallDirs)
set(from_judge ../libexec/benchgate)
get_target_property(judge_folder benchgate_judge RUNTIME_OUTPUT_DIRECTORY)
cmake_path(SET built NORMALIZE "${judge_folder}/${from_judge}")
cmake_path(SET installed NORMALIZE "${CMAKE_INSTALL_BINDIR}/${from_judge}")

# Makes a library that exports the public functions of its archives and those named in EXPORTS, and
# puts it into `folder` with the plugin and the script.
function(benchgate_python_library target folder)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "ARCHIVES;EXPORTS")
  set(here "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
  file(GLOB headers CONFIGURE_DEPENDS "${here}/../include/benchgate/*.h")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${headers})
  set(exports ${arg_EXPORTS})
  foreach(header IN LISTS headers)
    file(READ "${header}" text)
    string(REGEX MATCHALL "\n[a-z][A-Za-z0-9_ ]*[ *]bg_[a-z0-9_]+\\(" declarations "${text}")
    # Each name becomes a pattern, which a linker lets match nothing, as in a build without CUDA.
    list(TRANSFORM declarations REPLACE ".*[ *]bg_([a-z0-9_]+)\\($" "[b]g_\\1")
    list(APPEND exports ${declarations})
  endforeach()
  set(script "${CMAKE_CURRENT_BINARY_DIR}/${target}.map")
  file(CONFIGURE OUTPUT "${script}" CONTENT "{ global: ${exports}; local: *; };\n")

  add_library(${target} MODULE "${here}/library.c")
  target_link_libraries(${target} PRIVATE ${arg_ARCHIVES})
  list(TRANSFORM arg_ARCHIVES REPLACE ".+" "$<TARGET_FILE:\\0>" OUTPUT_VARIABLE files)
  target_link_options(${target} PRIVATE "LINKER:--version-script=${script}" LINKER:-Bsymbolic
    LINKER:--whole-archive ${files} LINKER:--no-whole-archive)
  set_target_properties(${target} PROPERTIES OUTPUT_NAME benchgate-harness LIBRARY_OUTPUT_DIRECTORY "$<1:${folder}>"
    LINK_DEPENDS "${script}")

  file(GLOB modules CONFIGURE_DEPENDS RELATIVE "${here}" "${here}/benchgate/*.py")
  foreach(module IN LISTS modules)
    configure_file("${here}/${module}" "${folder}/python/${module}" COPYONLY)
  endforeach()
  configure_file("${here}/pytest_suite.py" "${folder}/pytest_suite.py" COPYONLY)
endfunction()

set(archives benchgate_library)
if(with_cuda)
  list(PREPEND archives benchgate_cuda)
endif()
benchgate_python_library(benchgate_python "${built}" ARCHIVES ${archives})
set_target_properties(benchgate_python PROPERTIES CUDA_RUNTIME_LIBRARY Static)
if(PROJECT_IS_TOP_LEVEL)
  add_dependencies(benchgate_judge benchgate_python)
endif()

if(BENCHGATE_INSTALL)
  install(TARGETS benchgate_python DESTINATION "${installed}")
  install(FILES pytest_suite.py DESTINATION "${installed}")
  install(DIRECTORY benchgate DESTINATION "${installed}/python" PATTERN __pycache__ EXCLUDE)
endif()

# A wheel has the same layout inside its package. pyproject.toml adds the package's own files.
if(SKBUILD AND PROJECT_IS_TOP_LEVEL)
  install(TARGETS benchgate_judge DESTINATION bin)
  install(FILES pytest_suite.py DESTINATION libexec/benchgate)
  foreach(companion IN ITEMS benchgate_python benchgate_injection benchgate_controls)
    if(TARGET ${companion})
      install(TARGETS ${companion} DESTINATION libexec/benchgate)
    endif()
  endforeach()
endif()
