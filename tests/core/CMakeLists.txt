file(GLOB_RECURSE sources CONFIGURE_DEPENDS main.cpp *_test.cpp)
add_executable(core_tests ${sources})
target_link_libraries(core_tests PRIVATE summa::core doctest::doctest)
summa_precompile(core_tests <doctest/doctest.h>)
set_source_files_properties(main.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
target_compile_definitions(core_tests PRIVATE DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
# Test code gains nothing from optimisation, and compiles several times faster without it.
target_compile_options(core_tests PRIVATE -O0)

if(EMSCRIPTEN)
  set_target_properties(core_tests PROPERTIES SUFFIX .cjs)
  target_link_options(core_tests PRIVATE -O1 -sNODERAWFS -sEXIT_RUNTIME)
endif()
