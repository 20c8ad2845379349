hexwright_tests(cards
    SOURCES card_cells_test.cpp card_links_test.cpp deck_odds_test.cpp field_edits_test.cpp typed_text_test.cpp
    USES hexwright::catalog hexwright::edit hexwright::render hexwright::table)
