set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME programs)
set(data "${CMAKE_INSTALL_DATADIR}")
set(docs "${CMAKE_INSTALL_DATADIR}/doc/hexwright")

install(TARGETS hexwright hexwright-editor)
install(FILES hexwright.desktop DESTINATION "${data}/applications")
install(FILES hexwright.xml DESTINATION "${data}/mime/packages")
install(FILES ../resources/icons/hexwright.svg DESTINATION "${data}/icons/hicolor/scalable/apps")
install(FILES ../README.md ../CHANGELOG.md ../CONTRIBUTING.md ../LICENSE DESTINATION "${docs}")
install(FILES ../LICENSE DESTINATION "${docs}" RENAME copyright)
install(FILES ../LICENSE DESTINATION "${data}/doc/libhexwright-dev" RENAME copyright COMPONENT dev)
install(DIRECTORY ../docs ../examples ../scenarios DESTINATION "${docs}"
    PATTERN node_modules EXCLUDE PATTERN *.cmake EXCLUDE PATTERN .gitignore EXCLUDE)

# scripts/run does not build the engine. So an installation may lack it, with a warning, but a package never does.
set(web_engine "${PROJECT_BINARY_DIR}/share/hexwright/web-engine")
cmake_path(SET engine_folder NORMALIZE "${CMAKE_INSTALL_BINDIR}/../share/hexwright")
install(FILES "${web_engine}.js" "${web_engine}.wasm" DESTINATION "${engine_folder}" OPTIONAL)
set(stamp_mark @stamp@)
foreach(gravity IN ITEMS WARNING FATAL_ERROR)
    configure_file(web_engine.cmake.in web_engine_${gravity}.cmake @ONLY)
endforeach()
install(SCRIPT "${CMAKE_CURRENT_BINARY_DIR}/web_engine_WARNING.cmake")
set(CPACK_INSTALL_SCRIPTS "${CMAKE_CURRENT_BINARY_DIR}/web_engine_FATAL_ERROR.cmake")

# The command line describes itself, so that these cannot fall behind it.
if(UNIX)
    set(describe "${CMAKE_COMMAND}" -E env LC_ALL=C.UTF-8 LANGUAGE=en $<TARGET_FILE:hexwright> describe)
    add_custom_command(OUTPUT hexwright.1.gz hexwright-editor.1.gz hexwright.bash _hexwright
        COMMAND ${describe} man > hexwright.1
        COMMAND gzip -9nf hexwright.1
        COMMAND gzip -9nc "${CMAKE_CURRENT_SOURCE_DIR}/hexwright-editor.1" > hexwright-editor.1.gz
        COMMAND ${describe} bash > hexwright.bash
        COMMAND ${describe} zsh > _hexwright
        DEPENDS hexwright hexwright-editor.1 VERBATIM)
    add_custom_target(shell_help ALL DEPENDS hexwright.1.gz)
    set(made "${CMAKE_CURRENT_BINARY_DIR}")
    install(FILES "${made}/hexwright.1.gz" "${made}/hexwright-editor.1.gz" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
    install(FILES "${made}/hexwright.bash" DESTINATION "${data}/bash-completion/completions" RENAME hexwright)
    install(FILES "${made}/_hexwright" DESTINATION "${data}/zsh/vendor-completions")
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME hexwright)
set(CPACK_PACKAGE_CONTACT "Hexwright maintainers" CACHE STRING "Who answers for the packages")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_COMPONENTS_ALL programs dev)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE zstd)

set(CPACK_DEBIAN_PROGRAMS_PACKAGE_NAME hexwright)
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PROGRAMS_DESCRIPTION "A desktop editor and a command line that draw maps, keep them with their card
decks, and play them to tell whether they are fair and how long they take.")
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_SHLIBDEPS ON)
# What Qt loads while it runs, which dpkg-shlibdeps cannot see.
set(loaded qt6-qpa-plugins libqt6sql6-sqlite qml6-module-qtqml qml6-module-qtqml-models qml6-module-qtqml-workerscript
    qml6-module-qtquick qml6-module-qtquick-controls qml6-module-qtquick-layouts qml6-module-qtquick-templates
    qml6-module-qtquick-window fonts-dejavu-core)
list(JOIN loaded ", " CPACK_DEBIAN_PROGRAMS_PACKAGE_DEPENDS)
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_RECOMMENDS "qt6-translations-l10n, libgl1-mesa-dri")

set(CPACK_DEBIAN_DEV_PACKAGE_NAME libhexwright-dev)
set(CPACK_DEBIAN_DEV_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_DEV_PACKAGE_DEPENDS "libstdc++-12-dev | libstdc++-dev")
set(CPACK_DEBIAN_DEV_DESCRIPTION "The rules as a static C++20 library without Qt, for game clients.")
include(CPack)
