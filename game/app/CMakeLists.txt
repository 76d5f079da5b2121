find_package(CLI11 CONFIG REQUIRED)
pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET GLOBAL sdl2)
pkg_check_modules(FONTCONFIG REQUIRED IMPORTED_TARGET fontconfig)

tumblewick_library(app
    benchmark.cpp editing.cpp flow.cpp game.cpp loops.cpp opening.cpp window.cpp
    input/bindings.cpp input/input.cpp
    player/kept_bests.cpp player/kept_file.cpp player/library.cpp player/library_scan.cpp player/plays.cpp
    player/profile.cpp player/profiles.cpp player/progress.cpp player/record.cpp player/settings.cpp
    playing/board_hud.cpp playing/commentary.cpp
    playing/gaze_control.cpp playing/hint_drawing.cpp playing/hud_drawing.cpp playing/panels.cpp
    playing/play_keeper.cpp playing/play_menus.cpp playing/play_screen.cpp playing/pointing.cpp
    playing/replay_screen.cpp
    screens/level_cards.cpp screens/level_dialog.cpp screens/level_status.cpp screens/map_screen.cpp
    screens/profiles_dialog.cpp screens/settings_dialog.cpp screens/shelf.cpp screens/shelf_screen.cpp
    screens/showcase.cpp screens/story_screen.cpp screens/thumbnails.cpp screens/title_screen.cpp
    together/lobby_screen.cpp together/party.cpp together/shared_menus.cpp together/shared_screen.cpp
    together/sharing.cpp together/together_dialogs.cpp
    ui/canvas.cpp ui/dialog.cpp ui/fonts.cpp ui/menu.cpp ui/rounded_box.cpp ui/text_entry.cpp ui/widgets.cpp)
target_link_libraries(tumblewick_app
    PUBLIC tumblewick_net tumblewick_audio tumblewick_render PkgConfig::SDL2
    PRIVATE OgreOverlay PkgConfig::FONTCONFIG)
# X11's headers define words such as None as macros, which must not reach other files.
set_source_files_properties(window.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(tumblewick main.cpp)
target_link_libraries(tumblewick PRIVATE tumblewick_app CLI11::CLI11)
