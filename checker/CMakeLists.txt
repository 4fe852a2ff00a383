add_subdirectory(output)
add_subdirectory(judges)
add_subdirectory(data)
