hexwright_library(system USES Qt6::Core)
