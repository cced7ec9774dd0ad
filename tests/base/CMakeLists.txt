brasswood_tests(bw_base)
