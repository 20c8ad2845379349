hexwright_library(exchange UNIT_PER_FOLDER
    USES hexwright::balance hexwright::edit hexwright::qtbase hexwright::serial hexwright::store
    PRIVATE hexwright::catalog hexwright::render hexwright::validate Qt6::Svg)

find_package(EXPAT REQUIRED)
find_package(PNG REQUIRED)
find_package(ZLIB REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)
target_link_libraries(hexwright_exchange PRIVATE EXPAT::EXPAT PNG::PNG ZLIB::ZLIB ${CSV_LIBRARY} ${ZSTD_LIBRARY})

include("${PROJECT_SOURCE_DIR}/scenarios/samples.cmake")
foreach(sample IN LISTS sample_scenarios)
    string(REGEX MATCH "^[^=]+" file "${sample}")
    string(REGEX MATCH "[^=]+$" alias "${sample}")
    string(PREPEND file "${PROJECT_SOURCE_DIR}/scenarios/")
    set_source_files_properties("${file}" PROPERTIES QT_RESOURCE_ALIAS "${alias}")
    list(APPEND sample_files "${file}")
    string(APPEND sample_names "\"${alias}\",")
endforeach()
qt_add_resources(hexwright_exchange samples PREFIX /samples FILES ${sample_files})

list(TRANSFORM catalogue_boards REPLACE ".+" "${PROJECT_SOURCE_DIR}/scenarios/boards/\\0.json" OUTPUT_VARIABLE board_files)
qt_add_resources(hexwright_exchange boards PREFIX /boards BASE "${PROJECT_SOURCE_DIR}/scenarios/boards" FILES ${board_files})
list(JOIN catalogue_boards ".json\",\"" board_names)
set_source_files_properties(samples.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
    COMPILE_DEFINITIONS "HEXWRIGHT_SAMPLES=${sample_names};HEXWRIGHT_BOARDS=\"${board_names}.json\"")
