find_library(CSV_LIBRARY csv REQUIRED)
find_package(ZLIB REQUIRED)

hexwright_library(table USES hexwright::edit hexwright::files PRIVATE ${CSV_LIBRARY} ZLIB::ZLIB)
