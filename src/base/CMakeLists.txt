brasswood_layer(base stb_ds)
target_link_libraries(bw_base PRIVATE External::UTF8PROC External::ZIP)
target_compile_definitions(bw_base PUBLIC BRASSWOOD_VERSION="${PROJECT_VERSION}")
# stb_ds allocates through base/memory/memory.c.
target_link_libraries(stb_ds PRIVATE bw_base)

# The os headers have a body for each kind of system, and the other kind's is left out.
if(WIN32)
  file(GLOB foreign os/posix/*.c)
else()
  file(GLOB foreign os/windows/*.c)
  find_package(Threads REQUIRED)
  target_link_libraries(bw_base PRIVATE Threads::Threads)
  target_compile_definitions(bw_base PRIVATE _FILE_OFFSET_BITS=64)
endif()
set_source_files_properties(${foreign} PROPERTIES HEADER_FILE_ONLY ON)
