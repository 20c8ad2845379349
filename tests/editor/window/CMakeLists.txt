hexwright_tests(window
    SOURCES cards_test.cpp files_test.cpp inspector_test.cpp program_test.cpp tools_test.cpp walk_test.cpp
    USES editor_support)
target_compile_definitions(window_tests PRIVATE HEXWRIGHT_EDITOR="$<TARGET_FILE:hexwright-editor>")
add_dependencies(window_tests hexwright-editor)
