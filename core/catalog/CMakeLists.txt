hexwright_library(catalog
    SOURCES catalog.cpp review.cpp
    USES hexwright::sim hexwright::validate
    PRIVATE hexwright::arena hexwright::barrage hexwright::breach hexwright::cache hexwright::circuit
            hexwright::territory)
