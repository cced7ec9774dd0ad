brasswood_layer(ui bw_view bw_record)
