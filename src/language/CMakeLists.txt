brasswood_layer(language bw_hocon stb_truetype)
