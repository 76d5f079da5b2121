tumblewick_library(models child.cpp conversion.cpp shape.cpp storage.cpp)
target_link_libraries(tumblewick_models PUBLIC tumblewick_base)
