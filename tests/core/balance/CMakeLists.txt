file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp)
hexwright_tests(balance SOURCES ${sources} USES hexwright::exporting hexwright::playlog hexwright::report hexwright::samples hexwright::store)
