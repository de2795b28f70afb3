find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)

foreach(name
        usage run resume play team verify authors authors_samples replay check study bench engine_choice engines_agree
        teams_study teams_paper
        corpus_agrees report watch playtest explore broken_levels explorers_run
        external
        generate starhunt levels levels_parameters gallery)
    add_test(NAME cli_${name}
        COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/${name}_test.py $<TARGET_FILE:troupe>)
    set_tests_properties(cli_${name} PROPERTIES TIMEOUT 900)
endforeach()
set_tests_properties(cli_authors_samples cli_corpus_agrees cli_broken_levels cli_teams_paper
    PROPERTIES SKIP_RETURN_CODE 77 LABELS conformance)
