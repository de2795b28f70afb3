add_executable(qd_search main.cpp)
target_link_libraries(qd_search PRIVATE troupe::qd)

add_executable(own_emitter own_emitter.cpp)
target_link_libraries(own_emitter PRIVATE troupe::qd)
