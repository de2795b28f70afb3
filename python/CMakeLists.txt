# The module troupe._core. pip installs it with the command, and otherwise the package is put together in this folder of
# the build, for the tests.

find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module OPTIONAL_COMPONENTS NumPy)
# An earlier pybind11 misreads the arrays of NumPy 2, which a wheel may always meet.
if(SKBUILD OR Python_NumPy_VERSION VERSION_GREATER_EQUAL 2)
    set(least_pybind11 2.12)
endif()
find_package(pybind11 ${least_pybind11} REQUIRED CONFIG HINTS ${Python_SITELIB}/pybind11)

file(GLOB sources CONFIGURE_DEPENDS binding/*.cpp)
# The linker takes that file's connect(), so the module needs no MPI.
Python_add_library(_core MODULE WITH_SOABI ${sources} ${PROJECT_SOURCE_DIR}/core/cluster/no_mpi.cpp)
target_link_libraries(_core PRIVATE troupe::troupe troupe::qd troupe::report fmt::fmt pybind11::headers)
target_compile_definitions(_core PRIVATE TROUPE_VERSION="${PROJECT_VERSION}")
troupe_optimise_lightly(_core)
# It exports only its entry, so nothing in it can be mistaken for another module's.
target_compile_options(_core PRIVATE -fvisibility=hidden)
target_link_options(_core PRIVATE LINKER:--exclude-libs,ALL)

if(SKBUILD)
    install(TARGETS _core DESTINATION troupe)
    install(TARGETS troupe DESTINATION ${SKBUILD_SCRIPTS_DIR})
    return()
endif()

set(package ${CMAKE_CURRENT_BINARY_DIR}/troupe)
# With a search path of its own, it would pass over conda's newer libstdc++, and later imports would lack that.
set_target_properties(_core PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${package} SKIP_BUILD_RPATH ON)
file(MAKE_DIRECTORY ${package})
file(GLOB parts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/troupe troupe/*)
foreach(part IN LISTS parts)
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/troupe/${part} ${package}/${part} SYMBOLIC)
endforeach()
