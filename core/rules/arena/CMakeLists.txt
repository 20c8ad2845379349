hexwright_library(arena USES hexwright::sim)
# As one unit, so that the rules' small functions inline across files.
set_target_properties(hexwright_arena PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
# Left to itself, GCC stops inlining part of the way through so large a unit, and packs small structs into vector
# registers, which stalls on fields that have just been written.
set(tuning -O3 -fno-tree-vectorize --param=inline-unit-growth=200 --param=max-inline-insns-auto=120
    --param=large-function-growth=400 --param=large-stack-frame=2000)
target_compile_options(hexwright_arena PRIVATE "$<$<AND:$<CXX_COMPILER_ID:GNU>,$<CONFIG:Release>>:${tuning}>")
