# The perf-second-opinion target: compares the last run's doubted cases with the build that
# BENCHGATE_COMPARE names, writes the reports again, and fails unless the run has then passed.
cmake_minimum_required(VERSION 3.25...4.1)
include("${CMAKE_CURRENT_LIST_DIR}/BenchgateLoad.cmake")
include("${bg_folder}/suites/project.cmake")

function(compare_suite_again)
  if(NOT bg_compare)
    message(FATAL_ERROR "Set BENCHGATE_COMPARE to a folder in which the target branch was built")
  elseif(NOT bg_fault)
    _benchgate_find_old_suite()
  endif()
  if(bg_fault)
    message("benchgate: ${bg_cause}")
    return()
  endif()
  message(STATUS "Comparing ${bg_stem} with the build in ${bg_compare}")
  # Its status does not matter: what it could not overrule stays in the results.
  execute_process(
    COMMAND ${bg_launcher} ${bg_start} second-opinion "${bg_old_suite}" "${bg_suite}" "--results=${bg_folder}/results"
            ${bg_variant_option} ${bg_options}
    WORKING_DIRECTORY "${bg_directory}")
endfunction()

# The tests that ctest has seen fail since the run began, as NUMBER:NAME, one a line.
function(read_failed_tests out)
  set(start "${bg_folder}/suites.txt")
  if(NOT EXISTS "${start}") # the opening step was left out
    set(start "${bg_folder}/doubts.txt")
  endif()
  set(${out} "")
  string(REGEX REPLACE "[][*?]" "[\\0]" build "${bg_build}")
  file(GLOB logs "${build}/Testing/Temporary/LastTestsFailed*.log") # a dashboard's has a date in its name
  foreach(log IN LISTS logs)
    if(EXISTS "${start}" AND "${log}" IS_NEWER_THAN "${start}")
      file(READ "${log}" lines)
      string(APPEND ${out} "${lines}")
    endif()
  endforeach()
  return(PROPAGATE ${out})
endfunction()

# This target's status replaces ctest's, so a test that failed with no result must still count.
function(require_no_other_failure failed doubts)
  while(failed MATCHES "^[0-9]+:([^\n]*)\n(.*)$")
    set(test "${CMAKE_MATCH_1}")
    set(failed "${CMAKE_MATCH_2}")
    string(FIND "\nbenchgate:end\n${doubts}" "\n${test}\n" at)
    if(at LESS 0)
      message(FATAL_ERROR "The cases have passed, but ctest has other failures, such as ${test}")
    endif()
  endwhile()
endfunction()

if(NOT EXISTS "${bg_folder}/results")
  message(FATAL_ERROR "There is no run to give an opinion on: start with ctest -L perf")
elseif(NOT EXISTS "${bg_folder}/junit.xml")
  message(FATAL_ERROR "The last run did not finish, so cases may be missing: run ctest -L perf again")
endif()
read_failed_tests(failed)
set(doubts "")
if(EXISTS "${bg_folder}/doubts.txt")
  file(READ "${bg_folder}/doubts.txt" doubts)
endif()
unset(ENV{BENCHGATE_RUN}) # this is no part of a CTest run, even if a test has started it
_benchgate_survey()
foreach(id RANGE 1 ${bg_count})
  _benchgate_load(${id})
  string(HEX "${bg_name}" name)
  if(bg_uses_${name} STREQUAL id) # its tests' names leave out the variant
    string(REPLACE ":${bg_name}/" ":${bg_stem}/" failed "${failed}")
  endif()
  string(FIND "\n${doubts}" "\n${bg_stem}/" at)
  if(at GREATER_EQUAL 0)
    compare_suite_again()
  endif()
endforeach()
execute_process(COMMAND "${bg_judge}" ctest end "${bg_folder}" RESULT_VARIABLE status)
if(NOT status EQUAL 0 AND NOT status EQUAL 77)
  message(FATAL_ERROR "The gate has failed")
endif()
require_no_other_failure("${failed}" "${doubts}")
