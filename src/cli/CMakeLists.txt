brasswood_layer(cli bw_bot)
add_executable(brasswood-sim main.c)
target_link_libraries(brasswood-sim PRIVATE bw_cli)
