add_library(seabattle_session STATIC
    board_deducer.cpp
    computer_player.cpp
    finished_games.cpp
    fleet_holders.cpp
    game_host.cpp
    game_session.cpp
    linked_session.cpp
    loaded_game.cpp
    mending.cpp
    new_games.cpp
    paper_slips.cpp
    person_player.cpp
    player.cpp
    post_office.cpp
    presenter.cpp
    unfinished_game.cpp
)
set_target_properties(seabattle_session PROPERTIES AUTOMOC ON)
target_link_libraries(seabattle_session PUBLIC seabattle_link seabattle_storage)
