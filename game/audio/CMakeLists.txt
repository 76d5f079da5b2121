pkg_check_modules(OPENAL REQUIRED IMPORTED_TARGET openal)
pkg_check_modules(VORBISFILE REQUIRED IMPORTED_TARGET vorbisfile)

tumblewick_library(audio loops.cpp mixer.cpp music.cpp ogg_file.cpp output.cpp)
target_link_libraries(tumblewick_audio PUBLIC tumblewick_base PRIVATE PkgConfig::OPENAL PkgConfig::VORBISFILE)
