find_package(Boost 1.74 CONFIG REQUIRED)
find_package(Threads REQUIRED)

hexwright_library(balance USES hexwright::generate hexwright::serial PRIVATE Boost::headers Threads::Threads)

# Boost.Math takes seconds to compile, and alone it is seldom compiled again.
set_source_files_properties(statistics.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
