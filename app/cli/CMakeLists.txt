find_package(CLI11 2.1 REQUIRED)

add_executable(hexwright
    main.cpp command.cpp console.cpp source.cpp game_json.cpp game_printer.cpp game_text.cpp
    export_command.cpp generate_command.cpp import_command.cpp import_tables.cpp list_command.cpp new_command.cpp replay_command.cpp
    diff_command.cpp difference_printer.cpp history_command.cpp resize_command.cpp restore_command.cpp simulate_command.cpp validate_command.cpp)
target_include_directories(hexwright PRIVATE ..)
target_link_libraries(hexwright PRIVATE
    CLI11::CLI11 Qt6::Gui hexwright::catalog hexwright::exchange hexwright::generate hexwright::serial hexwright::store hexwright::validate)
# CLI11 is slow to compile, so its one file stays apart from those that change often.
set_source_files_properties(main.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON COMPILE_DEFINITIONS HEXWRIGHT_VERSION="${PROJECT_VERSION}")
