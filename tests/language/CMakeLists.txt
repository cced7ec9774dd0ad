brasswood_tests(bw_language)
brasswood_script_tests()
