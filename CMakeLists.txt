cmake_minimum_required(VERSION 3.25)
project(Tumblewick VERSION 0.1.0 LANGUAGES C CXX)

option(TUMBLEWICK_EDITOR "Build the level editor, which needs Qt" OFF)
option(TUMBLEWICK_TESTS "Build the tests and benchmarks, and so the editor too" OFF)
option(TUMBLEWICK_FUZZ "Build with libFuzzer and the sanitizers, which needs Clang" OFF)
# Most of a file's compile time goes on headers and templates that its neighbours use too.
option(CMAKE_UNITY_BUILD "Compile each library's files ten at a time" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 10)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# With no build type: optimised, but with asserts on and without the debug information that slows a build.
if(NOT CMAKE_BUILD_TYPE)
    add_compile_options(-O2)
endif()
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Werror)
if(TUMBLEWICK_FUZZ)
    # -w: warnings are GCC's job.
    add_compile_options(-w -O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS
        -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all)
    add_link_options(-fsanitize=address,undefined)
endif()
# Designated initialisers leave fields at their defaults on purpose, and GCC 12 reports impossible overlaps
# inside std::string (GCC bug 105329).
add_compile_options(-Wno-missing-field-initializers $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
# GCC takes a file that is compiled in a batch for a header, and would object to its private types.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)

find_program(CCACHE ccache)
if(CCACHE)
    # Paths relative to the checkout let one clone reuse another's results.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} ${CCACHE})
    add_compile_options(-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=)
endif()
find_program(MOLD mold)
if(MOLD)
    add_link_options(-fuse-ld=mold)
endif()

find_package(PkgConfig REQUIRED)

# Makes the current folder the library tumblewick_NAME, whose headers are included as "NAME/file.hpp".
# Each library is reached through an include folder of its own, so that a header of a library that is not
# linked cannot be found.
function(tumblewick_library name)
    set(include_dir ${PROJECT_BINARY_DIR}/include/${name})
    file(MAKE_DIRECTORY ${include_dir})
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${include_dir}/${name} SYMBOLIC)
    add_library(tumblewick_${name} STATIC ${ARGN})
    target_include_directories(tumblewick_${name} PUBLIC ${include_dir})
endfunction()

# Programs find their data in ../share/tumblewick, in the build folder as in an installation.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/tumblewick)
foreach(folder tiles objects levels media)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/share/tumblewick/${folder} SYMBOLIC)
endforeach()

add_subdirectory(game)
if(TUMBLEWICK_EDITOR OR TUMBLEWICK_TESTS OR TUMBLEWICK_FUZZ)
    add_subdirectory(leveleditor)
endif()
if(TUMBLEWICK_TESTS)
    enable_testing()
    add_subdirectory(tests)
elseif(TUMBLEWICK_FUZZ)
    add_subdirectory(tests/support)
    add_subdirectory(tests/fuzz)
endif()
add_subdirectory(installer)
