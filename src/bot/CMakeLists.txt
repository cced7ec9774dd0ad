brasswood_layer(bot bw_record)
