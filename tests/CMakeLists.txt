find_package(GTest CONFIG REQUIRED)
find_package(rapidcheck CONFIG REQUIRED)
find_package(benchmark CONFIG REQUIRED)
include(GoogleTest)

add_subdirectory(support)
add_subdirectory(fuzz)

# So that no test meets the mods of whoever runs it, or fills their cache.
set(away_from_home
    ENVIRONMENT XDG_DATA_HOME=${CMAKE_CURRENT_BINARY_DIR}/home/data
    ENVIRONMENT_MODIFICATION XDG_CACHE_HOME=set:${CMAKE_CURRENT_BINARY_DIR}/home/cache)

# One program for each folder, so that each links only what it tests.
function(tumblewick_tests name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LINKS;NEEDS")
    file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
    add_executable(test-${name} ${sources})
    target_link_libraries(test-${name} PRIVATE tumblewick_support GTest::gmock_main ${arg_LINKS})
    target_compile_options(test-${name} PRIVATE -O0) # Tests are long to optimise and quick to run.
    if(arg_NEEDS)
        add_dependencies(test-${name} ${arg_NEEDS})
    endif()
    # The time-out only ends a test that hangs; nothing asserts on speed.
    gtest_discover_tests(test-${name} TEST_PREFIX ${name}/ NO_PRETTY_VALUES DISCOVERY_MODE PRE_TEST
        DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 600 ${away_from_home})
endfunction()

tumblewick_tests(base)
tumblewick_tests(logic LINKS rapidcheck)
tumblewick_tests(boards LINKS rapidcheck)
tumblewick_tests(level)
tumblewick_tests(rules)
tumblewick_tests(import LINKS tumblewick_import)
tumblewick_tests(lua)
tumblewick_tests(mods LINKS tumblewick_play OgreMain PkgConfig::ZIP nlohmann_json::nlohmann_json NEEDS tumblewick-tool)
target_compile_definitions(test-mods PRIVATE CHECKOUT="${PROJECT_SOURCE_DIR}")
tumblewick_tests(solver LINKS tumblewick_solver tumblewick_import rapidcheck)
target_compile_options(test-solver PRIVATE -O1) # Its plain search copies millions of worlds.
tumblewick_tests(critic LINKS tumblewick_critic tumblewick_play)
pkg_check_modules(EBUR128 REQUIRED IMPORTED_TARGET libebur128)
tumblewick_tests(play LINKS tumblewick_play rapidcheck PkgConfig::EBUR128)
add_library(net-rig STATIC support/net_relay.cpp support/net_rig.cpp)
target_link_libraries(net-rig PUBLIC tumblewick_support tumblewick_net PkgConfig::ENET)
tumblewick_tests(net LINKS net-rig NEEDS tumblewick-tool)
add_library(fake-speechd MODULE support/fake_speechd.cpp)
tumblewick_tests(audio LINKS tumblewick_audio NEEDS fake-speechd)
target_compile_definitions(test-audio PRIVATE FAKE_SPEECHD="$<TARGET_FILE:fake-speechd>")
tumblewick_tests(render LINKS tumblewick_render OgreMain)
tumblewick_tests(app LINKS tumblewick_app)
tumblewick_tests(reference LINKS tumblewick_reference)
tumblewick_tests(tool LINKS nlohmann_json::nlohmann_json NEEDS tumblewick-tool)
tumblewick_tests(model LINKS tumblewick_model rapidcheck)
add_library(desktop STATIC support/desktop.cpp)
target_link_libraries(desktop PUBLIC tumblewick_support)
tumblewick_tests(ui LINKS desktop tumblewick_app nlohmann_json::nlohmann_json NEEDS tumblewick tumblewick-editor tumblewick-tool)
tumblewick_tests(installer LINKS desktop NEEDS tumblewick tumblewick-editor tumblewick-tool)
target_compile_definitions(test-installer PRIVATE BUILD_FOLDER="${PROJECT_BINARY_DIR}")
add_library(excesses STATIC support/excesses.cpp)
target_link_libraries(excesses PUBLIC tumblewick_support PRIVATE PkgConfig::ZIP)
add_library(fatal-save MODULE support/fatal_save.cpp)
tumblewick_tests(knocks LINKS desktop excesses tumblewick_fuzz tumblewick_app
    NEEDS fatal-save tumblewick tumblewick-editor tumblewick-tool)
target_compile_definitions(test-knocks PRIVATE FATAL_SAVE="$<TARGET_FILE:fatal-save>")
tumblewick_tests(compatibility LINKS tumblewick_app)
target_compile_definitions(test-compatibility PRIVATE FROZEN="${CMAKE_CURRENT_SOURCE_DIR}/compatibility")

# The properties of the rules run under the address and undefined-behaviour sanitizers, which takes a second
# build of all that they use.
add_executable(test-sanitized sanitized/properties_test.cpp)
foreach(library base models logic boards level rules support)
    get_target_property(folder tumblewick_${library} SOURCE_DIR)
    get_target_property(sources tumblewick_${library} SOURCES)
    list(TRANSFORM sources PREPEND ${folder}/)
    list(APPEND sanitized_sources ${sources})
endforeach()
add_library(sanitized OBJECT ${sanitized_sources})
set_target_properties(sanitized PROPERTIES EXPORT_COMPILE_COMMANDS OFF) # Lint reads each file once.
target_include_directories(sanitized PUBLIC ${PROJECT_SOURCE_DIR}/game ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(sanitized PRIVATE TUMBLEWICK_VERSION="${PROJECT_VERSION}")
get_target_property(libraries tumblewick_base LINK_LIBRARIES)
target_link_libraries(sanitized PUBLIC ${libraries} PkgConfig::LUA PkgConfig::ZIP)
set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
target_compile_options(sanitized PUBLIC -Og ${sanitizers} -D_GLIBCXX_ASSERTIONS)
target_link_options(sanitized PUBLIC ${sanitizers})
target_link_libraries(test-sanitized PRIVATE sanitized rapidcheck GTest::gmock_main)
gtest_discover_tests(test-sanitized TEST_PREFIX sanitized/ DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
    PROPERTIES TIMEOUT 600 ${away_from_home})

file(GLOB benchmarks CONFIGURE_DEPENDS bench/*.cpp)
add_executable(tumblewick-bench ${benchmarks})
target_link_libraries(tumblewick-bench
    PRIVATE desktop excesses net-rig tumblewick_app tumblewick_model benchmark::benchmark_main)
add_dependencies(tumblewick-bench tumblewick tumblewick-editor tumblewick-tool)
