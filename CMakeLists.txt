cmake_minimum_required(VERSION 3.20)
project(warkeep VERSION 0.1.0 LANGUAGES C)

option(WARKEEP_CLIENT "Build the window, which needs SDL2 and OpenGL" ON)
option(WARKEEP_TESTS "Build the tests, which need Criterion" OFF)
option(WARKEEP_WERROR "Treat warnings as errors" OFF)
option(WARKEEP_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_FLAGS_RELEASE "-O2 -g1 -DNDEBUG")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Fused multiply-add would make results depend on the CPU and the compiler.
add_compile_options(-ffp-contract=off -fno-math-errno -Wall -Wextra -Wshadow -Wstrict-prototypes)
add_compile_definitions(_GNU_SOURCE)
if(WARKEEP_WERROR)
  add_compile_options(-Werror)
endif()
if(WARKEEP_SANITIZE)
  add_compile_options(-O1 -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all -UNDEBUG)
  add_link_options(-fsanitize=address,undefined)
endif()

find_package(PkgConfig REQUIRED)
pkg_check_modules(XXHASH REQUIRED IMPORTED_TARGET libxxhash)
pkg_check_modules(JPEG REQUIRED IMPORTED_TARGET libjpeg)
pkg_check_modules(ZLIB REQUIRED IMPORTED_TARGET zlib)
pkg_check_modules(ZSTD REQUIRED IMPORTED_TARGET libzstd)
find_library(STORM_LIBRARY storm REQUIRED)
find_library(BZIP2_LIBRARY bz2 REQUIRED)

# A library for each folder of src/, linked only to the layers that it may use.
function(add_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/${name}/*.c)
  if(sources)
    add_library(warkeep_${name} STATIC ${sources})
    target_include_directories(warkeep_${name} PUBLIC src)
    target_link_libraries(warkeep_${name} PUBLIC ${ARGN})
    # The program and the shared library are made of the same objects, and neither calls them through a table.
    set_target_properties(warkeep_${name} PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)
    target_compile_options(warkeep_${name} PRIVATE -fno-semantic-interposition)
  else()
    add_library(warkeep_${name} INTERFACE)
  endif()
endfunction()

include(cmake/link-as-one.cmake)

set_source_files_properties(src/base/chunks.c PROPERTIES COMPILE_DEFINITIONS WARKEEP_VERSION="${PROJECT_VERSION}")
add_layer(base PkgConfig::XXHASH PkgConfig::ZSTD m)
add_layer(formats warkeep_base ${STORM_LIBRARY} PkgConfig::JPEG PkgConfig::ZLIB ${BZIP2_LIBRARY})
add_layer(content warkeep_formats)
add_layer(jass warkeep_base)
add_layer(sim warkeep_content)
link_as_one(warkeep_sim)
add_layer(stage warkeep_sim)
add_layer(ai warkeep_sim)
add_layer(natives warkeep_stage warkeep_ai warkeep_jass)
add_layer(game warkeep_natives)

# A replay knows by this digest whether the rules are those that it was recorded under.
file(GLOB_RECURSE rule_sources CONFIGURE_DEPENDS src/*.c src/*.h src/*.txt)
list(FILTER rule_sources EXCLUDE REGEX "/src/(client|cli|api)/")
add_custom_command(
  OUTPUT rules_stamp.c
  COMMAND ${CMAKE_COMMAND} -DSOURCE_DIR=${PROJECT_SOURCE_DIR} -P ${PROJECT_SOURCE_DIR}/tools/stamp-rules.cmake
  DEPENDS tools/stamp-rules.cmake ${rule_sources}
  VERBATIM)
target_sources(warkeep_game PRIVATE rules_stamp.c)

find_program(AWK awk REQUIRED)
function(generate_source layer output program)
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${AWK} -f ${PROJECT_SOURCE_DIR}/tools/${program} ${ARGN} > ${output}.new
    COMMAND ${CMAKE_COMMAND} -E rename ${output}.new ${output}
    DEPENDS tools/${program} ${ARGN}
    COMMENT "Generating ${output}"
    VERBATIM)
  target_sources(warkeep_${layer} PRIVATE ${output})
endfunction()

generate_source(jass real_tables.c make-real-tables.awk)
file(GLOB_RECURSE native_sources CONFIGURE_DEPENDS src/natives/*.c)
generate_source(natives bindings.c bind-natives.awk ${PROJECT_SOURCE_DIR}/src/natives/costs.txt ${native_sources})
generate_source(natives declarations.c declare-constants.awk ${PROJECT_SOURCE_DIR}/src/natives/declarations.txt)

include(packaging/library.cmake)
# pip wants the library alone.
if(SKBUILD)
  return()
endif()

pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)
pkg_check_modules(ENET REQUIRED IMPORTED_TARGET libenet)
add_layer(net warkeep_game PkgConfig::ENET)

file(GLOB cli_sources CONFIGURE_DEPENDS src/cli/*.c)
add_executable(warkeep ${cli_sources})
target_link_libraries(warkeep PRIVATE warkeep_net PkgConfig::JANSSON)
target_compile_definitions(warkeep PRIVATE WARKEEP_VERSION="${PROJECT_VERSION}")

if(WARKEEP_CLIENT)
  pkg_check_modules(CLIENT REQUIRED IMPORTED_TARGET sdl2 SDL2_mixer epoxy cglm freetype2 libpng)
  add_layer(client warkeep_net PkgConfig::CLIENT)
  # SDL's headers would bring in every vector intrinsic, which doubles the time to compile.
  target_compile_definitions(warkeep_client PUBLIC SDL_DISABLE_IMMINTRIN_H SDL_DISABLE_MM3DNOW_H)
  target_link_libraries(warkeep PRIVATE warkeep_client)
  target_compile_definitions(warkeep PRIVATE WARKEEP_CLIENT)
endif()

include(packaging/install.cmake)

foreach(name parts saves soak steps)
  add_executable(bench_${name} bench/${name}.c)
  target_link_libraries(bench_${name} PRIVATE warkeep_game)
endforeach()

if(WARKEEP_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
