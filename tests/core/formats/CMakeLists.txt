file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp)
hexwright_tests(formats SOURCES ${sources} USES hexwright::exporting hexwright::playlog hexwright::report hexwright::samples hexwright::generate hexwright::render Qt6::Svg)
