hexwright_tests(keeping
    SOURCES copies_window_test.cpp view_memory_test.cpp
        disk_test.cpp export_consent_test.cpp history_window_test.cpp job_test.cpp recovery_test.cpp resize_window_test.cpp saving_test.cpp transfers_test.cpp
    USES editor_support)
target_compile_definitions(keeping_tests PRIVATE HEXWRIGHT_EDITOR="$<TARGET_FILE:hexwright-editor>")
add_dependencies(keeping_tests hexwright-editor)
