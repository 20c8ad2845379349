find_package(Qt6 REQUIRED COMPONENTS Network)
# Its flags say how the shared library was built, on which the layout of its structs depends.
find_package(PkgConfig REQUIRED)
pkg_check_modules(httplib REQUIRED IMPORTED_TARGET GLOBAL cpp-httplib)

hexwright_library(host
    USES hexwright::qtbase hexwright::sitting
    PRIVATE hexwright::catalog hexwright::formats hexwright::store hexwright::system PkgConfig::httplib Qt6::Network Qt6::Sql)
set_target_properties(hexwright_host PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
