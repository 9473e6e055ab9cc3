# Builds the example against an installed Warkeep.
cmake_minimum_required(VERSION 3.20)
project(focus_fire LANGUAGES C)

find_package(warkeep 0.1 REQUIRED)
add_executable(focus_fire focus_fire.c)
target_link_libraries(focus_fire PRIVATE warkeep::warkeep)
