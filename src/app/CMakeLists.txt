brasswood_layer(app bw_ui bw_cli)
add_executable(brasswood main.c)
target_link_libraries(brasswood PRIVATE bw_app)
add_dependencies(brasswood brasswood-audio)
