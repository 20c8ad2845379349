hexwright_library(store
    SOURCES card_records.cpp database.cpp file_header.cpp history.cpp merge.cpp picture_records.cpp project_file.cpp
            played_scenarios.cpp playtest_merge.cpp playtest_records.cpp
            records.cpp recovery_file.cpp results.cpp revisions.cpp scenario_records.cpp schema.cpp tile_chunks.cpp transaction.cpp
    USES hexwright::edit hexwright::qtbase
    PRIVATE hexwright::serial Qt6::Sql)
