tumblewick_library(rules
    arrivals.cpp card_soundness.cpp card_tables.cpp
    carrying.cpp collisions.cpp elements.cpp fire.cpp gates.cpp goals.cpp hazards.cpp history.cpp
    makers.cpp minds.cpp monsters.cpp movement.cpp passage.cpp recording.cpp replay.cpp
    snapshot.cpp solutions.cpp soundness.cpp stage.cpp tick.cpp view.cpp world.cpp
    wired/board_readings.cpp wired/boards.cpp wired/cards.cpp
    wired/counting.cpp wired/decks.cpp wired/doors.cpp wired/evaluation.cpp wired/layout.cpp wired/phase.cpp
    wired/presence.cpp wired/rooms.cpp wired/scripts.cpp wired/sensors.cpp wired/showing.cpp wired/travel.cpp
    wired/triggers.cpp wired/use.cpp wired/verbs.cpp
    wired/lua_calls.cpp wired/lua_cards.cpp wired/lua_level.cpp wired/lua_objects.cpp wired/lua_values.cpp
    move_names.cpp pace.cpp)
target_link_libraries(tumblewick_rules PUBLIC tumblewick_level)
# The tick is many small functions in many files, which are only inlined if they are in one batch. The first
# ends with world.cpp, so a file that the tick does not need goes last.
set_target_properties(tumblewick_rules PROPERTIES UNITY_BUILD_BATCH_SIZE 25)
target_compile_options(tumblewick_rules PRIVATE -O3)
