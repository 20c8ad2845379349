# hexwright_library(NAME SOURCES ... [USES ...] [PRIVATE ...])
# One folder of core/ as the target hexwright::NAME. USES is passed on to its users; PRIVATE is not.
function(hexwright_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES;PRIVATE")
    add_library(hexwright_${name} STATIC ${arg_SOURCES})
    add_library(hexwright::${name} ALIAS hexwright_${name})
    target_include_directories(hexwright_${name} PUBLIC "${PROJECT_SOURCE_DIR}/core")
    target_link_libraries(hexwright_${name} PUBLIC ${arg_USES} PRIVATE ${arg_PRIVATE})
endfunction()

# hexwright_unit_per_folder(TARGET SOURCE...)
# Compiles each folder as one unit, so that the private names of two folders cannot meet.
function(hexwright_unit_per_folder target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    foreach(source IN LISTS ARGN)
        cmake_path(GET source PARENT_PATH folder)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP "in_${folder}")
    endforeach()
endfunction()
