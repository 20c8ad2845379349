find_package(Qt6 REQUIRED COMPONENTS Test)
set(CMAKE_AUTOMOC ON)

add_subdirectory(support)

# hexwright_tests(NAME SOURCES ... USES ...)
# One program for a folder of tests. Each file x_test.cpp ends in HEXWRIGHT_TEST, and becomes the CTest test NAME/x.
function(hexwright_tests name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES")
    add_executable(${name}_tests ${arg_SOURCES})
    set_target_properties(${name}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
    target_link_libraries(${name}_tests PRIVATE test_support ${arg_USES})
    target_compile_options(${name}_tests PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>) # a third of the compile time
    foreach(source IN LISTS arg_SOURCES)
        if(source MATCHES "([a-z0-9_]+)_test\\.cpp$")
            add_test(NAME ${name}/${CMAKE_MATCH_1} COMMAND ${name}_tests ${CMAKE_MATCH_1})
            set_tests_properties(${name}/${CMAKE_MATCH_1} PROPERTIES TIMEOUT 600)
        endif()
    endforeach()
endfunction()

add_subdirectory(core)
add_subdirectory(app)
add_subdirectory(editor)
add_subdirectory(fuzz)
