# Without Qt
add_subdirectory(base)
add_subdirectory(grid)
add_subdirectory(model)
add_subdirectory(edit)

# With Qt
add_subdirectory(qtbase)
