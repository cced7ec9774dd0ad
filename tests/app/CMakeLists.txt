brasswood_tests(bw_player bw_desktop)
