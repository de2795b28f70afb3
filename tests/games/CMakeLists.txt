troupe_test(vgdl_text
    SOURCES
        text/action_log_test.cpp
        text/corpus_test.cpp
        text/level_test.cpp
        text/lint_test.cpp
        text/manual_test.cpp
        text/rules_test.cpp
        text/source_test.cpp
        text/sprites_test.cpp
        text/syntax_test.cpp
    LIBRARIES troupe::games fmt::fmt)
target_compile_definitions(vgdl_text_tests PRIVATE TROUPE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

include(engine/tests.cmake OPTIONAL)
