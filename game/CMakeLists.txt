# In dependency order: a folder links only folders above it.
add_subdirectory(base)
add_subdirectory(level)
add_subdirectory(rules)
add_subdirectory(import)
add_subdirectory(tool)
