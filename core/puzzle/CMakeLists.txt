add_library(seabattle_puzzle STATIC
    counting.cpp
    easy_steps.cpp
    hard_steps.cpp
    maker.cpp
    puzzle.cpp
    reasoner.cpp
    sea.cpp
    ship_steps.cpp
    solver.cpp
    supposing.cpp
    survey.cpp
    working.cpp
)
target_link_libraries(seabattle_puzzle PUBLIC seabattle_engine)
