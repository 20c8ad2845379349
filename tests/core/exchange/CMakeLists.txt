hexwright_tests(exchange SOURCES formats_test.cpp USES hexwright::exchange)
