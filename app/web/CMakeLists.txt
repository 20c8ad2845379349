# The core as WebAssembly, for the format html. scripts/build-web-engine builds it.

set(HEXWRIGHT_WITH_QT OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-Oz -DNDEBUG")
add_compile_options(-fwasm-exceptions)

# Two libraries of headers are borrowed from the host, without the host's C library that lies beside them.
set(borrowed "${CMAKE_CURRENT_BINARY_DIR}/include")
file(MAKE_DIRECTORY "${borrowed}")
foreach(header IN ITEMS boost/version.hpp nlohmann/json.hpp)
    cmake_path(GET header PARENT_PATH name)
    find_path(${name}_headers ${header} PATHS /usr/include /usr/local/include /opt/homebrew/include
        NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    file(CREATE_LINK "${${name}_headers}/${name}" "${borrowed}/${name}" SYMBOLIC)
endforeach()
include_directories(SYSTEM "${borrowed}")
foreach(target IN ITEMS Boost::headers nlohmann_json::nlohmann_json Threads::Threads)
    add_library(${target} INTERFACE IMPORTED)
    string(REGEX REPLACE "::.*" "" package ${target})
    file(WRITE "${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${package}Config.cmake" "")
    file(WRITE "${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${package}ConfigVersion.cmake" "set(PACKAGE_VERSION_COMPATIBLE ON)")
endforeach()

add_subdirectory(../../core core EXCLUDE_FROM_ALL)

# Leaves out of each library what is not among web_engine_sources.
function(trim_libraries_in folder)
    get_directory_property(targets DIRECTORY "${folder}" BUILDSYSTEM_TARGETS)
    file(RELATIVE_PATH path "${PROJECT_SOURCE_DIR}" "${folder}")
    foreach(target IN LISTS targets)
        set_target_properties(${target} PROPERTIES LINKER_LANGUAGE CXX)
        get_target_property(sources ${target} SOURCES)
        foreach(source IN LISTS sources)
            if(source MATCHES "\\.cpp$" AND NOT "${path}/${source}" IN_LIST web_engine_sources)
                set_source_files_properties("${folder}/${source}" DIRECTORY "${folder}" PROPERTIES HEADER_FILE_ONLY ON)
            endif()
        endforeach()
    endforeach()
endfunction()
get_directory_property(folders DIRECTORY ../../core SUBDIRECTORIES)
foreach(folder IN LISTS folders)
    trim_libraries_in("${folder}")
endforeach()

# At -Oz the bots take up to twice as long.
get_directory_property(rule_sets DIRECTORY ../../core DEFINITION rule_folders)
list(TRANSFORM rule_sets PREPEND hexwright_)
foreach(target IN ITEMS arena_skills hexwright_grid hexwright_sim ${rule_sets})
    target_compile_options(${target} PRIVATE -O1)
endforeach()

hexwright_engine_stamp(stamp.js "// @stamp@")
add_executable(web-engine engine.cpp stamp.js)
set_target_properties(web-engine PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${HEXWRIGHT_ENGINE_DIR}" LINK_DEPENDS "${CMAKE_CURRENT_BINARY_DIR}/stamp.js")
target_link_libraries(web-engine PRIVATE hexwright::sitting hexwright::serial)
target_link_options(web-engine PRIVATE -fwasm-exceptions --no-entry "--extern-pre-js=${CMAKE_CURRENT_BINARY_DIR}/stamp.js"
    -O1 -sASSERTIONS=0 -sMODULARIZE -sEXPORT_NAME=makeEngine -sENVIRONMENT=worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
    -sINCOMING_MODULE_JS_API=instantiateWasm -sEXPORTED_FUNCTIONS=_free -sEXPORTED_RUNTIME_METHODS=stringToNewUTF8,UTF8ToString
    -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB -Wl,--stack-first)

# conda-forge's package has only these kinds of libc and libc++ ready, and would take 90 s to build the usual ones.
# They serve as well, since the core catches only what it throws itself.
if(EMSCRIPTEN_VERSION VERSION_EQUAL 4.0.9 AND EXISTS "${EMSCRIPTEN_SYSROOT}/lib/wasm32-emscripten/libc-debug.a"
        AND EXISTS "${EMSCRIPTEN_SYSROOT}/lib/wasm32-emscripten/libc++-noexcept.a")
    target_link_libraries(web-engine PRIVATE
        -nodefaultlibs -lnoexit -lc-debug -lmalloc -lcompiler_rt -lc++-noexcept -lc++abi -lunwind)
endif()
