hexwright_tests(manual SOURCES commands_test.cpp install_test.cpp)
target_compile_definitions(manual_tests PRIVATE HEXWRIGHT_BUILD_DIR="${PROJECT_BINARY_DIR}" HEXWRIGHT_COMPILER="${CMAKE_CXX_COMPILER}")
add_dependencies(manual_tests hexwright hexwright-editor shell_help)
set_tests_properties(manual/commands manual/install PROPERTIES RESOURCE_LOCK install_manifest COST 100)
