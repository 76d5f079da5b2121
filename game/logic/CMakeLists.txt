tumblewick_library(logic action.cpp action_parser.cpp condition_parser.cpp printer.cpp scanner.cpp)
target_link_libraries(tumblewick_logic PUBLIC tumblewick_base)
