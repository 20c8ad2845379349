find_package(Threads REQUIRED)

hexwright_library(balance UNIT_PER_FOLDER USES hexwright::generate hexwright::serial PRIVATE Threads::Threads)
