list(TRANSFORM rule_folders PREPEND hexwright:: OUTPUT_VARIABLE rule_sets)
hexwright_library(catalog USES hexwright::sim hexwright::validate PRIVATE ${rule_sets})
