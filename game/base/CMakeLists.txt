find_package(fmt CONFIG REQUIRED GLOBAL)
find_package(pugixml CONFIG REQUIRED GLOBAL)
find_package(utf8cpp CONFIG REQUIRED GLOBAL)
pkg_check_modules(XXHASH REQUIRED IMPORTED_TARGET GLOBAL libxxhash)

tumblewick_library(base
    area_map.cpp cache.cpp encoding.cpp files.cpp folders.cpp hash.cpp picture_file.cpp problems.cpp spreadsheet.cpp
    text.cpp xml.cpp xml_position.cpp xml_reader.cpp xml_writer.cpp)
target_link_libraries(tumblewick_base PUBLIC fmt::fmt PRIVATE csv stb pugixml::pugixml utf8cpp PkgConfig::XXHASH)
target_compile_definitions(tumblewick_base INTERFACE TUMBLEWICK_VERSION="${PROJECT_VERSION}")
