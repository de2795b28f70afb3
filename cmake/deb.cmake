# `cpack` in the build folder makes a Debian package.

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_CONTACT "The troupe authors")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "troupe evolves a team of agents that play a game in many ways, and uses it to
test and to generate levels. This package has the program, the C++ libraries
with their CMake package, the manual and the examples.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bash-completion, cmake, python3")

# g++ compiles a user's game. The others are what troupe-config.cmake looks for, and what the libraries link to.
set(depends g++ libeigen3-dev libfmt-dev liblemon-dev libmuparser-dev libpng-dev libpugixml-dev libspdlog-dev libtbb-dev
    libtinygltf-dev libutf8proc-dev libzstd-dev zlib1g-dev)
if(TROUPE_MPI)
    list(APPEND depends libboost-mpi${Boost_VERSION_MAJOR}.${Boost_VERSION_MINOR}-dev libopenmpi-dev openmpi-bin)
endif()
list(JOIN depends ", " CPACK_DEBIAN_PACKAGE_DEPENDS)

include(CPack)
