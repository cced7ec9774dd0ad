brasswood_tests(bw_player bw_stage bw_desktop)
