find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)

foreach(name
        usage run resume play team verify authors authors_samples replay check study bench engine_choice engines_agree
        teams_study teams_paper
        corpus_agrees report watch playtest solve known_truth explore broken_levels explorers_run
        external remote godot editors algorithms
        manual stored
        generate starhunt levels levels_parameters gallery)
    add_test(NAME cli_${name}
        COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/${name}_test.py $<TARGET_FILE:troupe>)
    set_tests_properties(cli_${name} PROPERTIES TIMEOUT ${patience})
endforeach()

add_test(NAME cli_completion
    COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/completion_test.py $<TARGET_FILE:troupe>)
# Debian's jsonschema is for Debian's own Python, which need not be the first on the PATH.
find_program(TROUPE_SCHEMA_PYTHON python3 HINTS /usr/bin REQUIRED)
add_test(NAME cli_schema
    COMMAND ${TROUPE_SCHEMA_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/schema_test.py $<TARGET_FILE:troupe>)
if(TROUPE_INSTALL AND PROJECT_IS_TOP_LEVEL)
    add_test(NAME cli_readme
        COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/readme_test.py $<TARGET_FILE:troupe>)
    set_tests_properties(cli_readme PROPERTIES TIMEOUT ${patience} RESOURCE_LOCK installing COST 50)
endif()

set_tests_properties(cli_authors_samples cli_corpus_agrees cli_broken_levels cli_teams_paper cli_known_truth
    PROPERTIES SKIP_RETURN_CODE 77 LABELS conformance)
set_tests_properties(cli_godot PROPERTIES SKIP_RETURN_CODE 77)
# Long tests start early, so that none is left to run alone at the end.
set_tests_properties(cli_broken_levels cli_corpus_agrees cli_engine_choice cli_engines_agree cli_external cli_playtest
    cli_remote cli_resume cli_run PROPERTIES COST 50)

# The program as a plain build makes it: the linker takes this connect(), and so leaves the library's alone.
add_executable(troupe_without_mpi ${PROJECT_SOURCE_DIR}/cli/main.cpp ${PROJECT_SOURCE_DIR}/core/cluster/no_mpi.cpp)
target_link_libraries(troupe_without_mpi PRIVATE troupe::troupe)
set(cluster_test Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/cluster_test.py)
add_test(NAME cli_without_mpi COMMAND ${cluster_test} $<TARGET_FILE:troupe_without_mpi> WithoutMpi)
if(TROUPE_MPI)
    add_test(NAME cli_cluster COMMAND ${cluster_test} $<TARGET_FILE:troupe> Together Broken)
    add_test(NAME cli_cluster_own_game COMMAND ${cluster_test} $<TARGET_FILE:own_game> OwnProgram)
    set_tests_properties(cli_cluster cli_cluster_own_game PROPERTIES TIMEOUT ${patience} COST 50)
endif()
