# What `cmake --install` puts under a prefix, and the packages that CPack makes of that. The programs look for
# their data in ../share/tumblewick, so these folders are fixed and the whole may be moved anywhere.

set(programs tumblewick tumblewick-tool tumblewick-converter)
if(TARGET tumblewick-editor)
    list(APPEND programs tumblewick-editor)
    install(FILES tumblewick-editor.desktop DESTINATION share/applications)
endif()
install(TARGETS ${programs} RUNTIME DESTINATION bin)

# Whatever the builder's umask, everyone must be able to read them.
set(CMAKE_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
install(DIRECTORY ../tiles ../objects ../levels ../media DESTINATION share/tumblewick
    REGEX "/media/source$" EXCLUDE)
install(DIRECTORY ../docs DESTINATION share/doc/tumblewick)
install(FILES ../README.md ../LICENSE copyright DESTINATION share/doc/tumblewick)

install(FILES tumblewick.desktop DESTINATION share/applications)
install(FILES tumblewick-types.xml DESTINATION share/mime/packages RENAME tumblewick.xml)
install(FILES org.tumblewick.Tumblewick.metainfo.xml DESTINATION share/metainfo)
install(FILES ../media/textures/app_icon.png DESTINATION share/icons/hicolor/128x128/apps RENAME tumblewick.png)

# Debian wants these compressed, with no date in them.
function(install_compressed file destination)
    get_filename_component(name ${file} NAME)
    add_custom_command(OUTPUT ${name}.gz DEPENDS ${file}
        COMMAND gzip -9nc ${CMAKE_CURRENT_SOURCE_DIR}/${file} > ${name}.gz VERBATIM)
    add_custom_target(compressed-${name} ALL DEPENDS ${name}.gz)
    add_dependencies(tumblewick compressed-${name})
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz DESTINATION ${destination})
endfunction()
foreach(program ${programs})
    install_compressed(man/${program}.6 share/man/man6)
endforeach()
install_compressed(changelog share/doc/tumblewick)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME tumblewick)
set(CPACK_PACKAGE_FILE_NAME tumblewick-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/dist)
set(CPACK_PACKAGE_CONTACT "The Tumblewick authors <authors@tumblewick.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "retro 3D tile puzzle game with a level editor")
set(CPACK_PACKAGE_DESCRIPTION "Lead four lantern folk over floating islands: push boxes, work levers and reach
the exit. There are gem boards, falling blocks and card duels too, and up to
four can play together. It comes with a level editor and a solver.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS ${CMAKE_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS})
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION misc) # One in "games" may not put its programs in bin.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are opened while it runs, and so cannot be found from what it links.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-comfortaa, fonts-dejavu-core, libgl1-mesa-dri, libglx-mesa0, qt6-qpa-plugins")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS speech-dispatcher)
include(CPack)
