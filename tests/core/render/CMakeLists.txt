hexwright_tests(render SOURCES colors_test.cpp painter_test.cpp USES hexwright::render)
