add_library(test_support STATIC test_main.cpp)
target_include_directories(test_support PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_compile_definitions(test_support PUBLIC HEXWRIGHT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC Qt6::Test Qt6::Gui hexwright::serial PRIVATE Qt6::Widgets)
if(HEXWRIGHT_SANITIZE STREQUAL thread)
    target_sources(test_support PRIVATE thread_sanitizer.cpp) # in one unit with main(), so it is always linked
endif()
