hexwright_library(edit SOURCES patch.cpp scenario_edits.cpp USES hexwright::model)
