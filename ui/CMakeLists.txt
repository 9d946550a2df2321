# A library of its own, so that its test needs nothing else.
find_package(SDL2 2.0.18 REQUIRED CONFIG)
add_library(seabattle_audio STATIC sound/audio_output.cpp)
target_include_directories(seabattle_audio PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(seabattle_audio PUBLIC QT_NO_KEYWORDS)
target_link_libraries(seabattle_audio PUBLIC Qt6::Core PRIVATE SDL2::SDL2)
pkg_check_modules(Pulse QUIET libpulse)
if(Pulse_FOUND AND CMAKE_SYSTEM_NAME STREQUAL Linux)
    target_sources(seabattle_audio PRIVATE sound/pulse_guard.cpp)
    target_link_libraries(seabattle_audio PRIVATE ${CMAKE_DL_LIBS})
    target_link_options(seabattle_audio INTERFACE LINKER:--undefined=pa_context_get_server_info)
endif()

# What the screens share.
add_library(seabattle_parts STATIC
    board/accessible_board.cpp
    board/accessible_tray.cpp
    board/board_page.cpp
    board/board_painter.cpp
    board/board_picture.cpp
    board/board_widget.cpp
    board/boards_page.cpp
    board/cell_words.cpp
    board/fleet_side.cpp
    board/nameplate.cpp
    board/piece_tray.cpp
    board/puzzle_painter.cpp
    board/still_board.cpp
    board/stock_strip.cpp
    board/weapon_painter.cpp
    effects/effect.cpp
    effects/effect_painter.cpp
    effects/effects_layer.cpp
    effects/weapon_effects.cpp
    settings/choices.cpp
    settings/choices_ini.cpp
    settings/preferences.cpp
    sound/caller.cpp
    sound/speaker.cpp
    sound/voice.cpp
    text/challenge_text.cpp
    text/coach_text.cpp
    text/language.cpp
    text/link_text.cpp
    text/names.cpp
    text/narrator.cpp
    text/notices.cpp
    text/remarks.cpp
    text/rules_text.cpp
    text/spoken_text.cpp
    text/voice_text.cpp
    text/character.cpp
    text/ship_names.cpp
    text/voyage_text.cpp
    theme/art.cpp
    theme/design.cpp
    theme/faces.cpp
    theme/figures.cpp
    theme/marks.cpp
    theme/page_art.cpp
    theme/sea_ships.cpp
    theme/salvo_marks.cpp
    theme/sprite.cpp
    theme/starships.cpp
    theme/theme.cpp
    widgets/announcer.cpp
    widgets/banner.cpp
    widgets/caption.cpp
    widgets/card.cpp
    widgets/choice_row.cpp
    widgets/controls.cpp
    widgets/dialogs.cpp
    widgets/face_row.cpp
    widgets/figures_table.cpp
    widgets/file_chooser.cpp
    widgets/finger_scrolling.cpp
    widgets/fitting.cpp
    widgets/focus_ring.cpp
    widgets/game_dialog.cpp
    widgets/held_keys.cpp
    widgets/highlight_table.cpp
    widgets/line_chart.cpp
    widgets/page.cpp
    widgets/picture.cpp
    widgets/plain_table.cpp
    widgets/row_card.cpp
    widgets/second_click.cpp
    widgets/speech_card.cpp
    widgets/typing.cpp
)
target_link_libraries(seabattle_parts
    PUBLIC seabattle_audio seabattle_session Qt6::Widgets PRIVATE Qt6::Svg)
pkg_check_modules(Speech QUIET IMPORTED_TARGET GLOBAL speech-dispatcher)
if(Speech_FOUND)
    target_link_libraries(seabattle_parts PRIVATE PkgConfig::Speech)
    target_compile_definitions(seabattle_parts PUBLIC SEABATTLE_SPEECH)
endif()
seabattle_add_translations(seabattle_parts)
seabattle_add_resources(seabattle_parts)

add_library(seabattle_ui STATIC
    battle/action_bar.cpp
    battle/aiming.cpp
    battle/battle_bar.cpp
    battle/battle_input.cpp
    battle/battle_marks.cpp
    battle/battle_screen.cpp
    battle/battle_story.cpp
    battle/coach_bar.cpp
    battle/fair_play_dialog.cpp
    battle/fire_control.cpp
    battle/log_model.cpp
    battle/log_table.cpp
    battle/ship_hits_model.cpp
    battle/ship_hits_table.cpp
    battle/side_panel.cpp
    battle/weapon_aiming.cpp
    battle/weapon_bar.cpp
    ending/confetti.cpp
    ending/ending_card.cpp
    ending/ending_panel.cpp
    ending/errand_panel.cpp
    ending/goal_list.cpp
    ending/next_steps.cpp
    ending/tries_table.cpp
    game/curtain_screen.cpp
    game/game_screen.cpp
    guide/guide.cpp
    guide/guide_dialog.cpp
    guide/intro_card.cpp
    guide/key_table.cpp
    guide/legend.cpp
    guide/page_view.cpp
    guide/tactics.cpp
    guide/trial_runner.cpp
    history/game_list.cpp
    history/aim_meter.cpp
    history/day_strip.cpp
    history/habits_page.cpp
    history/history_dialog.cpp
    history/history_reader.cpp
    history/league_dialog.cpp
    history/league_table.cpp
    history/results_page.cpp
    history/trophies_page.cpp
    history/trophy_shelf.cpp
    house_rules/rules_editor.cpp
    house_rules/rules_form.cpp
    house_rules/rules_preview.cpp
    house_rules/variants_dialog.cpp
    meeting/chat_bubble.cpp
    meeting/chat_dialog.cpp
    meeting/check_pictures.cpp
    meeting/join_dialog.cpp
    meeting/link_bar.cpp
    meeting/link_prompts.cpp
    meeting/offer_dialog.cpp
    meeting/relay_dialogs.cpp
    meeting/turns_advice.cpp
    meeting/voice_dialog.cpp
    meeting/waiting_dialog.cpp
    menus/settings_menus.cpp
    menus/ship_names_dialog.cpp
    menus/theme_dialog.cpp
    paper/answer_pad.cpp
    paper/answering.cpp
    paper/drawing_screen.cpp
    paper/echo_pad.cpp
    paper/foul_dialog.cpp
    paper/mend_dialog.cpp
    paper/paper_text.cpp
    paper/sheet_screen.cpp
    placing/favourites_dialog.cpp
    placing/fleet_editor.cpp
    placing/placing_advice.cpp
    placing/placing_input.cpp
    placing/placing_screen.cpp
    placing/placing_tasks.cpp
    placing/placing_words.cpp
    placing/rating_dialog.cpp
    placing/shape_choices.cpp
    print/print_dialog.cpp
    print/print_job.cpp
    print/printout.cpp
    print/puzzle_sheets.cpp
    print/sheets.cpp
    puzzles/own_puzzle_dialog.cpp
    puzzles/puzzle_clock.cpp
    puzzles/puzzle_hints.cpp
    puzzles/puzzle_screen.cpp
    puzzles/puzzle_tools.cpp
    puzzles/puzzle_words.cpp
    puzzles/puzzles_page.cpp
    chart/gift_dialog.cpp
    chart/sketch.cpp
    chart/voyage_map.cpp
    chart/voyage_page.cpp
    review/review_panel.cpp
    review/review_screen.cpp
    review/turn_slider.cpp
    shell/commands.cpp
    shell/main_menu.cpp
    shell/main_window.cpp
    start/challenge_dialog.cpp
    start/friend_card.cpp
    start/friends_page.cpp
    start/home_screen.cpp
    start/memory_row.cpp
    start/opponent_card.cpp
    start/options_dialog.cpp
    start/place_bar.cpp
    start/player_chip.cpp
    start/player_dialog.cpp
    start/preset_art.cpp
    start/preset_card.cpp
    start/seated_players.cpp
    start/start_screen.cpp
    start/unfinished_card.cpp
    start/unfinished_dialog.cpp
    start/unfinished_row.cpp
)
target_link_libraries(seabattle_ui PUBLIC seabattle_parts PRIVATE Qt6::PrintSupport Qt6::Svg)
if(UNIX)
    find_package(Cups REQUIRED)
    target_link_libraries(seabattle_ui PRIVATE Cups::Cups)
endif()

# Reading these takes longer than compiling the code that uses them.
target_precompile_headers(seabattle_parts PRIVATE
    <algorithm> <chrono> <functional> <map> <ranges> <thread> <variant>
    <QAbstractTableModel> <QAccessible> <QApplication> <QBoxLayout> <QComboBox> <QDateTime> <QDialog>
    <QDir> <QJsonArray> <QJsonDocument> <QJsonObject> <QKeyEvent> <QLabel> <QMenu> <QPainter>
    <QPainterPath> <QPushButton> <QTableView> <QTimer>)
target_precompile_headers(seabattle_ui REUSE_FROM seabattle_parts)

foreach(library seabattle_parts seabattle_ui)
    set_target_properties(${library} PROPERTIES AUTOMOC ON)
    # With this, each header that leads to a hidden fleet refuses to be included.
    target_compile_definitions(${library} PRIVATE SEABATTLE_SCREEN)
    # The window's time goes into Qt, not into this code, which builds far sooner when barely optimised.
    if(NOT MSVC)
        target_compile_options(${library} PRIVATE $<IF:$<CONFIG:Debug>,-O0,-O1>)
    endif()
endforeach()

add_custom_target(seabattle_layers
    COMMAND ${CMAKE_COMMAND} -DUI=${CMAKE_CURRENT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/layers.cmake)
add_dependencies(seabattle_parts seabattle_layers)
