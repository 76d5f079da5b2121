pkg_check_modules(ZIP REQUIRED IMPORTED_TARGET GLOBAL libzip)

tumblewick_library(level
    archive.cpp binder.cpp blueprint.cpp board_checks.cpp board_settings.cpp canonical.cpp card_checks.cpp
    card_columns.cpp card_elements.cpp card_files.cpp card_scripts.cpp card_table.cpp catalog.cpp checks.cpp
    colors.cpp common_properties.cpp deck_sheet.cpp definition_input.cpp element_checks.cpp felt.cpp
    heights.cpp homes.cpp interfaces.cpp inventory.cpp level.cpp look_checks.cpp look_reader.cpp looks.cpp
    lua_scripts.cpp machine_checks.cpp mod_catalog.cpp mod_rules.cpp moves.cpp pack.cpp pack_writer.cpp
    piece.cpp piece_type_reader.cpp place.cpp place_checks.cpp property.cpp sounds.cpp theme.cpp
    user_levels.cpp win_checks.cpp wiring.cpp world_map.cpp)
target_link_libraries(tumblewick_level PUBLIC tumblewick_boards tumblewick_logic tumblewick_models PRIVATE PkgConfig::ZIP)
# Whatever reads levels starts this program for their models.
add_dependencies(tumblewick_level tumblewick-converter)
