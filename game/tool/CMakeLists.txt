find_package(CLI11 CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED GLOBAL)

tumblewick_library(tool
    bot_command.cpp checking_commands.cpp commands.cpp critique_command.cpp json.cpp level_files.cpp
    serve_command.cpp sharing_commands.cpp solve_command.cpp)
target_link_libraries(tumblewick_tool PUBLIC tumblewick_import tumblewick_critic tumblewick_net PRIVATE nlohmann_json::nlohmann_json)

add_executable(tumblewick-tool main.cpp)
target_link_libraries(tumblewick-tool PRIVATE tumblewick_tool CLI11::CLI11)
