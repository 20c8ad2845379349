find_package(Threads REQUIRED)

hexwright_library(balance UNIT_PER_FOLDER USES hexwright::catalog hexwright::generate PRIVATE Threads::Threads)
