tumblewick_library(import
    classic_codes.cpp classic_content.cpp classic_file.cpp classic_level.cpp classic_set.cpp
    element_lines.cpp import.cpp packing.cpp
    sokoban_board.cpp sokoban_export.cpp sokoban_level.cpp sokoban_notes.cpp sokoban_set.cpp sokoban_slc.cpp
    sokoban_text.cpp sokoban_titles.cpp)
target_link_libraries(tumblewick_import PUBLIC tumblewick_rules)
