brasswood_tests(bw_app bw_stage bw_desktop)
