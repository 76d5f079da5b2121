tumblewick_library(play cues.cpp hud.cpp level_set.cpp pacer.cpp playback.cpp session.cpp soundtrack.cpp)
target_link_libraries(tumblewick_play PUBLIC tumblewick_audio tumblewick_import)
