find_package(CLI11 CONFIG REQUIRED)
find_package(Qt6 CONFIG REQUIRED COMPONENTS Widgets)
pkg_check_modules(X11 REQUIRED IMPORTED_TARGET x11)

# No class declares signals of its own, so none needs Qt's code generator.
tumblewick_library(ui
    board_paints.cpp brush_grid.cpp commands.cpp display.cpp docks.cpp editor_window.cpp file_commands.cpp form.cpp
    inspector_panel.cpp layers_panel.cpp
    map_view.cpp objects_panel.cpp palette_panel.cpp plans.cpp play_bar.cpp problems_panel.cpp qt_text.cpp
    resize_dialog.cpp set_panel.cpp settings_panel.cpp stamps_panel.cpp status_line.cpp studio.cpp style.cpp
    test_run.cpp thumbnails.cpp view_camera.cpp widgets.cpp
    action_edit.cpp object_form.cpp runs.cpp scripting_panels.cpp solution_bar.cpp solution_run.cpp solver_panel.cpp watch_panel.cpp wire_menu.cpp
    card_grid.cpp felt_view.cpp table_dialog.cpp
    code_edit.cpp file_chooser.cpp model_dialog.cpp pack_export.cpp script_dialog.cpp)
target_link_libraries(tumblewick_ui PUBLIC tumblewick_model tumblewick_render Qt6::Widgets PRIVATE PkgConfig::X11)
target_compile_definitions(tumblewick_ui PUBLIC QT_NO_KEYWORDS)
# X11's headers define words such as None as macros, which must not reach other files.
set_source_files_properties(display.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(tumblewick-editor main.cpp)
target_link_libraries(tumblewick-editor PRIVATE tumblewick_ui CLI11::CLI11)
