find_package(nlohmann_json 3.11 REQUIRED)

hexwright_tests(declared SOURCES effect_kinds_test.cpp manual_parts_test.cpp schema_parts_test.cpp
    USES hexwright::catalog hexwright::qtbase nlohmann_json::nlohmann_json)
