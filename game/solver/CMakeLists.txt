find_package(Threads REQUIRED GLOBAL)

tumblewick_library(solver
    board_bot.cpp box_reach.cpp counsel.cpp crew.cpp effort.cpp route.cpp solver.cpp spare_pieces.cpp
    general/bound.cpp general/choices.cpp general/compass.cpp general/difference.cpp general/general.cpp
    general/guide.cpp general/keys.cpp general/nature.cpp general/novelty.cpp general/shorten.cpp general/world_search.cpp
    sokoban/advisor.cpp sokoban/board.cpp sokoban/clutter.cpp sokoban/corrals.cpp sokoban/distances.cpp sokoban/feature_search.cpp
    sokoban/hauls.cpp sokoban/judge.cpp sokoban/matching.cpp sokoban/packing.cpp sokoban/regions.cpp
    sokoban/shortest.cpp sokoban/sokoban.cpp sokoban/strategy.cpp sokoban/walker.cpp)
target_link_libraries(tumblewick_solver PUBLIC tumblewick_rules Threads::Threads)
