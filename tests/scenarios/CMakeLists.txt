brasswood_tests(bw_stage)
