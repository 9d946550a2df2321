add_library(seabattle_engine STATIC
    arena/arena.cpp
    arena/likeliest.cpp
    belief/belief.cpp
    belief/endgame.cpp
    belief/habits.cpp
    belief/salvo_scores.cpp
    belief/scoring.cpp
    belief/ship_groups.cpp
    coach/appraisal.cpp
    coach/appraiser.cpp
    coach/debrief.cpp
    coach/fleet_rating.cpp
    coach/hint.cpp
    coach/improvement.cpp
    coach/lesson.cpp
    coach/rating.cpp
    coach/review.cpp
    coach/searchers.cpp
    coach/summary.cpp
    coach/turn_notes.cpp
    coach/weapon_appraisal.cpp
    deduction/deduced_board.cpp
    deduction/drawn_sheet.cpp
    deduction/evidence.cpp
    deduction/paper_answers.cpp
    deduction/proofs.cpp
    deduction/salvo_marks.cpp
    deduction/sheet_cutter.cpp
    deduction/ship_candidates.cpp
    odds/bitboard_count.cpp
    odds/dutchman.cpp
    odds/huge_pages.cpp
    odds/layout_chain.cpp
    odds/layout_tree.cpp
    odds/odds.cpp
    odds/piece_groups.cpp
    odds/profile_count.cpp
    odds/profile_plan.cpp
    odds/sampling.cpp
    odds/small_board.cpp
    placement/hiding.cpp
    placement/perelman.cpp
    placement/placement.cpp
    placement/sketch.cpp
    players/cabin_boy.cpp
    players/cadet.cpp
    players/computer.cpp
    players/disclosure.cpp
    players/gunner.cpp
    players/mate.cpp
    weapons/forecast.cpp
    weapons/weapon_habits.cpp
    weapons/weapon_scales.cpp
)
target_link_libraries(seabattle_engine PUBLIC seabattle_rules)
# Its time goes into optimising, not into headers, so smaller batches share the cores better.
set_target_properties(seabattle_engine PROPERTIES UNITY_BUILD_BATCH_SIZE 21)
# A fused multiply-add rounds differently, and a seed must play the same game on every machine.
target_compile_options(seabattle_engine PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-ffp-contract=off>)
# GCC does not align Windows' stack for AVX, and yet keeps vectors there as if it had.
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    target_compile_options(seabattle_engine PRIVATE -Wa,-muse-unaligned-vector-move)
endif()
