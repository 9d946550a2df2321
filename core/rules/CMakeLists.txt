add_library(seabattle_rules STATIC
    cell_set.cpp
    fleet.cpp
    game.cpp
    hull.cpp
    packing.cpp
    presets.cpp
    rules.cpp
    shapes.cpp
    tally.cpp
    waters.cpp
)
target_include_directories(seabattle_rules PUBLIC ${PROJECT_SOURCE_DIR}/core)
target_link_libraries(seabattle_rules PUBLIC Threads::Threads)
