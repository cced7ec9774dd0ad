brasswood_tests(bw_record)
target_link_options(test_record_faults PRIVATE -Wl,--wrap=write,--wrap=fsync,--wrap=rename)
target_link_options(test_record_no_threads PRIVATE LINKER:--wrap=pthread_create)
