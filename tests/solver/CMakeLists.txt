troupe_test(solver SOURCES brute_force_test.cpp model_test.cpp worked_test.cpp LIBRARIES troupe::arena fmt::fmt)
set_tests_properties(solver PROPERTIES COST 50)
