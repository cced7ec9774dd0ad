brasswood_layer(app bw_ui bw_cli)
add_executable(brasswood main.c)
target_link_libraries(brasswood PRIVATE bw_app)
# A port takes its audio from a native build.
if(NOT BRASSWOOD_SOURCES)
  add_dependencies(brasswood brasswood-audio)
endif()
