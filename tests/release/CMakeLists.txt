brasswood_tests(bw_player bw_stage)
add_dependencies(test_release_cut brasswood-sim)
