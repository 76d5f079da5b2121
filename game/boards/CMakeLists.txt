tumblewick_library(boards
    board.cpp bots.cpp falling_game.cpp gem_dealing.cpp gem_patterns.cpp match_game.cpp shapes.cpp
    cards/computer.cpp cards/design.cpp cards/dice.cpp cards/game_effects.cpp cards/game_piles.cpp
    cards/game_turns.cpp cards/orders.cpp cards/table.cpp)
target_link_libraries(tumblewick_boards PUBLIC tumblewick_base)
