# The CMake package: hexwright::core, with hexwright.h and the headers that it needs.
add_library(hexwright_core INTERFACE)
add_library(hexwright::core ALIAS hexwright_core)
target_link_libraries(hexwright_core INTERFACE hexwright::serial)
target_compile_features(hexwright_core INTERFACE cxx_std_20)
target_include_directories(hexwright_core INTERFACE
    "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>" "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/hexwright>")

foreach(name IN ITEMS core base grid model sentences links view measure serial edit validate sim catalog ${rule_folders})
    set_target_properties(hexwright_${name} PROPERTIES EXPORT_NAME ${name})
    install(TARGETS hexwright_${name} EXPORT HexwrightTargets
        ARCHIVE DESTINATION "${CMAKE_INSTALL_LIBDIR}/hexwright" COMPONENT dev)
endforeach()

install(CODE "set(core \"${PROJECT_SOURCE_DIR}/core\")
    set(headers \"${CMAKE_INSTALL_INCLUDEDIR}/hexwright\")
    cmake_path(ABSOLUTE_PATH headers BASE_DIRECTORY \"\${CMAKE_INSTALL_PREFIX}\")
    include(\"${CMAKE_CURRENT_SOURCE_DIR}/install_headers.cmake\")" COMPONENT dev)

include(CMakePackageConfigHelpers)
set(package "${CMAKE_INSTALL_LIBDIR}/cmake/Hexwright")
write_basic_package_version_file(HexwrightConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(EXPORT HexwrightTargets NAMESPACE hexwright:: DESTINATION "${package}" COMPONENT dev)
install(FILES HexwrightConfig.cmake "${CMAKE_CURRENT_BINARY_DIR}/HexwrightConfigVersion.cmake"
    DESTINATION "${package}" COMPONENT dev)
