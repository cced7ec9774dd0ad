brasswood_script_tests()
