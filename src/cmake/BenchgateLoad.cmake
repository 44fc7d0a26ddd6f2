# Reads what BenchgateSuite.cmake wrote down, for ctest and for the targets' scripts. They set
# bg_folder and bg_config, and include project.cmake.
#
# Where a suite cannot be gated, these functions set bg_fault to a few words and bg_cause to the
# whole story. Nothing is a fatal error, which under ctest would stop the project's other tests too.
cmake_policy(VERSION 3.25...4.1)
include("${CMAKE_CURRENT_LIST_DIR}/BenchgateText.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/BenchgatePrograms.cmake")

# Sets a suite's bg_* settings, with the environment's overrides. bg_stem names its files.
macro(_benchgate_read_settings id)
  include("${bg_folder}/suites/${id}/settings-${bg_config}.cmake")
  if(NOT "$ENV{BENCHGATE_LAUNCHER}" STREQUAL "")
    separate_arguments(bg_launcher UNIX_COMMAND "$ENV{BENCHGATE_LAUNCHER}")
  endif()
  if(NOT "$ENV{BENCHGATE_COMPARE}" STREQUAL "")
    set(bg_compare "$ENV{BENCHGATE_COMPARE}")
  endif()
  if(NOT "$ENV{BENCHGATE_VARIANT}" STREQUAL "")
    set(bg_variant "$ENV{BENCHGATE_VARIANT}")
  endif()
  if(NOT "$ENV{BENCHGATE_PYTHON}" STREQUAL "")
    set(bg_python "$ENV{BENCHGATE_PYTHON}")
  endif()
  if(bg_name STREQUAL "")
    cmake_path(GET bg_program FILENAME bg_name)
  endif()
  string(REGEX REPLACE "[ \t]+" " " bg_stem "${bg_name}")
  set(bg_variant_option "")
  if(NOT bg_variant STREQUAL "")
    string(APPEND bg_stem "@${bg_variant}")
    set(bg_variant_option "--variant=${bg_variant}")
  endif()
endmacro()

# What needs a look at all suites. Sets bg_known to BASELINES/NAME of each, bg_calls_<stem> to the
# calls that made the suites of that stem, and bg_uses_<name> to an item for each suite of that name.
function(_benchgate_survey)
  set(known "")
  foreach(id RANGE 1 ${bg_count})
    _benchgate_read_settings(${id})
    list(APPEND known "${bg_baselines}/${bg_name}")
    string(HEX "${bg_stem}" stem)
    string(HEX "${bg_name}" name)
    list(APPEND calls_${stem} "${bg_call}")
    list(APPEND uses_${name} ${id})
    set(bg_calls_${stem} "${calls_${stem}}" PARENT_SCOPE)
    set(bg_uses_${name} "${uses_${name}}" PARENT_SCOPE)
  endforeach()
  set(bg_known "${known}" PARENT_SCOPE)
endfunction()

function(_benchgate_refuse_twins)
  string(HEX "${bg_stem}" stem)
  list(LENGTH bg_calls_${stem} count)
  if(count GREATER 1)
    list(JOIN bg_calls_${stem} " and " calls)
    _benchgate_refuse("two suites share a name" "${calls} would share the file ${bg_stem}.xml, and "
      "overwrite each other's baselines and results. Give one of them another NAME")
  endif()
endfunction()

# After the survey: the settings, and bg_suite, the program to give the judge. bg_start is the
# command up to and with the judge.
macro(_benchgate_load id)
  _benchgate_read_settings(${id})
  set(bg_fault "")
  set(bg_fixtures "")
  _benchgate_find_judge()
  set(bg_start "${bg_judge}")
  _benchgate_refuse_twins()
  if(NOT bg_fault)
    _benchgate_find_suite()
  endif()
endmacro()
