find_package(CLI11 2.1 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp */*.cpp)
add_executable(hexwright ${sources})
target_include_directories(hexwright PRIVATE ..)
target_link_libraries(hexwright PRIVATE
    CLI11::CLI11 Qt6::Gui hexwright::balance hexwright::catalog hexwright::exporting hexwright::playlog hexwright::report hexwright::samples hexwright::generate hexwright::serial
    hexwright::cluster hexwright::host hexwright::referee hexwright::store hexwright::system hexwright::validate)
# CLI11 is slow to compile, so its one file stays apart from those that change often.
set_source_files_properties(main.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON COMPILE_DEFINITIONS HEXWRIGHT_VERSION="${PROJECT_VERSION}")
