find_package(Qt6 REQUIRED COMPONENTS Test)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bench")

add_executable(bot_ladder bot_ladder.cpp)
target_link_libraries(bot_ladder PRIVATE hexwright::balance hexwright::formats)

add_executable(check_speed check_speed.cpp)
target_link_libraries(check_speed PRIVATE hexwright::validate)

add_executable(crowd_speed crowd_speed.cpp)
target_link_libraries(crowd_speed PRIVATE hexwright::serial)

add_executable(explain_errors explain_errors.cpp)
target_link_libraries(explain_errors PRIVATE hexwright::balance)

add_executable(fair_maps fair_maps.cpp)
target_link_libraries(fair_maps PRIVATE hexwright::balance hexwright::samples)

add_executable(fit_unfairness fit_unfairness.cpp)
target_link_libraries(fit_unfairness PRIVATE hexwright::balance hexwright::samples)

add_executable(fit_weights fit_weights.cpp)
target_link_libraries(fit_weights PRIVATE hexwright::catalog hexwright::serial)

add_executable(generator_speed generator_speed.cpp)
target_link_libraries(generator_speed PRIVATE hexwright::generate hexwright::validate)

add_executable(meter_speed meter_speed.cpp)
target_link_libraries(meter_speed PRIVATE editor_window Qt6::Test)
target_precompile_headers(meter_speed REUSE_FROM editor_kit)

add_executable(tune_speed tune_speed.cpp)
target_link_libraries(tune_speed PRIVATE hexwright::balance)

if(CMAKE_SYSTEM_NAME STREQUAL Linux) # for getrusage and its units
    add_executable(batch_speed batch_speed.cpp)
    target_link_libraries(batch_speed PRIVATE hexwright::balance hexwright::formats)

    add_executable(host_speed host_speed.cpp)
    target_link_libraries(host_speed PRIVATE hexwright::base PkgConfig::httplib Qt6::Core)

    add_executable(solver_speed solver_speed.cpp)
    target_link_libraries(solver_speed PRIVATE hexwright::catalog hexwright::formats)

    add_executable(editor_speed editor_speed.cpp)
    target_link_libraries(editor_speed PRIVATE editor_window Qt6::Test)
    target_precompile_headers(editor_speed REUSE_FROM editor_kit)
endif()
