find_package(CLI11 CONFIG REQUIRED)
find_package(Qt6 CONFIG REQUIRED COMPONENTS Widgets)
pkg_check_modules(X11 REQUIRED IMPORTED_TARGET x11)

# No class declares signals of its own, so none needs Qt's code generator.
tumblewick_library(ui
    action_edit.cpp board_paints.cpp brush_grid.cpp card_grid.cpp code_edit.cpp commands.cpp display.cpp
    dock_title.cpp docks.cpp editor_window.cpp felt_view.cpp file_chooser.cpp file_commands.cpp file_dialog_look.cpp
    form.cpp help_dialogs.cpp inspector_panel.cpp layers_panel.cpp long_text.cpp map_view.cpp model_dialog.cpp
    object_form.cpp objects_panel.cpp pack_export.cpp palette_panel.cpp plans.cpp play_bar.cpp problems_panel.cpp
    qt_text.cpp resize_dialog.cpp runs.cpp script_dialog.cpp scripting_panels.cpp set_panel.cpp settings_panel.cpp
    sheet_renaming.cpp solution_bar.cpp solution_run.cpp solver_panel.cpp stamps_panel.cpp status_line.cpp
    studio.cpp style.cpp table_dialog.cpp test_run.cpp thumbnails.cpp view_camera.cpp watch_panel.cpp widgets.cpp
    wire_menu.cpp)
target_link_libraries(tumblewick_ui PUBLIC tumblewick_model tumblewick_render Qt6::Widgets PRIVATE PkgConfig::X11)
target_compile_definitions(tumblewick_ui PUBLIC QT_NO_KEYWORDS)
# X11's headers define words such as None as macros, which must not reach other files.
set_source_files_properties(display.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(tumblewick-editor main.cpp)
target_link_libraries(tumblewick-editor PRIVATE tumblewick_ui CLI11::CLI11)
