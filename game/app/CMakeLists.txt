find_package(CLI11 CONFIG REQUIRED)
pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET GLOBAL sdl2)
pkg_check_modules(FONTCONFIG REQUIRED IMPORTED_TARGET fontconfig)

tumblewick_library(app
    canvas.cpp fonts.cpp game.cpp hint_drawing.cpp hud_drawing.cpp input.cpp kept_bests.cpp keys.cpp level_cards.cpp
    level_list_screen.cpp loops.cpp menu.cpp opening.cpp panels.cpp play_menus.cpp play_screen.cpp profile.cpp
    progress.cpp showcase.cpp title_screen.cpp widgets.cpp window.cpp)
target_link_libraries(tumblewick_app
    PUBLIC tumblewick_play tumblewick_audio tumblewick_render PkgConfig::SDL2
    PRIVATE OgreOverlay PkgConfig::FONTCONFIG)
# X11's headers define words such as None as macros, which must not reach other files.
set_source_files_properties(window.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(tumblewick main.cpp)
target_link_libraries(tumblewick PRIVATE tumblewick_app CLI11::CLI11)
