pkg_check_modules(CRITERION REQUIRED IMPORTED_TARGET criterion)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC warkeep_base PkgConfig::CRITERION)
target_compile_definitions(test_support PUBLIC WARKEEP_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# A Criterion program for each folder of tests/.
function(add_suite name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.c)
  if(sources)
    add_executable(test_${name} ${sources})
    target_link_libraries(test_${name} PRIVATE test_support ${ARGN})
    add_test(NAME ${name} COMMAND test_${name})
  endif()
endfunction()

add_suite(base)
add_suite(formats warkeep_formats)
add_suite(content warkeep_content)
add_suite(jass warkeep_jass)
