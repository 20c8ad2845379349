find_package(nlohmann_json 3.11 REQUIRED)

hexwright_library(serial USES hexwright::catalog PRIVATE hexwright::links $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
