add_library(seabattle_rules STATIC
    answers.cpp
    cell_set.cpp
    fleet.cpp
    game.cpp
    hull.cpp
    inspection.cpp
    packing.cpp
    piece_faults.cpp
    presets.cpp
    rules.cpp
    shapes.cpp
    tally.cpp
    variants.cpp
    waters.cpp
    weapons.cpp
)
target_include_directories(seabattle_rules PUBLIC ${PROJECT_SOURCE_DIR}/core)
target_link_libraries(seabattle_rules PUBLIC Threads::Threads)
