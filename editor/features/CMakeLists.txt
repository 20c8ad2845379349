editor_floor(Features BELOW Board USES hexwright::generate hexwright::playlog hexwright::referee hexwright::report hexwright::table hexwright::validate)
