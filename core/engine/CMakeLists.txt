add_library(seabattle_engine STATIC
    cadet.cpp
    chart.cpp
    computer.cpp
    dutchman.cpp
    evidence.cpp
    mate.cpp
    perelman.cpp
    placement.cpp
    prospects.cpp
    summary.cpp
)
target_link_libraries(seabattle_engine PUBLIC seabattle_rules)
