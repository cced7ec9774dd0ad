brasswood_tests(bw_cli)
