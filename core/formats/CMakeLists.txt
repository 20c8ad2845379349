hexwright_library(formats
    USES hexwright::serial hexwright::table
    PRIVATE hexwright::catalog hexwright::render hexwright::sitting hexwright::store hexwright::validate Qt6::Svg)

find_package(EXPAT REQUIRED)
find_package(PNG REQUIRED)
find_package(ZLIB REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)
target_link_libraries(hexwright_formats PRIVATE EXPAT::EXPAT PNG::PNG ZLIB::ZLIB ${ZSTD_LIBRARY})

file(GLOB page_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/web/*.js" "${PROJECT_SOURCE_DIR}/web/page.*")
qt_add_resources(hexwright_formats page PREFIX / BASE "${PROJECT_SOURCE_DIR}" FILES ${page_files})

hexwright_engine_stamp(web_engine_stamp.cpp "namespace hexwright { const char* webEngineStamp() { return \"@stamp@\"$<SEMICOLON> } }")
target_sources(hexwright_formats PRIVATE web_engine_stamp.cpp)
set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/web_engine_stamp.cpp" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
