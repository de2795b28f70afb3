troupe_test(report
    SOURCES gallery_page_test.cpp html_test.cpp survey_page_test.cpp team_map_test.cpp team_page_test.cpp
        team_text_test.cpp
    LIBRARIES troupe::report)

# Debian's Selenium is for Debian's own Python, which need not be the first on the PATH.
find_program(TROUPE_BROWSER_PYTHON python3 HINTS /usr/bin REQUIRED)
add_test(NAME report_browser
    COMMAND ${TROUPE_BROWSER_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/browser_test.py $<TARGET_FILE:troupe>)
add_test(NAME report_survey_browser
    COMMAND ${TROUPE_BROWSER_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/survey_browser_test.py $<TARGET_FILE:troupe>)
add_test(NAME report_search_browser
    COMMAND ${TROUPE_BROWSER_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/search_browser_test.py $<TARGET_FILE:troupe>)
set_tests_properties(report_browser report_survey_browser report_search_browser PROPERTIES COST 50 SKIP_RETURN_CODE 77
    TIMEOUT ${patience} ENVIRONMENT PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/cli)
