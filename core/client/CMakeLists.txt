# The CMake package: hexwright::core, with hexwright.h and the headers that it needs.
add_library(hexwright_core INTERFACE)
add_library(hexwright::core ALIAS hexwright_core)
target_link_libraries(hexwright_core INTERFACE hexwright::serial)
target_compile_features(hexwright_core INTERFACE cxx_std_20)
target_include_directories(hexwright_core INTERFACE
    "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>" "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/hexwright>")

foreach(name IN ITEMS core base grid model links view measure serial edit validate sim catalog ${rule_folders})
    set_target_properties(hexwright_${name} PROPERTIES EXPORT_NAME ${name})
    install(TARGETS hexwright_${name} EXPORT HexwrightTargets
        ARCHIVE DESTINATION "${CMAKE_INSTALL_LIBDIR}/hexwright" COMPONENT dev)
endforeach()

set(headers "${CMAKE_INSTALL_INCLUDEDIR}/hexwright")
install(FILES hexwright.h DESTINATION "${headers}" COMPONENT dev)
install(FILES ../catalog/all_rules.h ../catalog/catalog.h DESTINATION "${headers}/catalog" COMPONENT dev)
install(FILES ../serial/game_json.h ../serial/scenario_json.h ../serial/script_json.h DESTINATION "${headers}/serial" COMPONENT dev)
install(FILES ../sim/action.h ../sim/agent.h ../sim/event.h ../sim/match.h ../sim/playback.h ../sim/recording.h ../sim/rule_set.h
    ../sim/event_table.h ../sim/presenter.h ../sim/search_hints.h ../sim/replay.h ../sim/script.h
    DESTINATION "${headers}/sim" COMPONENT dev)
install(DIRECTORY ../base ../grid ../model ../view DESTINATION "${headers}" COMPONENT dev FILES_MATCHING PATTERN *.h)

include(CMakePackageConfigHelpers)
set(package "${CMAKE_INSTALL_LIBDIR}/cmake/Hexwright")
write_basic_package_version_file(HexwrightConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(EXPORT HexwrightTargets NAMESPACE hexwright:: DESTINATION "${package}" COMPONENT dev)
install(FILES HexwrightConfig.cmake "${CMAKE_CURRENT_BINARY_DIR}/HexwrightConfigVersion.cmake"
    DESTINATION "${package}" COMPONENT dev)
