brasswood_layer(content bw_language bw_sim)
