tumblewick_library(play cues.cpp hud.cpp level_set.cpp pacer.cpp playback.cpp session.cpp)
target_link_libraries(tumblewick_play PUBLIC tumblewick_import)
