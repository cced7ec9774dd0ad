brasswood_layer(view bw_sim bw_platform)
