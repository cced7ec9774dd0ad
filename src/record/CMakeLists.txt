brasswood_layer(record bw_content bw_sim External::ZSTD)
