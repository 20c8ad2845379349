find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

# To add a language, name its file here and build the target update_translations.
set(languages hexwright_de.ts)
# The sources are English, so its file holds only the plural forms.
set(english hexwright_en.ts)

qt_add_translation(compiled ${english} ${languages} OPTIONS -silent)
qt_add_library(hexwright_translations STATIC ${compiled})
set_target_properties(hexwright_translations PROPERTIES LINKER_LANGUAGE CXX)
qt_add_resources(hexwright_translations translations PREFIX /i18n BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${compiled})
# A compiled translation cannot list its texts, which the format html must.
qt_add_resources(hexwright_translations translation_sources PREFIX /i18n-sources FILES ${languages})

set(lupdate $<TARGET_FILE:Qt6::lupdate> -locations none -no-obsolete -I ../app -I ../core -I ../editor -I ../editor/kit -I ../editor/document -I ../editor/board -I ../editor/features ../app ../core ../editor)
add_custom_target(update_translations
    COMMAND ${lupdate} -pluralonly -ts ${english}
    COMMAND "$<$<BOOL:${languages}>:${lupdate};-ts;${languages}>"
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    COMMAND_EXPAND_LISTS VERBATIM)

# Every text that the sources have now, for `scripts/lint translations`.
add_custom_target(source_texts
    COMMAND "${CMAKE_COMMAND}" -E rm -f "${CMAKE_CURRENT_BINARY_DIR}/source_texts.ts"
    COMMAND ${lupdate} -silent -ts "${CMAKE_CURRENT_BINARY_DIR}/source_texts.ts"
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    COMMAND_EXPAND_LISTS VERBATIM)
