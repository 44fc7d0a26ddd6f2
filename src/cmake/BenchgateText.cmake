# Users' text, written into CMake and shell scripts so that it stays text.
cmake_policy(VERSION 3.25...4.1)

# The two halves of a bracket argument that nothing in `text` can close.
function(_benchgate_brackets text open close)
  set(equals "=")
  while(text MATCHES "]${equals}")
    string(APPEND equals "=")
  endwhile()
  set(${open} "[${equals}[" PARENT_SCOPE)
  set(${close} "]${equals}]" PARENT_SCOPE)
endfunction()

# Appends a space and `text`, quoted for a POSIX shell, to the variable named `out`.
function(_benchgate_append_word out text)
  string(REPLACE "'" "'\\''" text "${text}")
  set(${out} "${${out}} '${text}'" PARENT_SCOPE)
endfunction()
