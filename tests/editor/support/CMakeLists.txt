add_library(editor_support STATIC editor_fixture.cpp)
target_compile_definitions(editor_support PRIVATE HEXWRIGHT_PICTURE_DIR="${PROJECT_BINARY_DIR}/tests")
target_link_libraries(editor_support PUBLIC test_support editor_window)
