# A libFuzzer target for each NAME_fuzzer.cpp, which run.cmake starts from the seeds in seeds/NAME.
include(CheckCXXSourceCompiles)
set(CMAKE_REQUIRED_FLAGS -fsanitize=fuzzer)
set(CMAKE_REQUIRED_LINK_OPTIONS -fsanitize=fuzzer)
check_cxx_source_compiles([[
  extern "C" int LLVMFuzzerTestOneInput(const unsigned char*, decltype(sizeof 0)) { return 0; }
]] SUMMA_HAS_LIBFUZZER)

add_custom_target(fuzzers)
if(NOT SUMMA_HAS_LIBFUZZER)
  return()
endif()

# The parsers are instrumented where they are, since compiling them twice would take a minute more.
# The sanitizers' runtime supplies idle hooks to the programs that have no fuzzer.
file(GLOB parsers CONFIGURE_DEPENDS
  ${PROJECT_SOURCE_DIR}/core/table/*.cpp ${PROJECT_SOURCE_DIR}/core/voting/*ballot*.cpp)
set_source_files_properties(${parsers} TARGET_DIRECTORY summa_core
  PROPERTIES COMPILE_OPTIONS -fsanitize=fuzzer-no-link SKIP_PRECOMPILE_HEADERS ON)

file(GLOB sources CONFIGURE_DEPENDS *_fuzzer.cpp)
foreach(source ${sources})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} EXCLUDE_FROM_ALL ${source})
  target_link_libraries(${name} PRIVATE summa::core)
  target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzzers ${name})
endforeach()
