add_executable(own_game main.cpp)
target_link_libraries(own_game PRIVATE troupe::troupe)

add_executable(own_game_check check.cpp)
target_link_libraries(own_game_check PRIVATE troupe::troupe)
add_test(NAME own_game_check COMMAND own_game_check)
