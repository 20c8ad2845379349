hexwright_tests(serial SOURCES json_limits_test.cpp scenario_json_test.cpp script_test.cpp USES hexwright::serial)
