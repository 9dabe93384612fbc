# Emscripten 4.0.9 needs a newer Binaryen than its conda package pins, and the solver refuses
# both in one environment.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - binaryen=121
