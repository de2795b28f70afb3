add_executable(generators_benchmark EXCLUDE_FROM_ALL generators.cpp)
target_link_libraries(generators_benchmark PRIVATE troupe::generators fmt::fmt)
