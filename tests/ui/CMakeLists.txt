brasswood_tests(bw_player bw_bot bw_stage bw_desktop)
