find_package(Threads REQUIRED)

tumblewick_library(model
    clip.cpp contents.cpp contents_writer.cpp document.cpp fields.cpp findings.cpp item.cpp layers.cpp level_edits.cpp
    level_file.cpp links.cpp listing.cpp opening.cpp paint_gestures.cpp painting.cpp palette.cpp placement.cpp
    pointer_gestures.cpp proof.cpp recovery.cpp selection.cpp set_file.cpp shapes.cpp stamps.cpp test_play.cpp
    tile_keys.cpp workbench.cpp
    area_gestures.cpp board_gesture.cpp completion.cpp mentions.cpp plain_map.cpp play_log.cpp solving.cpp uses.cpp wire_choices.cpp
    card_list.cpp model_piece.cpp own_files.cpp table_edits.cpp)
target_link_libraries(tumblewick_model PUBLIC tumblewick_play Threads::Threads)
