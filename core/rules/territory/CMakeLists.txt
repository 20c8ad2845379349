hexwright_library(territory
    SOURCES
        definition.cpp march.cpp marshal.cpp milestones.cpp narration.cpp notation.cpp options.cpp orders.cpp
        report.cpp round.cpp route.cpp script_player.cpp state.cpp territory.cpp territory_match.cpp update.cpp view.cpp
    USES hexwright::sim)
set_target_properties(hexwright_territory PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
