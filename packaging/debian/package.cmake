# The Debian package; see ./run package.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME seabattle)
set(CPACK_PACKAGE_CONTACT "Sea Battle developers <seabattle@users.noreply.example>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Battleship as it is played on paper")
set(CPACK_PACKAGE_DESCRIPTION
    "Play five computer levels that cannot peek, or a friend at any PC, under
classic, Milton Bradley, Salvo, mines, Flying Dutchman or your own rules.
A coach reviews each game and tells luck from skill. In English, Russian,
Armenian and Mongolian.")
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/compress_docs.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# Section games would put the programs in /usr/games, which is not on every user's PATH.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, which shlibdeps cannot see. DejaVu covers all four languages.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-translations-l10n, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-noto-core, speech-dispatcher, speech-dispatcher-espeak-ng")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "qt6-wayland")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
include(CPack)
