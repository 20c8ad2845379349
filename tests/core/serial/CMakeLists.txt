hexwright_tests(serial SOURCES scenario_json_test.cpp script_test.cpp USES hexwright::serial)
