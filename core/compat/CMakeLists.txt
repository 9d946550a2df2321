# Keeps programs that were written against a release building. Nothing else in the project uses
# this folder.

# Each line of the table becomes a header at the old path. It includes the header that serves now,
# and the old names.
set(forwarding ${CMAKE_CURRENT_BINARY_DIR}/include)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS released_headers.txt)
file(STRINGS released_headers.txt rows REGEX "^[a-z]")
foreach(row IN LISTS rows)
    string(REPLACE " " ";" headers ${row})
    list(POP_FRONT headers old)
    list(APPEND headers compat/aliases.h)
    list(TRANSFORM headers REPLACE ".+" "#include \"${PROJECT_SOURCE_DIR}/core/\\0\"\n")
    string(JOIN "" includes ${headers})
    file(CONFIGURE OUTPUT ${forwarding}/${old} CONTENT "#pragma once\n${includes}")
endforeach()

# They come first for any target that links the core, except the project's own.
target_include_directories(seabattle_rules BEFORE INTERFACE
    $<$<NOT:$<BOOL:$<TARGET_PROPERTY:SEABATTLE_CURRENT_NAMES>>>:${forwarding}>)

target_compile_definitions(seabattle_rules PUBLIC
    $<$<BOOL:$<TARGET_PROPERTY:SEABATTLE_CURRENT_NAMES>>:SEABATTLE_CURRENT_NAMES>)

target_sources(seabattle_engine PRIVATE aliases.cpp)
target_sources(seabattle_session PRIVATE computer_seat.cpp session.cpp)
