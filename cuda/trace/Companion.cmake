# A program or library that the judge finds from its own place, built or installed: see
# src/process/companions.h. Whatever builds the judge builds it too.
function(benchgate_companion target)
  set(from_judge ../libexec/benchgate)
  set(folder "$<TARGET_FILE_DIR:benchgate_judge>/${from_judge}")
  set_target_properties(${target} PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "$<PATH:NORMAL_PATH,${folder}>"
    LIBRARY_OUTPUT_DIRECTORY "$<PATH:NORMAL_PATH,${folder}>")
  add_dependencies(benchgate_judge ${target})
  if(BENCHGATE_INSTALL)
    include(GNUInstallDirs)
    cmake_path(SET destination NORMALIZE "${CMAKE_INSTALL_BINDIR}/${from_judge}")
    install(TARGETS ${target} DESTINATION "${destination}")
  endif()
endfunction()
