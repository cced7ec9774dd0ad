brasswood_tests(bw_view bw_stage)
target_link_options(test_view_cost PRIVATE LINKER:--wrap=memory_alloc,--wrap=memory_resize)
