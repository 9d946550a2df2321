add_library(seabattle_session STATIC
    autosaves.cpp
    background.cpp
    computer_seat.cpp
    drawer.cpp
    favourites.cpp
    fleet_memory.cpp
    history.cpp
    history_entry.cpp
    new_games.cpp
    session.cpp
    statistics.cpp
)
set_target_properties(seabattle_session PROPERTIES AUTOMOC ON)
target_link_libraries(seabattle_session PUBLIC seabattle_engine seabattle_record)
