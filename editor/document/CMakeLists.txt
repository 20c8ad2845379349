editor_floor(Document BELOW Kit USES hexwright::edit hexwright::exporting hexwright::samples hexwright::store)
