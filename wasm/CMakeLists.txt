set(MIRCAUSE_LINK_LEVEL -O3 CACHE STRING "How hard Binaryen optimises; -O1 --profiling-funcs is quick and keeps names")

add_executable(module bindings.cpp)
target_link_libraries(module PRIVATE mircause::core embind)
set_target_properties(module PROPERTIES SUFFIX .js RUNTIME_OUTPUT_DIRECTORY ${PROJECT_SOURCE_DIR}/wasm/src/generated)
target_link_options(module PRIVATE
  "SHELL:${MIRCAUSE_LINK_LEVEL}" -fwasm-exceptions -Wno-version-check
  -sMODULARIZE -sEXPORT_ES6 -sFILESYSTEM=0 --emit-tsd=module.d.ts
  # The host compiles the module once and hands it to each worker, so the glue needs to know of no platform.
  -sENVIRONMENT=worker -sINCOMING_MODULE_JS_API=instantiateWasm,locateFile
  # The page's policy forbids eval.
  -sDYNAMIC_EXECUTION=0
  # Eigen's temporaries overflow the default stack.
  -sSTACK_SIZE=1MB -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB
  # V8 moves to optimised code only at a call, so a hot loop must not be inlined into its single, long-running caller.
  -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=20)
