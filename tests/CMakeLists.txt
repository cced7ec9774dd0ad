# Mirrors src/: each test_*.c is one cmocka program and one CTest test, named FOLDER/REST.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

# The tests expect English, whatever the developer's own language.
set(environment LANG=C.UTF-8 LANGUAGE=
  LSAN_OPTIONS=suppressions=${PROJECT_SOURCE_DIR}/tests/support/leaks.supp:print_suppressions=0)

# brasswood_tests(LIBRARY...): builds each test_*.c below this folder. Any other .c file there is shared by them.
function(brasswood_tests)
  get_filename_component(folder ${CMAKE_CURRENT_SOURCE_DIR} NAME)
  file(GLOB_RECURSE programs CONFIGURE_DEPENDS test_*.c)
  file(GLOB_RECURSE helpers CONFIGURE_DEPENDS *.c)
  list(FILTER helpers EXCLUDE REGEX "/test_[^/]*\\.c$")
  set(libraries ${ARGN} bw_test_support)
  if(helpers)
    add_library(${folder}_test_helpers STATIC ${helpers})
    target_link_libraries(${folder}_test_helpers PUBLIC ${libraries})
    set(libraries ${folder}_test_helpers)
  endif()
  foreach(source IN LISTS programs)
    get_filename_component(stem ${source} NAME_WE)
    string(REGEX REPLACE "^test_" "" stem ${stem})
    add_executable(test_${folder}_${stem} ${source})
    target_link_libraries(test_${folder}_${stem} PRIVATE ${libraries})
    add_test(NAME ${folder}/${stem} COMMAND test_${folder}_${stem})
    set_tests_properties(${folder}/${stem} PROPERTIES TIMEOUT 300 ENVIRONMENT "${environment}")
  endforeach()
endfunction()

# brasswood_script_tests(): each test_*.sh in this folder tries the built programs from outside. See support/testing.sh.
function(brasswood_script_tests)
  get_filename_component(folder ${CMAKE_CURRENT_SOURCE_DIR} NAME)
  file(GLOB scripts CONFIGURE_DEPENDS test_*.sh)
  foreach(script IN LISTS scripts)
    string(REGEX REPLACE "^.*/test_(.*)\\.sh$" "\\1" stem ${script})
    add_test(NAME ${folder}/${stem} COMMAND ${script} ${PROJECT_BINARY_DIR})
    set_tests_properties(${folder}/${stem} PROPERTIES TIMEOUT 300 ENVIRONMENT "${environment}")
  endforeach()
endfunction()

add_subdirectory(support)

set(folders base hocon language defs sim content record bot cli scenarios)
if(BRASSWOOD_GAME)
  list(APPEND folders synth platform view ui app e2e desktops release install hardening docs)
endif()
if(BRASSWOOD_FUZZ)
  list(APPEND folders fuzz)
endif()
foreach(folder IN LISTS folders)
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/CMakeLists.txt)
    add_subdirectory(${folder})
  endif()
endforeach()
