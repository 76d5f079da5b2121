find_path(IMGUI_INCLUDE_DIR imgui.h PATH_SUFFIXES imgui REQUIRED)
find_package(OpenGL REQUIRED COMPONENTS OpenGL)
pkg_check_modules(BULLET REQUIRED IMPORTED_TARGET bullet)
pkg_check_modules(PANGO REQUIRED IMPORTED_TARGET pangocairo)

tumblewick_library(render
    assets.cpp baked_light.cpp baseline.cpp board_painter.cpp boards.cpp camera_rig.cpp card_actors.cpp
    card_art.cpp coat.cpp debris.cpp decals.cpp diorama.cpp easel.cpp effects.cpp figure.cpp fitting.cpp
    flourishes.cpp graphics.cpp high_quality.cpp island.cpp island_blocks.cpp island_mesh.cpp landscape.cpp
    low_quality.cpp mark_painter.cpp materials.cpp meshes.cpp model.cpp overlay.cpp painter.cpp particles.cpp
    parting.cpp passes.cpp picker.cpp picture.cpp pieces.cpp pixels.cpp plan_scene.cpp portraits.cpp pose.cpp
    scene.cpp schemes.cpp sightlines.cpp still_layers.cpp table_decals.cpp table_drawing.cpp table_painter.cpp
    table_show.cpp tile_pieces.cpp viewpoint.cpp weather.cpp wired_pieces.cpp software/frame_copy.cpp
    software/pixel_stretcher.cpp)
target_link_libraries(tumblewick_render
    PUBLIC tumblewick_rules
    PRIVATE OgreMain OgreOverlay tumblewick_converter PkgConfig::BULLET PkgConfig::PANGO OpenGL::OpenGL)
# Only ImGui's headers: its code is compiled into OgreOverlay.
target_include_directories(tumblewick_render SYSTEM PUBLIC ${IMGUI_INCLUDE_DIR})
target_compile_definitions(tumblewick_render PRIVATE OGRE_PLUGIN_DIR="${OGRE_PLUGIN_DIR}")
