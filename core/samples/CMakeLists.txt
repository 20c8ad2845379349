hexwright_library(samples USES hexwright::model PRIVATE hexwright::formats)

include("${PROJECT_SOURCE_DIR}/scenarios/samples.cmake")
foreach(sample IN LISTS sample_scenarios)
    string(REGEX MATCH "^[^=]+" file "${sample}")
    string(REGEX MATCH "[^=]+$" alias "${sample}")
    string(PREPEND file "${PROJECT_SOURCE_DIR}/scenarios/")
    set_source_files_properties("${file}" PROPERTIES QT_RESOURCE_ALIAS "${alias}")
    list(APPEND sample_files "${file}")
    string(APPEND sample_names "\"${alias}\",")
endforeach()
qt_add_resources(hexwright_samples samples PREFIX /samples FILES ${sample_files})

list(TRANSFORM catalogue_boards REPLACE ".+" "${PROJECT_SOURCE_DIR}/scenarios/boards/\\0.json" OUTPUT_VARIABLE board_files)
qt_add_resources(hexwright_samples boards PREFIX /boards BASE "${PROJECT_SOURCE_DIR}/scenarios/boards" FILES ${board_files})
list(JOIN catalogue_boards ".json\",\"" board_names)
set_source_files_properties(samples.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
    COMPILE_DEFINITIONS "HEXWRIGHT_SAMPLES=${sample_names};HEXWRIGHT_BOARDS=\"${board_names}.json\"")
