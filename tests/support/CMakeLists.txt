tumblewick_library(support classic_files.cpp process.cpp random_levels.cpp random_wiring.cpp scratch_folder.cpp sketch.cpp)
target_link_libraries(tumblewick_support PUBLIC tumblewick_rules)
