find_package(Threads REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp */*.cpp)
hexwright_library(balance
    SOURCES ${sources}
    USES hexwright::catalog hexwright::generate
    PRIVATE Threads::Threads)
hexwright_unit_per_folder(hexwright_balance ${sources})
