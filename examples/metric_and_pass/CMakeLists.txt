add_executable(metric_and_pass main.cpp)
target_link_libraries(metric_and_pass PRIVATE troupe::troupe)
