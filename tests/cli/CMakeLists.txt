brasswood_tests(bw_cli)
# It plants a crash in the core.
target_link_options(test_cli_shrink PRIVATE -Wl,--wrap=turn_play)
