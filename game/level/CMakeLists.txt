tumblewick_library(level
    blueprint.cpp canonical.cpp catalog.cpp checks.cpp colors.cpp level.cpp moves.cpp pack.cpp piece.cpp
    heights.cpp machine_checks.cpp place_checks.cpp win_checks.cpp piece_type_reader.cpp property.cpp sounds.cpp)
target_link_libraries(tumblewick_level PUBLIC tumblewick_base)
