if(NOT TROUPE_PYTHON_PACKAGE)
    return()
endif()

find_package(Python REQUIRED COMPONENTS Interpreter)
set(environment PYTHONPATH=${PROJECT_BINARY_DIR}/python:${PROJECT_SOURCE_DIR}/tests/cli MPLBACKEND=Agg ${private_cache})
set(names commands policies qd checkpoints gym examples)
if(TROUPE_SANITIZE)
    # The interpreter was built without the sanitizer, which must come first. It frees little when it exits.
    string(REGEX REPLACE "^([at]).*" "lib\\1san.so" runtime ${TROUPE_SANITIZE})
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${runtime}
        OUTPUT_VARIABLE runtime OUTPUT_STRIP_TRAILING_WHITESPACE)
    list(APPEND environment LD_PRELOAD=${runtime}:libstdc++.so.6 ASAN_OPTIONS=detect_leaks=0)
else()
    list(APPEND names wheel)
endif()

foreach(name IN LISTS names)
    add_test(NAME python_${name}
        COMMAND Python::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/${name}_test.py $<TARGET_FILE:troupe>)
    set_tests_properties(python_${name} PROPERTIES TIMEOUT ${patience} ENVIRONMENT "${environment}" SKIP_RETURN_CODE 77)
endforeach()
if(NOT TROUPE_SANITIZE)
    set_tests_properties(python_wheel PROPERTIES COST 1000 TIMEOUT 1800) # it builds everything again
endif()
