# The shared library. Its interface only ever grows, so its major number stays.
set(abi_version 1)

file(GLOB api_sources CONFIGURE_DEPENDS src/api/*.c)
add_library(warkeep_library SHARED ${api_sources})
add_library(warkeep::warkeep ALIAS warkeep_library)
target_include_directories(warkeep_library PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(warkeep_library PRIVATE warkeep_game ${CMAKE_DL_LIBS})
target_compile_definitions(warkeep_library PRIVATE WARKEEP_VERSION="${PROJECT_VERSION}")
target_link_options(warkeep_library PRIVATE LINKER:--version-script=${CMAKE_CURRENT_LIST_DIR}/warkeep.map)
set_target_properties(warkeep_library PROPERTIES
  OUTPUT_NAME warkeep EXPORT_NAME warkeep C_VISIBILITY_PRESET hidden LINK_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/warkeep.map)

if(SKBUILD)
  # Inside the Python package, laid out as under a prefix. A wheel cannot hold the links that go with a version.
  install(TARGETS warkeep_library DESTINATION warkeep/lib)
  install(DIRECTORY data/ DESTINATION warkeep/share/warkeep)
else()
  set_target_properties(warkeep_library PROPERTIES
    SOVERSION ${abi_version} VERSION ${abi_version}.${PROJECT_VERSION})
  # So that what is built finds the bundled game, wherever the build folder is.
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/data ${PROJECT_BINARY_DIR}/bundled-game SYMBOLIC)
endif()
