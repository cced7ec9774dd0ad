brasswood_tests(bw_stage bw_bot)
