add_subdirectory(edit)
add_subdirectory(model)
