add_library(fuzz_targets STATIC fuzz_targets.cpp sentence_exercise.cpp)
target_include_directories(fuzz_targets PUBLIC .)
target_link_libraries(fuzz_targets PUBLIC hexwright::exporting hexwright::playlog hexwright::report hexwright::samples)

if(HEXWRIGHT_SANITIZE MATCHES fuzzer-no-link)
    add_executable(fuzzer fuzzer.cpp)
    target_link_libraries(fuzzer PRIVATE fuzz_targets Qt6::Gui)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
