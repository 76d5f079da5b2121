tumblewick_library(import
    element_lines.cpp import.cpp sokoban_board.cpp sokoban_export.cpp sokoban_level.cpp sokoban_notes.cpp sokoban_slc.cpp
    sokoban_text.cpp sokoban_titles.cpp)
target_link_libraries(tumblewick_import PUBLIC tumblewick_rules)
