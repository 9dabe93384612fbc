file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(summa_core STATIC ${sources})
add_library(summa::core ALIAS summa_core)
summa_precompile(summa_core)
target_compile_features(summa_core PUBLIC cxx_std_20)
target_include_directories(summa_core PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}> $<INSTALL_INTERFACE:include/summa>)
# No public header includes either library, so the installed package does not depend on them.
target_link_libraries(summa_core PRIVATE
  $<BUILD_INTERFACE:Eigen3::Eigen> $<BUILD_INTERFACE:FastFloat::fast_float>)
if(EMSCRIPTEN)
  # Eigen's own vector code is only compiled with -msse2, which Emscripten maps to WebAssembly SIMD.
  set_source_files_properties(linalg/dense.cpp PROPERTIES
    COMPILE_OPTIONS -msse2 SKIP_PRECOMPILE_HEADERS ON)
endif()

include(CMakePackageConfigHelpers)
set_target_properties(summa_core PROPERTIES EXPORT_NAME core)
write_basic_package_version_file(summa-config-version.cmake COMPATIBILITY SameMinorVersion)
install(TARGETS summa_core EXPORT summa ARCHIVE DESTINATION lib)
install(DIRECTORY ./ DESTINATION include/summa/core FILES_MATCHING PATTERN *.hpp)
install(EXPORT summa NAMESPACE summa:: FILE summa-config.cmake DESTINATION lib/cmake/summa)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/summa-config-version.cmake DESTINATION lib/cmake/summa)
