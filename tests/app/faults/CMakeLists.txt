add_library(fault_injector MODULE fault_injector.cpp)
target_compile_options(fault_injector PRIVATE -fno-sanitize=all)
target_link_options(fault_injector PRIVATE -fno-sanitize=all)
target_link_libraries(fault_injector PRIVATE ${CMAKE_DL_LIBS})

add_executable(saving_editor saving_editor.cpp)
set_target_properties(saving_editor PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
target_link_libraries(saving_editor PRIVATE editor_document)

hexwright_tests(faults SOURCES interruption_test.cpp limits_test.cpp sharing_test.cpp USES hexwright::exporting hexwright::playlog hexwright::report hexwright::samples Qt6::Sql)
target_compile_definitions(faults_tests PRIVATE HEXWRIGHT_PROGRAM="$<TARGET_FILE:hexwright>"
    SAVING_EDITOR="$<TARGET_FILE:saving_editor>" FAULT_INJECTOR="$<TARGET_FILE:fault_injector>")
add_dependencies(faults_tests hexwright saving_editor fault_injector)
