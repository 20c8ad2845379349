find_package(Boost 1.74 CONFIG REQUIRED)

hexwright_library(arena USES hexwright::sim $<BUILD_INTERFACE:Boost::headers> PRIVATE hexwright::validate)
# What plays is one unit, so that the rules' small functions inline across files.
set_target_properties(hexwright_arena PROPERTIES UNITY_BUILD_MODE GROUP)
get_target_property(sources hexwright_arena SOURCES)
set_source_files_properties(${sources} PROPERTIES UNITY_GROUP playing)
list(FILTER sources INCLUDE REGEX "^checks/|^text/|^presenter|^script_player|^view|^game_type|^spare_tokens|^trial_ring|^compiler|^definition|^ability_survey|^appraisal")
set_source_files_properties(${sources} PROPERTIES UNITY_GROUP designing)
# Left to itself, GCC stops inlining part of the way through so large a unit, and packs small structs into vector
# registers, which stalls on fields that have just been written.
set(tuning -O3 -fno-tree-vectorize --param=inline-unit-growth=400 --param=max-inline-insns-auto=250
    --param=large-function-growth=400 --param=large-stack-frame=2000)
target_compile_options(hexwright_arena PRIVATE "$<$<AND:$<CXX_COMPILER_ID:GNU>,$<CONFIG:Release>>:${tuning}>")
