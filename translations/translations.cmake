# Their CMake package would ask for Designer and the rest of Qt's tools.
set(qt_programs ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} ${QT_HOST_PATH}/${QT6_HOST_INFO_BINDIR})
find_program(SEABATTLE_LRELEASE lrelease HINTS ${qt_programs} REQUIRED)
find_program(SEABATTLE_LUPDATE lupdate HINTS ${qt_programs} REQUIRED)

# Compiles the catalogues into a target's resources. English is here for its plural forms alone.
function(seabattle_add_translations target)
    set(compiled)
    foreach(language en ru hy mn)
        set(catalogue ${PROJECT_SOURCE_DIR}/translations/seabattle_${language}.ts)
        set(output ${CMAKE_CURRENT_BINARY_DIR}/seabattle_${language}.qm)
        add_custom_command(
            OUTPUT ${output}
            COMMAND ${SEABATTLE_LRELEASE} -silent ${catalogue} -qm ${output}
            DEPENDS ${catalogue}
        )
        list(APPEND compiled ${output})
    endforeach()
    qt_add_resources(${target} translations
        PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
endfunction()

# Both run in the source folder: the target below to update the catalogues, a test to check them.
set(SEABATTLE_LUPDATE_ARGUMENTS -silent -locations none -no-obsolete -I core -I ui core ui)

add_custom_target(update-translations
    COMMAND ${SEABATTLE_LUPDATE} ${SEABATTLE_LUPDATE_ARGUMENTS} -ts translations/seabattle_ru.ts
            translations/seabattle_hy.ts translations/seabattle_mn.ts
    COMMAND ${SEABATTLE_LUPDATE} ${SEABATTLE_LUPDATE_ARGUMENTS} -pluralonly -ts translations/seabattle_en.ts
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
)
