set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")

add_compile_options(-msimd128 -fwasm-exceptions)
add_link_options(-fwasm-exceptions -Wno-version-check -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB)

if(SUMMA_QUICK_LINK)
  add_link_options(-O1)
else()
  # Left alone, Binaryen merges hot loops into one long call, which V8 keeps in its baseline tier.
  add_link_options(-O3 -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=19)
endif()
