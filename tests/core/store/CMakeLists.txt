hexwright_tests(store SOURCES project_file_test.cpp merge_test.cpp USES hexwright::exchange hexwright::store Qt6::Sql)
