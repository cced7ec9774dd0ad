# One library a folder. A layer may use only the layers before it; scripts/check-layers enforces that on includes.

# brasswood_layer(NAME [DEPENDENCY...]): every .c file below this folder but main.c, as the library bw_NAME.
function(brasswood_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
  list(FILTER sources EXCLUDE REGEX "/main\\.c$")
  add_library(bw_${name} STATIC ${sources})
  target_include_directories(bw_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(bw_${name} PUBLIC ${ARGN})
endfunction()

set(layers base hocon language defs sim content record bot cli)
if(BRASSWOOD_GAME)
  list(APPEND layers synth platform view ui app)
endif()
foreach(layer IN LISTS layers)
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${layer}/CMakeLists.txt)
    add_subdirectory(${layer})
  endif()
endforeach()

# In these, not even `default` may hide a case that a switch leaves out. A screen heeds only a few input actions, so ui
# and app are not among them: scripts/check-layers holds those to the same for commands, phases, events and roles.
foreach(layer IN LISTS layers)
  if(layer MATCHES "^(language|defs|sim|content|record|bot|cli|view)$")
    target_compile_options(bw_${layer} PRIVATE -Wswitch-enum)
  endif()
endforeach()

# In these, nothing may cast a const World, or anything in it, back to one that can be changed.
foreach(layer IN LISTS layers)
  if(layer MATCHES "^(sim|bot|view|ui)$")
    target_compile_options(bw_${layer} PRIVATE -Wcast-qual)
  endif()
endforeach()
