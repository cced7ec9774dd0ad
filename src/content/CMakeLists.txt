brasswood_layer(content bw_hocon bw_sim)
