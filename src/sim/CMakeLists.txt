brasswood_layer(sim bw_defs)
