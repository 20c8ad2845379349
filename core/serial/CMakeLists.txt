find_package(Boost 1.74 CONFIG REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)

hexwright_library(serial USES hexwright::catalog
    PRIVATE hexwright::links $<BUILD_INTERFACE:Boost::headers> $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
