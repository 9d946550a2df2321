add_subdirectory(rules)
add_subdirectory(record)
add_subdirectory(engine)
add_subdirectory(tasks)
add_subdirectory(storage)
add_subdirectory(session)
add_subdirectory(compat)

# These spend their time in Qt and on the disk, and build sooner when barely optimised.
if(NOT MSVC)
    foreach(library record session storage tasks)
        target_compile_options(seabattle_${library} PRIVATE $<IF:$<CONFIG:Debug>,-O0,-O1>)
    endforeach()
endif()
