find_package(Threads REQUIRED)

tumblewick_library(model
    area_gestures.cpp board_gesture.cpp card_list.cpp clip.cpp completion.cpp contents.cpp contents_writer.cpp
    document.cpp fields.cpp file_names.cpp findings.cpp item.cpp layers.cpp level_edits.cpp level_file.cpp
    links.cpp listing.cpp mentions.cpp model_piece.cpp opening.cpp own_files.cpp paint_gestures.cpp
    painting.cpp palette.cpp placement.cpp plain_map.cpp play_log.cpp pointer_gestures.cpp proof.cpp
    recovery.cpp selection.cpp set_file.cpp shapes.cpp slots.cpp solving.cpp stamps.cpp table_edits.cpp
    test_play.cpp tile_keys.cpp uses.cpp wire_choices.cpp workbench.cpp written_values.cpp)
target_link_libraries(tumblewick_model PUBLIC tumblewick_play Threads::Threads)
