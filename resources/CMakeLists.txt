add_executable(make_sounds sounds/make_sounds.cpp)
target_link_libraries(make_sounds PRIVATE seabattle_rules)

# Compiles the sounds, the art and the list of relays into a target, so that an installed game
# reads no file of ours.
function(seabattle_add_resources target)
    set(sounds shot salvo laser miss fizzle hit sinking dive mine victory defeat sonar plane torpedo)
    list(TRANSFORM sounds REPLACE ".+" "${CMAKE_CURRENT_BINARY_DIR}/\\0.wav")
    add_custom_command(OUTPUT ${sounds} COMMAND make_sounds ${CMAKE_CURRENT_BINARY_DIR} DEPENDS make_sounds)
    qt_add_resources(${target} sounds PREFIX /sounds BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${sounds})
    set(here ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
    file(GLOB art CONFIGURE_DEPENDS ${here}/art/*.svg)
    # A style sheet reads SVG only through a plugin, which the packages do not carry.
    qt_add_resources(${target} art PREFIX / BASE ${here} FILES ${art} ${here}/art/arrow.png)
    qt_add_resources(${target} relays PREFIX / BASE ${here} FILES ${here}/relays.txt)
    qt_add_resources(${target} icons PREFIX / BASE ${here}
        FILES ${here}/icons/48/seabattle.png ${here}/icons/128/seabattle.png)
endfunction()

include(GNUInstallDirs)
set(data ${CMAKE_INSTALL_DATADIR})
install(FILES seabattle.desktop DESTINATION ${data}/applications)
install(FILES game.seabattle.SeaBattle.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES seabattle-mime.xml DESTINATION ${data}/mime/packages RENAME seabattle.xml)
install(FILES icons/seabattle.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
foreach(side 48 128)
    install(FILES icons/${side}/seabattle.png DESTINATION ${data}/icons/hicolor/${side}x${side}/apps)
endforeach()
install(FILES seabattle.6 seabattle-cli.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES copyright changelog DESTINATION ${data}/doc/seabattle)
