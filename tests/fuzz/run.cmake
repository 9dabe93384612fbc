# Shares SECONDS among the fuzzers that were built in FOLDER. What they find stays beside them.
set(built ${FOLDER}/tests/fuzz)
file(GLOB fuzzers ${built}/*_fuzzer)
if(NOT fuzzers)
  message(STATUS "Fuzzing is skipped: this compiler has no libFuzzer.")
  return()
endif()

list(LENGTH fuzzers count)
math(EXPR each "(${SECONDS} + ${count} - 1) / ${count}")
foreach(fuzzer ${fuzzers})
  string(REGEX REPLACE ".*/(.*)_fuzzer$" "\\1" name ${fuzzer})
  file(MAKE_DIRECTORY ${built}/corpus/${name})
  execute_process(
    COMMAND ${fuzzer} -max_total_time=${each} -max_len=1000 -timeout=20 -seed=1
      -artifact_prefix=${built}/ ${built}/corpus/${name} ${CMAKE_CURRENT_LIST_DIR}/seeds/${name}
    RESULT_VARIABLE result ERROR_VARIABLE log)
  if(NOT result EQUAL 0)
    message(FATAL_ERROR "${log}\nThe ${name} fuzzer found a fault.")
  endif()
  string(REGEX MATCH "Done [0-9]+ runs[^\n]*" summary "${log}")
  message(STATUS "${name} fuzzer: ${summary}")
endforeach()
