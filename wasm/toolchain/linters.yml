# clang-format and clang-tidy. Unlike the 21 that Emscripten pins, clang-tidy 22 does not search
# the system headers, which makes it more than twice as fast.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - clang-tools=22
  - clang-22
