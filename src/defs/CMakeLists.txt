brasswood_layer(defs bw_base)
