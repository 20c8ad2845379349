hexwright_library(formats
    USES hexwright::serial hexwright::table
    PRIVATE hexwright::catalog hexwright::render hexwright::store hexwright::validate Qt6::Svg)

find_package(EXPAT REQUIRED)
find_package(PNG REQUIRED)
find_package(ZLIB REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)
target_link_libraries(hexwright_formats PRIVATE EXPAT::EXPAT PNG::PNG ZLIB::ZLIB ${ZSTD_LIBRARY})

file(GLOB page_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/web/*.js" "${PROJECT_SOURCE_DIR}/web/page.*")
list(FILTER page_files EXCLUDE REGEX "/local[^/]*$")
qt_add_resources(hexwright_formats page PREFIX / BASE "${PROJECT_SOURCE_DIR}" FILES ${page_files})
