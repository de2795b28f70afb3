include(CheckCXXSourceRuns)

# The same tests at each width of vector that this processor has.
function(troupe_lanes_test name)
    troupe_test(lanes_${name} SOURCES lanes_test.cpp LIBRARIES troupe::games fmt::fmt)
    target_compile_definitions(lanes_${name}_tests PRIVATE TROUPE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    target_compile_options(lanes_${name}_tests PRIVATE ${ARGN})
endfunction()

# Optimised, the whole engine is inlined many times over, which takes minutes with a sanitizer.
set(optimisation -Og)
if(TROUPE_SANITIZE)
    set(optimisation -O0)
endif()
set_source_files_properties(lanes_test.cpp PROPERTIES COMPILE_OPTIONS ${optimisation})
troupe_lanes_test(common)
foreach(feature avx2 avx512bw)
    check_cxx_source_runs("int main() { return !__builtin_cpu_supports(\"${feature}\"); }" TROUPE_HAS_${feature})
    if(TROUPE_HAS_${feature})
        troupe_lanes_test(${feature} -m${feature})
    endif()
endforeach()
