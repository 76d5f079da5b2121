tumblewick_library(play
    captions.cpp cues.cpp hint_steps.cpp hints.cpp hud.cpp journey.cpp level_set.cpp pacer.cpp playback.cpp session.cpp soundtrack.cpp)
target_link_libraries(tumblewick_play PUBLIC tumblewick_audio tumblewick_import tumblewick_solver)
