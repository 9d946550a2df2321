add_library(seabattle_record STATIC
    cell_list.cpp
    challenge.cpp
    code_letters.cpp
    envelope.cpp
    errand.cpp
    event_json.cpp
    fleet_prose.cpp
    files.cpp
    fleet_text.cpp
    game_record.cpp
    game_terms.cpp
    grid_text.cpp
    json.cpp
    labels.cpp
    play_json.cpp
    player_id.cpp
    policy.cpp
    puzzle_text.cpp
    refusal.cpp
    rule_set.cpp
    rules_json.cpp
    saved_game.cpp
)
target_link_libraries(seabattle_record PUBLIC seabattle_puzzle Qt6::Core)
target_compile_definitions(seabattle_record PUBLIC
    SEABATTLE_VERSION="${PROJECT_VERSION}" QT_NO_KEYWORDS)
