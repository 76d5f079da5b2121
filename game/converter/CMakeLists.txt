find_package(nlohmann_json CONFIG REQUIRED GLOBAL)
pkg_check_modules(ASSIMP REQUIRED IMPORTED_TARGET assimp)

tumblewick_library(converter
    clips.cpp flatten.cpp model_files.cpp ogre_mesh.cpp posing.cpp reading.cpp rewriting.cpp textures.cpp)
target_link_libraries(tumblewick_converter PUBLIC tumblewick_models PRIVATE OgreMain PkgConfig::ASSIMP stb nlohmann_json::nlohmann_json)

add_executable(tumblewick-converter main.cpp)
target_link_libraries(tumblewick-converter PRIVATE tumblewick_converter)
