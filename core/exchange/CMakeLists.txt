hexwright_library(exchange
    SOURCES files.cpp formats.cpp replay_file.cpp samples.cpp json/json_format.cpp m0/m0_reader.cpp m0/m0_writer.cpp
    USES hexwright::qtbase hexwright::serial
    PRIVATE hexwright::edit)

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
target_compile_definitions(hexwright_exchange PRIVATE "HEXWRIGHT_SAMPLES=${sample_names}")
