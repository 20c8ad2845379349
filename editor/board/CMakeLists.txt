editor_floor(Board BELOW Document USES hexwright::catalog)
