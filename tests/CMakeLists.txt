find_package(Qt6 REQUIRED COMPONENTS Test)
set(CMAKE_AUTOMOC ON)

# There are many programs to link, and mold is several times quicker than the usual linker.
find_program(SEABATTLE_MOLD mold)
if(SEABATTLE_MOLD AND NOT CMAKE_CROSSCOMPILING)
    add_link_options(-fuse-ld=mold)
endif()

add_subdirectory(portable)

add_library(seabattle_core_testing STATIC fuzz/parsers.cpp support/loopback.cpp support/pupils.cpp
    support/samples.cpp)
target_include_directories(seabattle_core_testing PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(seabattle_core_testing PUBLIC seabattle_protocol seabattle_session Qt6::Test)
target_compile_definitions(seabattle_core_testing PUBLIC
    SEABATTLE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_precompile_headers(seabattle_core_testing PRIVATE <QtTest> support/samples.h)

add_library(seabattle_ui_testing STATIC
    support/monkey.cpp support/playing.cpp support/screen_faults.cpp support/tour.cpp
    support/tour_of_friends.cpp support/window_driver.cpp)
target_link_libraries(seabattle_ui_testing PUBLIC seabattle_core_testing seabattle_ui)
target_precompile_headers(seabattle_ui_testing PRIVATE
    <QtTest> <QAbstractItemView> <QLabel> <QPainter> <QPushButton> support/playing.h)

# Makes a program of one source file; `kind` is core or ui.
function(seabattle_add_program kind path)
    cmake_path(GET path STEM name)
    add_executable(${name} ${path}.cpp)
    set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
    target_link_libraries(${name} PRIVATE seabattle_${kind}_testing)
    target_precompile_headers(${name} REUSE_FROM seabattle_${kind}_testing)
    # This file is empty, and the precompiled header's templates would cost it seconds.
    set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${name}_autogen/mocs_compilation.cpp
        PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
    if(WIN32 AND CMAKE_CROSSCOMPILING)
        set_target_properties(${name} PROPERTIES
            CROSSCOMPILING_EMULATOR ${PROJECT_SOURCE_DIR}/packaging/windows/launch-test)
    endif()
endfunction()

set(environment SEABATTLE_LOOPBACK=1
    QT_QPA_PLATFORM=offscreen LC_ALL=C.UTF-8 LANGUAGE=en CUPS_SERVER=/no/printers
    PULSE_SERVER=unix:/no/sound SDL_AUDIODRIVER=none QTEST_FUNCTION_TIMEOUT=1800000
    QT_FORCE_STDERR_LOGGING=1)
if(WIN32)
    list(APPEND environment QT_QPA_FONTDIR=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/fonts)
endif()

function(seabattle_add_tests kind)
    foreach(path IN LISTS ARGN)
        cmake_path(GET path STEM name)
        seabattle_add_program(${kind} ${path})
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}" TIMEOUT 1800)
    endforeach()
endfunction()

# Tests spend their time in the product, and compile much faster unoptimised.
if(NOT MSVC)
    target_compile_options(seabattle_core_testing PUBLIC -O0)
endif()

seabattle_add_tests(core
    app/test_programs
    app/test_protocol
    app/test_two_programs
    compat/test_released_headers
    compat/test_released_session
    engine/test_deduction
    engine/test_debrief
    engine/test_fleet_rating
    engine/test_levels
    engine/test_odds
    engine/test_paper
    engine/test_placement
    engine/test_review
    engine/test_salvo_marks
    engine/test_strong_levels
    engine/test_weapons
    link/test_link
    link/test_forgery
    link/test_relays
    link/test_sealed_game
    puzzle/test_puzzles
    record/test_challenge
    record/test_fleet_text
    record/test_labels
    record/test_parsers
    record/test_saved_game
    rules/test_last_turn
    rules/test_random_games
    rules/test_rules
    session/test_game_host
    session/test_known_fleets
    session/test_game_session
    storage/test_history
    storage/test_players
    tasks/test_tasks
    ui/text/test_translations
    voyage/test_voyage
)
get_directory_property(core_tests TESTS)
seabattle_add_tests(ui
    ui/battle/test_battle
    ui/battle/test_weapon_play
    ui/chart/test_sailing
    ui/effects/test_effects
    ui/ending/test_ending
    ui/game/test_secrecy
    ui/game/test_whole_games
    ui/guide/test_guide
    ui/house_rules/test_house_rules
    ui/meeting/test_far_away
    ui/meeting/test_meeting
    ui/paper/test_paper_games
    ui/placing/test_placing
    ui/puzzles/test_puzzle_play
    ui/review/test_coach
    ui/settings/test_feel
    ui/shell/test_files
    ui/shell/test_input
    ui/shell/test_kills
    ui/shell/test_monkey
    ui/start/test_start
    ui/start/test_player_dialog
    ui/text/test_languages
)

target_compile_definitions(seabattle_core_testing PUBLIC
    SEABATTLE_LUPDATE="${SEABATTLE_LUPDATE}"
    SEABATTLE_LUPDATE_ARGUMENTS="$<JOIN:${SEABATTLE_LUPDATE_ARGUMENTS}, >")

# They are compiled as other people's programs are.
set_target_properties(test_released_headers test_released_session PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    target_sources(test_monkey PRIVATE support/still_clock.cpp)
endif()

# At a fractional scale too, where a dragged ship is easily drawn in one place and dropped in another.
add_test(NAME test_placing_scaled COMMAND test_placing)
set_tests_properties(test_placing_scaled PROPERTIES ENVIRONMENT "${environment};QT_SCALE_FACTOR=1.5")

set(outside /usr/bin/python3 -B)
if(WIN32)
    # To the tests from outside, the Windows program looks like any other.
    set(cli ${CMAKE_CURRENT_BINARY_DIR}/seabattle-cli)
    file(GENERATE OUTPUT ${cli}
        CONTENT "#!/bin/sh\nexec '${CMAKE_CROSSCOMPILING_EMULATOR}' '$<TARGET_FILE:seabattle-cli>' \"$@\"\n"
        FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
    seabattle_add_program(ui outside/play_sounds)
    add_test(NAME test_windows COMMAND ${outside} ${CMAKE_CURRENT_SOURCE_DIR}/outside/test_windows.py)
    set_tests_properties(test_windows PROPERTIES LABELS long)
    # Windows has fonts of its own for menus, which the offscreen platform knows nothing of.
    add_test(NAME test_feel_on_screen COMMAND test_feel menusHaveTheGamesOwnFont)
else()
    set(cli $<TARGET_FILE:seabattle-cli>)
    seabattle_add_tests(core ui/sound/test_audio_devices)
    seabattle_add_program(core bench/bench_sound)
    set(tools bench_sound)
    foreach(program test_audio_devices bench_sound)
        target_sources(${program} PRIVATE support/sound_server.cpp)
        target_link_libraries(${program} PRIVATE seabattle_audio)
    endforeach()
    set_tests_properties(test_audio_devices PROPERTIES LABELS long)
endif()

# A second program, written from the manual alone, that plays fair and cheats in every way.
add_test(NAME test_peer COMMAND ${outside} ${CMAKE_CURRENT_SOURCE_DIR}/outside/test_peer.py ${cli})

# These are left to ./run long.
set(long test_debrief test_far_away test_fleet_rating test_house_rules test_languages test_monkey
    test_paper test_paper_games test_peer test_relays test_review test_sailing test_two_programs test_whole_games)
set_tests_properties(${long} PROPERTIES LABELS long)
get_directory_property(quick TESTS)
list(REMOVE_ITEM quick ${long} test_audio_devices test_feel_on_screen test_placing_scaled test_windows)
add_custom_target(quick_tests)
add_dependencies(quick_tests ${quick} test_signature seabattle seabattle-cli)
# The longest start first, so that no core waits at the end.
set_tests_properties(test_languages test_monkey test_paper_games PROPERTIES COST 100)

# The sanitizers are slow to build and to run, so the monkey stands for all the window's tests.
set(sanitized ${core_tests})
list(REMOVE_ITEM sanitized ${long} test_odds test_placement test_protocol test_translations)
list(APPEND sanitized test_monkey test_peer)
set_property(TEST ${sanitized} APPEND PROPERTY LABELS sanitized)
add_custom_target(sanitized)
list(REMOVE_ITEM sanitized test_peer)
add_dependencies(sanitized ${sanitized} seabattle seabattle-cli)

seabattle_add_program(ui bench/bench_waits)
seabattle_add_program(core bench/bench_coach)
seabattle_add_program(core bench/bench_limits)
seabattle_add_program(core bench/bench_link)
seabattle_add_program(core bench/bench_puzzles)
seabattle_add_program(core bench/tune_captain)
seabattle_add_program(ui bench/bench_window)
seabattle_add_program(ui bench/screenshots)

seabattle_add_program(ui bench/film)
list(APPEND tools bench_coach bench_limits bench_link bench_puzzles bench_waits bench_window film
    screenshots tune_captain)
set_target_properties(${tools} PROPERTIES EXCLUDE_FROM_ALL ON)
add_custom_target(tools DEPENDS ${tools})

if(SEABATTLE_FUZZ)
    add_executable(fuzz fuzz/fuzz.cpp fuzz/parsers.cpp)
    target_include_directories(fuzz PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(fuzz PRIVATE seabattle_protocol seabattle_session -fsanitize=fuzzer)
endif()
