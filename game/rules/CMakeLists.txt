tumblewick_library(rules
    arrivals.cpp carrying.cpp collisions.cpp elements.cpp fire.cpp gates.cpp goals.cpp hazards.cpp history.cpp
    makers.cpp minds.cpp monsters.cpp movement.cpp passage.cpp recording.cpp replay.cpp
    snapshot.cpp stage.cpp tick.cpp view.cpp world.cpp)
target_link_libraries(tumblewick_rules PUBLIC tumblewick_level)
