add_executable(bot_ladder bot_ladder.cpp)
target_link_libraries(bot_ladder PRIVATE hexwright::catalog hexwright::exchange)
set_target_properties(bot_ladder PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bench")
