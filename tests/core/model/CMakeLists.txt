hexwright_tests(model
    SOURCES grid_test.cpp message_test.cpp pathfinder_test.cpp project_test.cpp tile_map_test.cpp walk_map_test.cpp
    USES hexwright::edit)
