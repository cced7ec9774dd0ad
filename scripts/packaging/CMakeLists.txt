# What `cmake --install` and CPack make: see docs/installing.md.
# bin/ and share/brasswood/ are fixed, as the programs find the one from the other wherever the tree is moved.
set(data share/brasswood)
set(notices share/doc/brasswood/third-party)
set(application invalid.brasswood.Brasswood)

install(TARGETS brasswood brasswood-sim DESTINATION bin)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/assets ${PROJECT_SOURCE_DIR}/shaders DESTINATION ${data})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/man/ DESTINATION share/man/man6)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION share/doc/brasswood PATTERN man EXCLUDE)
install(FILES brasswood.desktop DESTINATION share/applications)
install(FILES ${application}.metainfo.xml DESTINATION share/metainfo)
install(FILES ${PROJECT_SOURCE_DIR}/assets/sprites/ui/icon.svg
  DESTINATION share/icons/hicolor/scalable/apps RENAME brasswood.svg)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/third_party/notices/ DESTINATION ${notices})

add_custom_target(brasswood-packed-audio ALL
  COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/pack_audio.cmake
  COMMENT "Packing audio for installation" VERBATIM)
add_dependencies(brasswood-packed-audio brasswood-audio)

install(CODE "
  set(BUILD [[${PROJECT_BINARY_DIR}]])
  set(DATA \"\${CMAKE_INSTALL_PREFIX}/${data}\")
  set(NOTICES \"\${CMAKE_INSTALL_PREFIX}/${notices}\")")
install(SCRIPT gather.cmake)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME brasswood)
set(CPACK_PACKAGE_VENDOR Brasswood)
# Debian's format demands an address. This one can reach nobody.
set(CPACK_PACKAGE_CONTACT "Brasswood <brasswood@brasswood.invalid>")
set(CPACK_PACKAGE_DESCRIPTION "A bear knight walks into a forest that has been rebuilt in brass.
Hordes come in waves, and time moves only when you do.")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
string(TOLOWER brasswood-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR} CPACK_PACKAGE_FILE_NAME)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Loaded at run time, where dpkg-shlibdeps cannot see it. Without it the game draws in software.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libgl1, libegl1")
include(CPack)
