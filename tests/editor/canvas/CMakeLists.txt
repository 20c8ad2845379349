hexwright_tests(canvas SOURCES board_canvas_test.cpp image_layer_test.cpp USES editor_board)
