tumblewick_library(play
    board_controls.cpp board_pointer.cpp captions.cpp card_controls.cpp cues.cpp hint_steps.cpp hints.cpp
    hud.cpp journey.cpp level_set.cpp loss.cpp map_walk.cpp pacer.cpp piece_help.cpp pilot.cpp playback.cpp
    saved_play.cpp session.cpp sound_captions.cpp soundtrack.cpp walk.cpp)
target_link_libraries(tumblewick_play PUBLIC tumblewick_audio tumblewick_import tumblewick_solver)
