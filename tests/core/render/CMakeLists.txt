hexwright_tests(render SOURCES chart_painter_test.cpp colors_test.cpp painter_test.cpp USES hexwright::render)
