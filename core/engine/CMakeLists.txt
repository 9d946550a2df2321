add_library(seabattle_engine STATIC
    arena.cpp
    belief/belief.cpp
    belief/endgame.cpp
    belief/habits.cpp
    belief/scoring.cpp
    belief/squads.cpp
    cadet.cpp
    chart.cpp
    coach/appraisal.cpp
    coach/hint.cpp
    coach/rating.cpp
    coach/review.cpp
    computer.cpp
    dutchman.cpp
    evidence.cpp
    gunner.cpp
    hiding.cpp
    mate.cpp
    odds/bitboard_count.cpp
    odds/layout_tree.cpp
    odds/odds.cpp
    odds/profile_count.cpp
    odds/profile_plan.cpp
    paper_answers.cpp
    perelman.cpp
    placement.cpp
    proofs.cpp
    prospects.cpp
    summary.cpp
)
target_link_libraries(seabattle_engine PUBLIC seabattle_rules)
# A fused multiply-add rounds differently, and a seed must play the same game on every machine.
target_compile_options(seabattle_engine PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-ffp-contract=off>)
