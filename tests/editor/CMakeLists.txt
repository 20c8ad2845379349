add_subdirectory(canvas)
add_subdirectory(play)
add_subdirectory(support)
add_subdirectory(window)
