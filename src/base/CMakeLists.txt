brasswood_layer(base stb_ds)
target_compile_definitions(bw_base PUBLIC BRASSWOOD_VERSION="${PROJECT_VERSION}")
# stb_ds allocates through base/memory.c.
target_link_libraries(stb_ds PRIVATE bw_base)
find_package(Threads REQUIRED)
target_link_libraries(bw_base PRIVATE Threads::Threads)
target_compile_definitions(bw_base PRIVATE _FILE_OFFSET_BITS=64)
