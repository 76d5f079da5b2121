tumblewick_library(critic critique.cpp human_pace.cpp key_piece.cpp naive_players.cpp setbacks.cpp)
target_link_libraries(tumblewick_critic PUBLIC tumblewick_solver)
