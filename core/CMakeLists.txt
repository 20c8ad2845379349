# Without Qt
add_subdirectory(base)
add_subdirectory(grid)
add_subdirectory(model)
add_subdirectory(serial)
add_subdirectory(edit)
add_subdirectory(generate)
add_subdirectory(validate)
add_subdirectory(sim)
add_subdirectory(rules/arena)
add_subdirectory(rules/territory)
add_subdirectory(catalog)
add_subdirectory(balance)

# With Qt
add_subdirectory(qtbase)
add_subdirectory(store)
add_subdirectory(exchange)
add_subdirectory(render)
