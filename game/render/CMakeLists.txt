find_path(IMGUI_INCLUDE_DIR imgui.h PATH_SUFFIXES imgui REQUIRED)
find_package(OpenGL REQUIRED COMPONENTS OpenGL)
pkg_check_modules(BULLET REQUIRED IMPORTED_TARGET bullet)
pkg_check_modules(PANGO REQUIRED IMPORTED_TARGET pangocairo)

tumblewick_library(render
    assets.cpp board_painter.cpp boards.cpp camera_rig.cpp debris.cpp diorama.cpp effects.cpp graphics.cpp island.cpp island_mesh.cpp landscape.cpp
    mark_painter.cpp materials.cpp meshes.cpp model.cpp overlay.cpp painter.cpp particles.cpp parting.cpp picker.cpp
    picture.cpp pieces.cpp plan_scene.cpp portraits.cpp pose.cpp scene.cpp sightlines.cpp tile_pieces.cpp
    card_actors.cpp card_art.cpp decals.cpp easel.cpp flourishes.cpp table_decals.cpp table_drawing.cpp
    table_painter.cpp table_show.cpp
    baseline.cpp high_quality.cpp low_quality.cpp passes.cpp schemes.cpp still_layers.cpp
    software/frame_copy.cpp software/pixel_stretcher.cpp
    blocks.cpp coat.cpp fitting.cpp viewpoint.cpp weather.cpp wired_pieces.cpp)
target_link_libraries(tumblewick_render
    PUBLIC tumblewick_rules
    PRIVATE OgreMain OgreOverlay tumblewick_converter PkgConfig::BULLET PkgConfig::PANGO OpenGL::OpenGL)
# Only ImGui's headers: its code is compiled into OgreOverlay.
target_include_directories(tumblewick_render SYSTEM PUBLIC ${IMGUI_INCLUDE_DIR})
target_compile_definitions(tumblewick_render PRIVATE OGRE_PLUGIN_DIR="${OGRE_PLUGIN_DIR}")
