find_package(GTest CONFIG REQUIRED)
find_package(rapidcheck CONFIG REQUIRED)
find_package(benchmark CONFIG REQUIRED)
include(GoogleTest)

add_subdirectory(support)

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
        DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 600)
endfunction()

tumblewick_tests(base)
tumblewick_tests(level)
tumblewick_tests(rules LINKS rapidcheck)
tumblewick_tests(import LINKS tumblewick_import)
tumblewick_tests(play LINKS tumblewick_play rapidcheck)
tumblewick_tests(audio LINKS tumblewick_audio)
tumblewick_tests(render LINKS tumblewick_render OgreMain)
tumblewick_tests(app LINKS tumblewick_app)
tumblewick_tests(tool LINKS nlohmann_json::nlohmann_json NEEDS tumblewick-tool)
tumblewick_tests(ui LINKS nlohmann_json::nlohmann_json NEEDS tumblewick)

add_executable(tumblewick-bench bench/rules_bench.cpp)
target_link_libraries(tumblewick-bench PRIVATE tumblewick_support benchmark::benchmark_main)
