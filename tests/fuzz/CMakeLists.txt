tumblewick_library(fuzz
    exercise.cpp import_targets.cpp mutation.cpp own_format_targets.cpp play_state_targets.cpp targets.cpp)
target_link_libraries(tumblewick_fuzz PUBLIC tumblewick_support tumblewick_model tumblewick_net)

if(TUMBLEWICK_FUZZ)
    # Only these of the game's own files are needed, which saves building the rest and the renderer.
    set(kept_files input/bindings.cpp player/kept_file.cpp player/profile.cpp player/record.cpp player/settings.cpp)
    list(TRANSFORM kept_files PREPEND ${PROJECT_SOURCE_DIR}/game/app/)
    target_sources(tumblewick_fuzz PRIVATE ${kept_files})
    target_include_directories(tumblewick_fuzz PRIVATE ${PROJECT_SOURCE_DIR}/game)
    target_link_libraries(tumblewick_fuzz PRIVATE PkgConfig::SDL2)

    add_executable(tumblewick-fuzz fuzzer.cpp)
    target_link_libraries(tumblewick-fuzz PRIVATE tumblewick_fuzz)
    target_link_options(tumblewick-fuzz PRIVATE -fsanitize=fuzzer)
else()
    target_link_libraries(tumblewick_fuzz PRIVATE tumblewick_app)
    target_compile_options(tumblewick_fuzz PRIVATE -O0)

    # Only Clang can link this, but the usual build and lint should still read it.
    add_library(fuzzer-entry OBJECT fuzzer.cpp)
    target_link_libraries(fuzzer-entry PRIVATE tumblewick_fuzz)
endif()
