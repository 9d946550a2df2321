add_library(seabattle_ui STATIC
    battle/action_bar.cpp
    battle/fire_control.cpp
    battle/fleet_side.cpp
    battle/lit_table.cpp
    battle/log_table.cpp
    battle/salvo_table.cpp
    battle/side_panel.cpp
    board/board_painter.cpp
    board/board_picture.cpp
    board/board_widget.cpp
    board/shelf.cpp
    dialogs/dialogs.cpp
    main_window.cpp
    placing/fleet_editor.cpp
    placing/placing_input.cpp
    preferences.cpp
    screens/battle_screen.cpp
    screens/curtain_screen.cpp
    screens/game_screen.cpp
    screens/memory_row.cpp
    screens/placing_screen.cpp
    screens/preset_card.cpp
    screens/resume_row.cpp
    screens/start_screen.cpp
    settings_menus.cpp
    text/language.cpp
    text/names.cpp
    text/narrator.cpp
    text/rules_text.cpp
    theme/figures.cpp
    theme/marks.cpp
    theme/paper.cpp
    theme/sprite.cpp
    theme/theme.cpp
    widgets/caption.cpp
    widgets/choice_row.cpp
    widgets/controls.cpp
    widgets/page.cpp
)
set_target_properties(seabattle_ui PROPERTIES AUTOMOC ON)
target_include_directories(seabattle_ui PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(seabattle_ui PUBLIC seabattle_session Qt6::Widgets)
target_precompile_headers(seabattle_ui PRIVATE <QtWidgets> <map> <variant>)
seabattle_add_translations(seabattle_ui)
