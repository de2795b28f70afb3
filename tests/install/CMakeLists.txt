# Sanitized libraries would need their flags in every program that links them.
if(NOT TROUPE_INSTALL OR NOT PROJECT_IS_TOP_LEVEL OR TROUPE_SANITIZE)
    return()
endif()

find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
add_test(NAME install
    COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/install_test.py $<TARGET_FILE:troupe>)
set_tests_properties(install PROPERTIES COST 100
    TIMEOUT ${patience} RESOURCE_LOCK installing ENVIRONMENT PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/cli)
