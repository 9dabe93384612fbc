# The C++ toolchain. `npm start` and `npm test` install it in the user's cache folder.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - emscripten=4.0.9
  - eigen=5.0.1
  - doctest=2.5.2
  - fast_float=8.1.0
  - clangxx=21
  - compiler-rt=21
  - cmake
  - ninja
  - nodejs=20
  - python=3.12
