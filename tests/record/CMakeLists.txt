brasswood_tests(bw_record)
target_link_options(test_record_faults PRIVATE -Wl,--wrap=write,--wrap=fsync,--wrap=rename)
