file(GLOB_RECURSE sources CONFIGURE_DEPENDS bindings/*.cpp)
add_executable(summa_module ${sources})
target_link_libraries(summa_module PRIVATE summa::core embind)
summa_precompile(summa_module <emscripten/bind.h>)
target_compile_options(summa_module PRIVATE -Oz)
set_target_properties(summa_module PROPERTIES OUTPUT_NAME summa-core)

# One file that holds the WebAssembly, imports nothing and never calls eval: no bundler can lose
# part of it. Without Node's file access to set up, the same code runs in Node as well.
target_link_options(summa_module PRIVATE
  -sSINGLE_FILE -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sFILESYSTEM=0
  -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT -sMAXIMUM_MEMORY=4GB -sASSERTIONS=0
  -sEXPORTED_RUNTIME_METHODS=HEAPU8)

# When loading fails, Emscripten 4.0.9 also rejects a promise that nobody holds, and that would end
# a Node process.
set(prelude ${CMAKE_CURRENT_BINARY_DIR}/prelude.js)
file(WRITE ${prelude} "if (typeof readyPromise === 'object') readyPromise.catch(() => {});\n")
target_link_options(summa_module PRIVATE --pre-js=${prelude})
