hexwright_library(referee
    SOURCES agent_process.cpp bot_turn.cpp clocks.cpp contest.cpp process_tree.cpp referee.cpp series.cpp turn_line.cpp
    USES hexwright::qtbase hexwright::sim
    PRIVATE hexwright::catalog)
