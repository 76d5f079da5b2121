tumblewick_library(rules
    arrivals.cpp elements.cpp gates.cpp goals.cpp history.cpp movement.cpp recording.cpp replay.cpp
    snapshot.cpp stage.cpp tick.cpp view.cpp world.cpp)
target_link_libraries(tumblewick_rules PUBLIC tumblewick_level)
