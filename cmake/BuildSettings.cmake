set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

# Headers and the templates in them cost the compiler and clang-tidy more than our own code does, so files share that cost.
option(CMAKE_UNITY_BUILD "Compile several files at a time" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 40)

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT DEFINED CMAKE_CXX_COMPILER_LAUNCHER)
    # So that it preprocesses nothing twice, and does not pass over what uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER
        "${CMAKE_COMMAND}" -E env CCACHE_DEPEND=1 CCACHE_SLOPPINESS=pch_defines,time_macros "${CCACHE_PROGRAM}")
    add_compile_options("$<$<CXX_COMPILER_ID:Clang,AppleClang>:SHELL:-Xclang -fno-pch-timestamp>")
endif()

# For code that waits for a person or a disk. It compiles in 70% of the time.
set(light_optimisation "$<$<AND:$<CXX_COMPILER_ID:GNU>,$<CONFIG:Release>>:-O1;-fno-inline-functions-called-once>")

set(precompiled_headers <algorithm> <functional> <map> <memory> <optional> <set> <span> <variant> <vector>
    <QAbstractListModel> <QDir> <QGuiApplication> <QPainter> <QPainterPath> <QQuickPaintedItem> <QQuickWindow> <QTimer>)

if(NOT MSVC)
    add_compile_options(-Wall -Wextra -Wpedantic -Wnon-virtual-dtor -Woverloaded-virtual -Wno-missing-field-initializers)
endif()

set(HEXWRIGHT_SANITIZE "" CACHE STRING "What -fsanitize= takes, such as address,undefined or thread")
if(HEXWRIGHT_SANITIZE)
    add_compile_options(-fsanitize=${HEXWRIGHT_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${HEXWRIGHT_SANITIZE})
    add_compile_definitions(_GLIBCXX_ASSERTIONS HEXWRIGHT_SANITIZED)
endif()
