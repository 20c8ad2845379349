hexwright_tests(fuzz SOURCES seeds_test.cpp USES fuzz_targets)
