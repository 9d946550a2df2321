add_library(seabattle_storage STATIC
    autosaves.cpp
    favourites.cpp
    file_store.cpp
    fleet_memory.cpp
    game_files.cpp
    game_keeper.cpp
    history.cpp
    history_entry.cpp
    history_export.cpp
    household.cpp
    logbook.cpp
    player_store.cpp
    puzzle_store.cpp
    seen_fleets.cpp
    settings_file.cpp
    standing.cpp
    statistics.cpp
)
set_target_properties(seabattle_storage PROPERTIES AUTOMOC ON)
target_link_libraries(seabattle_storage PUBLIC seabattle_tasks seabattle_voyage)
