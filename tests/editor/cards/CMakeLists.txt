hexwright_tests(forms SOURCES card_table_test.cpp card_pages_test.cpp scenario_form_test.cpp selection_form_test.cpp USES editor_support)
