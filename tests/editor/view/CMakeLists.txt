hexwright_tests(view
    SOURCES analysis_test.cpp layers_test.cpp minimap_test.cpp ruler_test.cpp sketch_test.cpp solution_test.cpp
    USES editor_support)
