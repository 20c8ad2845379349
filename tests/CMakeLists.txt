find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(nlohmann_json 3.11 REQUIRED)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
add_compile_options($<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>) # a third of the compile time

add_library(test_support STATIC support/test_main.cpp)
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PUBLIC
    HEXWRIGHT_SOURCE_DIR="${PROJECT_SOURCE_DIR}" HEXWRIGHT_BUILD_DIR="${PROJECT_BINARY_DIR}"
    HEXWRIGHT_PROGRAM="$<TARGET_FILE:hexwright>" HEXWRIGHT_EDITOR="$<TARGET_FILE:hexwright-editor>")
target_link_libraries(test_support PUBLIC Qt6::Quick Qt6::Sql Qt6::Svg Qt6::Test Qt6::Widgets
    hexwright::exporting hexwright::playlog hexwright::referee hexwright::report hexwright::samples hexwright::render)
target_precompile_headers(test_support PRIVATE ${precompiled_headers} <QProcess> <QTest>)
if(HEXWRIGHT_SANITIZE STREQUAL thread)
    target_sources(test_support PRIVATE support/thread_sanitizer.cpp) # in one unit with main(), so it is always linked
endif()

# hexwright_tests(FOLDER USES...)
# The program FOLDER_tests. Each file FOLDER/a/b_test.cpp ends in HEXWRIGHT_TEST, and becomes the CTest test FOLDER/a/b.
function(hexwright_tests folder)
    set(target ${folder}_tests)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" ${folder}/*.cpp)
    if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
        list(FILTER sources EXCLUDE REGEX "^app/(faults|manual)/")
    endif()
    add_executable(${target})
    target_link_libraries(${target} PRIVATE test_support ${ARGN})
    target_precompile_headers(${target} REUSE_FROM test_support)
    foreach(source IN LISTS sources)
        if(source MATCHES "^(.+)_test\\.cpp$")
            set(name ${CMAKE_MATCH_1})
            add_test(NAME ${name} COMMAND ${target} ${name})
            set_tests_properties(${name} PROPERTIES TIMEOUT 600)
            # What moc writes includes the test. AUTOMOC would have it read all of Qt's headers again for every file.
            cmake_path(GET source PARENT_PATH parent)
            set(test "${CMAKE_CURRENT_SOURCE_DIR}/${source}")
            set(source "${CMAKE_CURRENT_BINARY_DIR}/${name}_test.moc.cpp")
            file(MAKE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/${parent}")
            add_custom_command(OUTPUT "${source}" DEPENDS "${test}" COMMAND Qt6::moc "${test}" -f "${test}" -o "${source}" VERBATIM)
        endif()
        target_sources(${target} PRIVATE "${source}")
    endforeach()
endfunction()

hexwright_tests(core fuzz_targets hexwright::host nlohmann_json::nlohmann_json)
hexwright_tests(editor hexwright_widgets)
hexwright_tests(app)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    add_library(fault_injector MODULE programs/fault_injector.cpp)
    target_compile_options(fault_injector PRIVATE -fno-sanitize=all)
    target_link_options(fault_injector PRIVATE -fno-sanitize=all)
    target_link_libraries(fault_injector PRIVATE ${CMAKE_DL_LIBS})

    add_executable(saving_editor programs/saving_editor.cpp)
    target_link_libraries(saving_editor PRIVATE editor_document)

    target_compile_definitions(app_tests PRIVATE HEXWRIGHT_COMPILER="${CMAKE_CXX_COMPILER}"
        SAVING_EDITOR="$<TARGET_FILE:saving_editor>" FAULT_INJECTOR="$<TARGET_FILE:fault_injector>")
    set_tests_properties(app/manual/commands app/manual/install PROPERTIES RESOURCE_LOCK install_manifest COST 100)
endif()

# Each file web/a_test.py is the test web/a. Debian's Selenium serves only Debian's own Python.
find_program(HEXWRIGHT_WEB_PYTHON python3 HINTS /usr/bin DOC "A Python with Selenium")
file(GLOB web_tests CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" web/*_test.py)
foreach(script IN LISTS web_tests)
    string(REPLACE _test.py "" name ${script})
    add_test(NAME ${name} COMMAND "${HEXWRIGHT_WEB_PYTHON}" -B "${CMAKE_CURRENT_SOURCE_DIR}/${script}")
    set_tests_properties(${name} PROPERTIES TIMEOUT 600 SKIP_RETURN_CODE 77 ENVIRONMENT "HEXWRIGHT_PROGRAM=$<TARGET_FILE:hexwright>")
endforeach()
