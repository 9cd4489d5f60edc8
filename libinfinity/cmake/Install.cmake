# What `cmake --install` and `cpack` deliver: the program, the shared library, its headers and the manual.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(config_dir ${CMAKE_INSTALL_LIBDIR}/cmake/infinity)
install(TARGETS infinity_shared EXPORT infinityTargets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY libinfinity/include/infinity TYPE INCLUDE)
install(EXPORT infinityTargets NAMESPACE infinity:: DESTINATION ${config_dir})
write_basic_package_version_file(infinityConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/infinityConfig.cmake ${PROJECT_BINARY_DIR}/infinityConfigVersion.cmake
        DESTINATION ${config_dir})

# Relative paths, so that the tree works under any prefix.
file(RELATIVE_PATH includedir_from_libdir ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(${CMAKE_CURRENT_LIST_DIR}/infinity.pc.in infinity.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/infinity.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(TARGET infinity_cli)
  install(TARGETS infinity_cli)
endif()
install(DIRECTORY docs/ libinfinity/examples scenarios TYPE DOC)
install(FILES LICENSE TYPE DOC RENAME copyright)

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB)
  set(CPACK_PACKAGE_CONTACT "The Infinity project")
  set(CPACK_PACKAGE_DESCRIPTION "The infinity command, and libinfinity with its C and C++ headers.")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  include(CPack)
endif()
