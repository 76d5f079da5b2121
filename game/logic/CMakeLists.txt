# The C++ build of Lua, since only that runs destructors when a script has an error.
pkg_check_modules(LUA REQUIRED IMPORTED_TARGET GLOBAL lua5.4-c++)

tumblewick_library(logic
    action.cpp action_parser.cpp condition_parser.cpp printer.cpp scanner.cpp
    lua/constants.cpp lua/globals.cpp lua/handles.cpp lua/library.cpp lua/machine.cpp
    lua/ordering.cpp lua/pattern_cost.cpp lua/program.cpp lua/saved_state.cpp)
target_link_libraries(tumblewick_logic PUBLIC tumblewick_base PRIVATE PkgConfig::LUA)
