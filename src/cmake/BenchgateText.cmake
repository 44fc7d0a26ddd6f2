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

# Appends a space and `word`, quoted for a POSIX shell, to the variable named `line`.
function(_benchgate_append_word line word)
  string(REPLACE "'" "'\\''" word "${word}")
  set(${line} "${${line}} '${word}'" PARENT_SCOPE)
endfunction()
