file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp)
hexwright_tests(exchange SOURCES ${sources} USES hexwright::exchange hexwright::generate hexwright::render Qt6::Svg)
