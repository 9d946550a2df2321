add_subdirectory(rules)
add_subdirectory(engine)
add_subdirectory(record)
add_subdirectory(session)
