# What find_package(dlx) reads, and the Debian package.
include(CMakePackageConfigHelpers)
set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/dlx)
write_basic_package_version_file(dlx-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(EXPORT dlx-targets NAMESPACE dlx:: DESTINATION ${config_folder})
install(FILES ${CMAKE_CURRENT_LIST_DIR}/dlx-config.cmake ${CMAKE_CURRENT_LIST_DIR}/nauty.cmake
        ${PROJECT_BINARY_DIR}/dlx-config-version.cmake DESTINATION ${config_folder})
install(FILES CHANGELOG.md LICENSE README.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)
install(DIRECTORY apps/examples DESTINATION ${CMAKE_INSTALL_DOCDIR}/apps) # The manual links to them.

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB)
  set(CPACK_PACKAGE_CONTACT "The dlx authors")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION math)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON) # Needs the packages dpkg-dev and file.
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libfmt-dev, libnauty-dev | libnauty2-dev")
  include(CPack)
endif()
