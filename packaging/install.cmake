# What `cmake --install` and CPack lay out. Everything finds the rest by its own place, so a prefix can be moved; that
# is why only the library's folder can be chosen.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(here ${CMAKE_CURRENT_LIST_DIR})

install(TARGETS warkeep DESTINATION bin)
install(DIRECTORY data/ DESTINATION share/warkeep)
install(FILES README.md DESTINATION share/doc/warkeep)
install(FILES LICENSE DESTINATION share/doc/warkeep RENAME copyright)
install(DIRECTORY docs examples DESTINATION share/doc/warkeep PATTERN __pycache__ EXCLUDE)

install(TARGETS warkeep_library EXPORT warkeep DESTINATION ${CMAKE_INSTALL_LIBDIR} INCLUDES DESTINATION include)
install(FILES include/warkeep.h DESTINATION include)
install(EXPORT warkeep NAMESPACE warkeep:: FILE warkeep-config.cmake DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/warkeep)
write_basic_package_version_file(warkeep-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/warkeep-config-version.cmake DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/warkeep)
file(RELATIVE_PATH pkg_config_to_prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
configure_file(${here}/warkeep.pc.in warkeep.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/warkeep.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

file(GLOB_RECURSE map_files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/data/Maps data/Maps/*/map.txt)
list(TRANSFORM map_files REPLACE "/map.txt$" "")
list(JOIN map_files " " map_names)
function(add_manual form name destination)
  add_custom_command(
    OUTPUT ${name}
    COMMAND ${AWK} -v form=${form} -v maps=${map_names} -f ${PROJECT_SOURCE_DIR}/tools/make-manual.awk
            ${here}/usage.txt ${ARGN} > ${name}
    DEPENDS tools/make-manual.awk ${here}/usage.txt ${ARGN}
    VERBATIM)
  target_sources(manuals PRIVATE ${name})
  install(FILES ${PROJECT_BINARY_DIR}/${name} DESTINATION ${destination})
endfunction()
add_custom_target(manuals ALL)
add_manual(man warkeep.6 share/man/man6 ${here}/warkeep.6.in)
add_manual(bash warkeep.bash share/bash-completion/completions)
add_manual(fish warkeep.fish share/fish/vendor_completions.d)
add_manual(zsh _warkeep share/zsh/site-functions)
add_custom_target(installables DEPENDS warkeep warkeep_library manuals)

if(WARKEEP_CLIENT)
  install(FILES ${here}/warkeep.desktop DESTINATION share/applications)
  install(FILES ${here}/warkeep.svg DESTINATION share/icons/hicolor/scalable/apps)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${here}/debian-layout.cmake)
set(CPACK_PACKAGE_CONTACT "The Warkeep contributors" CACHE STRING "The package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "engine that runs Warcraft III maps")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Warkeep runs maps in a window for players, and headless and deterministically
for tests, servers and bots. It reads your own copy of the game's data, and
comes with a small game that needs none, and with a C library.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
if(WARKEEP_CLIENT)
  # The window opens these by name, so no tool finds them.
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libegl1, fonts-liberation2 | fonts-liberation | fonts-dejavu-core")
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS libgl1-mesa-dri)
else()
  set(CPACK_PACKAGE_NAME warkeep-headless)
  set(CPACK_DEBIAN_PACKAGE_CONFLICTS warkeep)
  set(CPACK_DEBIAN_PACKAGE_REPLACES warkeep)
endif()
include(CPack)
