include(FetchContent)

# Provides the header-only library `target`: the installed package, or else the pinned release.
function(summa_require package version target url include_folder)
  find_package(${package} ${version} QUIET CONFIG GLOBAL)
  if(NOT TARGET ${target})
    # Only the headers are wanted; a SOURCE_SUBDIR without a CMakeLists.txt skips their own build.
    FetchContent_Declare(${package} URL ${url} SOURCE_SUBDIR none DOWNLOAD_EXTRACT_TIMESTAMP ON)
    FetchContent_MakeAvailable(${package})
    FetchContent_GetProperties(${package} SOURCE_DIR source)
    add_library(${target} INTERFACE IMPORTED GLOBAL)
    target_include_directories(${target} INTERFACE ${source}/${include_folder})
  endif()
endfunction()

summa_require(Eigen3 5.0.1 Eigen3::Eigen
  https://gitlab.com/libeigen/eigen/-/archive/5.0.1/eigen-5.0.1.tar.gz .)
summa_require(FastFloat 8.1.0 FastFloat::fast_float
  https://github.com/fastfloat/fast_float/archive/refs/tags/v8.1.0.tar.gz include)
if(SUMMA_TESTS)
  summa_require(doctest 2.5.2 doctest::doctest
    https://github.com/doctest/doctest/archive/refs/tags/v2.5.2.tar.gz .)
endif()
