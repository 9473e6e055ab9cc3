# Link-time optimisation for one static library, done once, so that each program and test that uses it links as quickly as
# ever. Only gcc can leave machine code in a partial link.
function(link_as_one library)
  if(NOT CMAKE_C_COMPILER_ID STREQUAL GNU OR NOT CMAKE_BUILD_TYPE STREQUAL Release OR WARKEEP_SANITIZE)
    return()
  endif()
  set(parts ${library}_parts)
  get_target_property(sources ${library} SOURCES)
  add_library(${parts} OBJECT ${sources})
  foreach(property INCLUDE_DIRECTORIES COMPILE_OPTIONS LINK_LIBRARIES POSITION_INDEPENDENT_CODE C_VISIBILITY_PRESET)
    get_target_property(value ${library} ${property})
    set_property(TARGET ${parts} PROPERTY ${property} ${value})
  endforeach()
  target_compile_options(${parts} PRIVATE -flto -O3 --param=max-inline-insns-auto=60)
  add_custom_command(
    OUTPUT ${library}.o
    COMMAND ${CMAKE_C_COMPILER} -r -O3 -flto=auto -flinker-output=nolto-rel -ffp-contract=off $<TARGET_OBJECTS:${parts}> -o ${library}.o
    DEPENDS ${parts} $<TARGET_OBJECTS:${parts}>
    COMMENT "Optimising ${library} as a whole"
    COMMAND_EXPAND_LISTS VERBATIM)
  set_target_properties(${library} PROPERTIES SOURCES ${CMAKE_CURRENT_BINARY_DIR}/${library}.o LINKER_LANGUAGE C)
endfunction()
