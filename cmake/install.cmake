# What `cmake --install` puts where. No installed file names the prefix, so the whole may be moved.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/troupe)
set(staged ${PROJECT_BINARY_DIR}/staged)

# The libraries in a folder and below it.
function(troupe_list_libraries folder result)
    get_directory_property(targets DIRECTORY ${folder} BUILDSYSTEM_TARGETS)
    list(FILTER targets INCLUDE REGEX "^troupe_")
    list(APPEND ${result} ${targets})
    get_directory_property(children DIRECTORY ${folder} SUBDIRECTORIES)
    foreach(child IN LISTS children)
        troupe_list_libraries(${child} ${result})
    endforeach()
    set(${result} ${${result}} PARENT_SCOPE)
endfunction()

# Each component of the CMake package has its own file of targets.
function(troupe_install_component component)
    foreach(target IN LISTS ARGN)
        string(REGEX REPLACE "^troupe_" "" name ${target})
        string(REGEX REPLACE "^cli$" "troupe" name ${name})
        set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
    endforeach()
    install(TARGETS ${ARGN} EXPORT ${component}-targets ARCHIVE DESTINATION ${CMAKE_INSTALL_LIBDIR}/troupe)
    install(EXPORT ${component}-targets NAMESPACE troupe:: DESTINATION ${package_folder})
endfunction()

set(qd_libraries troupe_options troupe_tally troupe_qd)
target_include_directories(troupe_options INTERFACE $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
troupe_install_component(troupe-qd ${qd_libraries})

set(boost_version ${Boost_VERSION_MAJOR}.${Boost_VERSION_MINOR}.${Boost_VERSION_PATCH})
configure_file(${CMAKE_CURRENT_LIST_DIR}/troupe-config.cmake.in troupe-config.cmake @ONLY)
# Before 1.0, a new minor version may break programs.
write_basic_package_version_file(troupe-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${PROJECT_BINARY_DIR}/troupe-config.cmake ${PROJECT_BINARY_DIR}/troupe-config-version.cmake
    DESTINATION ${package_folder})

# Files are staged while installing, so that `./run.sh` alone has built all that it takes. They go again at once, since
# after an installation with sudo the user could not replace them.
set(unstage "file(REMOVE_RECURSE [[${staged}]])")
install(CODE "
    cmake_policy(VERSION 3.25)
    include([[${CMAKE_CURRENT_LIST_DIR}/headers.cmake]])
    ${unstage}
    troupe_copy_headers([[${PROJECT_SOURCE_DIR}]] [[${staged}/include]] FOLDERS ${header_folders})")
install(DIRECTORY ${staged}/include/ TYPE INCLUDE)
install(CODE "${unstage}")

set(doc_folder ${CMAKE_INSTALL_DATAROOTDIR}/doc/troupe) # CMAKE_INSTALL_DOCDIR may be a parent project's
install(FILES README.md CHANGELOG.md LICENSE DESTINATION ${doc_folder})
install(DIRECTORY docs examples results DESTINATION ${doc_folder} USE_SOURCE_PERMISSIONS
    REGEX "/(examples/build[^/]*|examples/(.+/)?runs|__pycache__)$" EXCLUDE)

if(TROUPE_QD_ONLY)
    return()
endif()

set(libraries "")
troupe_list_libraries(${PROJECT_SOURCE_DIR} libraries)
list(REMOVE_ITEM libraries ${qd_libraries})
troupe_install_component(troupe ${libraries})

install(TARGETS troupe)
install(DIRECTORY experiments/configs DESTINATION ${CMAKE_INSTALL_DATADIR}/troupe)
install(FILES schema/config.schema.json DESTINATION ${CMAKE_INSTALL_DATADIR}/troupe)

install(CODE "
    file(MAKE_DIRECTORY [[${staged}]])
    execute_process(COMMAND [[$<TARGET_FILE:troupe>]] completion bash
        OUTPUT_FILE [[${staged}/troupe]] COMMAND_ERROR_IS_FATAL ANY)")
install(FILES ${staged}/troupe DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(CODE "${unstage}")

if(PROJECT_IS_TOP_LEVEL)
    include(${CMAKE_CURRENT_LIST_DIR}/deb.cmake)
endif()
