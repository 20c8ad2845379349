editor_floor(Features BELOW Board USES hexwright::generate hexwright::host hexwright::playlog hexwright::referee hexwright::report hexwright::table hexwright::validate)

find_library(QRCODEGEN_LIBRARY qrcodegencpp REQUIRED)
target_link_libraries(editor_features PRIVATE ${QRCODEGEN_LIBRARY})
