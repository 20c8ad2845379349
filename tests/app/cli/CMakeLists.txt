hexwright_tests(cli SOURCES card_table_commands_test.cpp export_targets_test.cpp generate_test.cpp history_commands_test.cpp project_commands_test.cpp replay_test.cpp simulate_test.cpp USES hexwright::store)
target_compile_definitions(cli_tests PRIVATE HEXWRIGHT_PROGRAM="$<TARGET_FILE:hexwright>")
add_dependencies(cli_tests hexwright)
