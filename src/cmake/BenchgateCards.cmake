# How perf tests get a card to themselves. A resource file would bind the project's other tests too,
# so we bring none, and use the project's if it has one.
cmake_policy(VERSION 3.25...4.1)

# The slots of the largest GPU in a resource file: to ask for that many is to get a whole card.
function(_benchgate_slots_of_a_card out file)
  set(most 0)
  set(spec "")
  if(EXISTS "${file}")
    file(READ "${file}" spec)
  endif()
  string(JSON count ERROR_VARIABLE absent LENGTH "${spec}" local 0 gpus)
  set(card 0)
  while(card LESS count)
    string(JSON slots ERROR_VARIABLE absent GET "${spec}" local 0 gpus ${card} slots)
    if(absent)
      set(slots 1)
    endif()
    if(slots GREATER most)
      set(most ${slots})
    endif()
    math(EXPR card "${card} + 1")
  endwhile()
  set(${out} ${most} PARENT_SCOPE)
endfunction()

# True if a preset or a dashboard script may name a resource file, which we then cannot read.
function(_benchgate_may_hide_a_file out)
  string(REGEX REPLACE ",.*" "" files "${bg_script}")
  if(files)
    cmake_path(ABSOLUTE_PATH files BASE_DIRECTORY "$ENV{PWD}")
  elseif(bg_has_preset)
    set(files "${bg_source}/CMakePresets.json" "${bg_source}/CMakeUserPresets.json")
  endif()
  foreach(file IN LISTS files)
    if(EXISTS "${file}")
      file(STRINGS "${file}" found REGEX "resourceSpecFile|RESOURCE_SPEC_FILE")
    endif()
    if(found)
      set(${out} TRUE PARENT_SCOPE)
    endif()
  endforeach()
endfunction()

# Sets bg_sharing to the tests' properties, and bg_sharing_fixture to a fixture that they need.
# bg_own_cards is not 0 where each test claims one of that many cards by itself.
function(_benchgate_share_cards)
  # Alone, since the project's other tests may use the GPU or the cores too.
  set(bg_sharing RUN_SERIAL TRUE)
  set(bg_sharing_fixture "")
  set(bg_own_cards 0)
  execute_process(COMMAND "${bg_judge}" ctest cards "${bg_folder}"
    OUTPUT_VARIABLE cards OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
  set(file "${CTEST_RESOURCE_SPEC_FILE}")
  if(bg_spec_file)
    set(file "${bg_spec_file}")
  endif()
  set(slots 0)
  if(file)
    # A relative path starts where ctest works, which is the build or else where it was started.
    cmake_path(ABSOLUTE_PATH file BASE_DIRECTORY "${bg_build}" OUTPUT_VARIABLE full)
    if(NOT EXISTS "${full}")
      cmake_path(ABSOLUTE_PATH file BASE_DIRECTORY "$ENV{PWD}" OUTPUT_VARIABLE full)
    endif()
    _benchgate_slots_of_a_card(slots "${full}")
  endif()
  set(is_hidden FALSE)
  _benchgate_may_hide_a_file(is_hidden)

  if(bg_launcher)
    set(bg_sharing "") # the scheduler hands out the cards
  elseif(NOT cards GREATER 1)
    # Running alone is all that it takes.
  elseif(bg_spec_fixture AND bg_uses_rapids)
    set(bg_sharing RESOURCE_GROUPS gpus:100) # its slots are percent
    set(bg_sharing_fixture "${bg_spec_fixture}")
  elseif(bg_spec_fixture AND bg_asks_for_gpus)
    list(APPEND bg_sharing RESOURCE_GROUPS gpus:1) # the slots are not known yet
    set(bg_sharing_fixture "${bg_spec_fixture}")
  elseif(slots)
    set(bg_sharing RESOURCE_GROUPS gpus:${slots})
  elseif(is_hidden AND NOT bg_spec_fixture)
    list(APPEND bg_sharing RESOURCE_GROUPS gpus:1)
  elseif(NOT bg_spec_fixture)
    set(bg_sharing "")
    set(bg_own_cards ${cards})
  endif()
  return(PROPAGATE bg_sharing bg_sharing_fixture bg_own_cards)
endfunction()
