pkg_check_modules(OPENAL REQUIRED IMPORTED_TARGET openal)
pkg_check_modules(VORBISFILE REQUIRED IMPORTED_TARGET vorbisfile)

tumblewick_library(audio loops.cpp mixer.cpp ogg_file.cpp output.cpp speech.cpp stream.cpp)
target_link_libraries(tumblewick_audio PUBLIC tumblewick_base PRIVATE PkgConfig::OPENAL PkgConfig::VORBISFILE)
find_package(Threads REQUIRED)
target_link_libraries(tumblewick_audio PRIVATE Threads::Threads ${CMAKE_DL_LIBS})
target_compile_definitions(tumblewick_audio PRIVATE AL_ALEXT_PROTOTYPES OV_EXCLUDE_STATIC_CALLBACKS)
