brasswood_tests(bw_view bw_stage)
target_link_libraries(test_view_cost PRIVATE bw_allocations)

# These two paint real frames, with the platform's rig.
target_link_libraries(test_view_acting PRIVATE platform_test_helpers)
target_link_libraries(test_view_contrast PRIVATE platform_test_helpers)
