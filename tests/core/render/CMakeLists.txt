hexwright_tests(render SOURCES painter_test.cpp USES hexwright::render)
