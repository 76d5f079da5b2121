tumblewick_library(boards
    board.cpp bots.cpp falling_game.cpp gem_dealing.cpp gem_patterns.cpp match_game.cpp shapes.cpp)
target_link_libraries(tumblewick_boards PUBLIC tumblewick_base)
