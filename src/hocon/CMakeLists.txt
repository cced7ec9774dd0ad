brasswood_layer(hocon bw_base)
