# What the web engine (app/web) is made of. The programs know that too, to tell an engine of other sources.

if(CMAKE_SCRIPT_MODE_FILE)
    cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH PROJECT_SOURCE_DIR)
else()
    set(again CONFIGURE_DEPENDS)
endif()

set(patterns app/web/* core/edit/board_size.* core/links/picture_uses.* core/links/*.h)
foreach(folder IN ITEMS base grid model sentences view serial sim rules catalog sitting)
    list(APPEND patterns core/${folder}/*)
endforeach()
list(TRANSFORM patterns PREPEND "${PROJECT_SOURCE_DIR}/")
file(GLOB_RECURSE web_engine_sources ${again} RELATIVE "${PROJECT_SOURCE_DIR}" ${patterns})
list(FILTER web_engine_sources INCLUDE REGEX "\\.(h|cpp)$")
# It only plays: see model/design_aids.h.
list(FILTER web_engine_sources EXCLUDE REGEX
    "/checks[/.]|/(trial_ring|spare_tokens)\\.|^core/catalog/(catalog|expectations|review|trial)\\.")

if(CMAKE_SCRIPT_MODE_FILE)
    foreach(source IN LISTS web_engine_sources)
        file(SHA256 "${PROJECT_SOURCE_DIR}/${source}" hash)
        string(APPEND hashes ${hash})
    endforeach()
    string(SHA256 stamp "${hashes}")
    file(CONFIGURE OUTPUT "${output}" CONTENT "${template}\n" @ONLY)
    return()
endif()

# hexwright_engine_stamp(FILE TEMPLATE)
# Builds FILE in the current folder from the one line TEMPLATE, in which @stamp@ stands for a hash of those sources.
function(hexwright_engine_stamp file template)
    list(TRANSFORM web_engine_sources PREPEND "${PROJECT_SOURCE_DIR}/")
    list(LENGTH web_engine_sources count) # in the command, so that it runs again when a file goes
    add_custom_command(OUTPUT ${file} DEPENDS ${web_engine_sources} VERBATIM
        COMMAND "${CMAKE_COMMAND}" "-Doutput=${CMAKE_CURRENT_BINARY_DIR}/${file}" "-Dtemplate=${template}"
            -Dcount=${count} -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}")
endfunction()
