# The benchmark's baseline.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12
  - numpy=2
