brasswood_layer(cli bw_record)
add_executable(brasswood-sim main.c)
target_link_libraries(brasswood-sim PRIVATE bw_cli)
