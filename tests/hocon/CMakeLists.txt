brasswood_tests(bw_hocon)
