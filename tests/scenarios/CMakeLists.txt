brasswood_tests(bw_stage)

file(GLOB_RECURSE scenarios CONFIGURE_DEPENDS *.conf)
add_test(NAME scenarios/expectations COMMAND brasswood-sim test ${scenarios})
