include(GNUInstallDirs)

set(id org.sandtable.Sandtable)
set(docs ${CMAKE_INSTALL_DATADIR}/doc/sandtable)

find_program(GZIP_PROGRAM gzip REQUIRED)
add_custom_command(OUTPUT sandtable.6.gz DEPENDS linux/sandtable.6
    COMMAND ${GZIP_PROGRAM} -9nc ${CMAKE_CURRENT_SOURCE_DIR}/linux/sandtable.6 > sandtable.6.gz)
add_custom_target(man_page DEPENDS sandtable.6.gz)
add_dependencies(sandtable man_page)

install(TARGETS sandtable)
install(FILES linux/${id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES linux/${id}.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES linux/${id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ../resources/icons/sandtable.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps
    RENAME ${id}.svg)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/sandtable.6.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES ../README.md ../CHANGELOG.md DESTINATION ${docs})
install(DIRECTORY ../docs DESTINATION ${docs})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME sandtable)
set(CPACK_PACKAGE_CONTACT "The Sandtable project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "battle map for old-school mass combat")
set(CPACK_PACKAGE_DESCRIPTION "Counters on a map under one scale, with exact odds, a window for the players,
printed counters and saved campaigns.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# No library links to these: the X11 and offscreen platforms, WebP, Qt's own dialogs in other languages, and the font.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-image-formats-plugins, qt6-translations-l10n, fonts-inter")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS fonts-dejavu-core)
set(CPACK_OUTPUT_CONFIG_FILE ${PROJECT_BINARY_DIR}/CPackConfig.cmake)
include(CPack)
