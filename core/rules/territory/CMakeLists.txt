hexwright_library(territory USES hexwright::sim PRIVATE hexwright::validate)
set_target_properties(hexwright_territory PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
