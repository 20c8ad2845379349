hexwright_tests(store SOURCES history_test.cpp project_file_test.cpp merge_test.cpp pictures_test.cpp playtest_store_test.cpp
    copies_test.cpp scenario_merge_test.cpp unknown_keys_test.cpp verification_test.cpp
    USES hexwright::exporting hexwright::playlog hexwright::report hexwright::samples hexwright::render hexwright::store Qt6::Sql)
