add_library(bw_test_support STATIC testing.c)
target_include_directories(bw_test_support PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(bw_test_support PUBLIC bw_base External::CMOCKA)
target_compile_definitions(bw_test_support PUBLIC
  SOURCE_DIR="${PROJECT_SOURCE_DIR}" BINARY_DIR="${PROJECT_BINARY_DIR}")

add_library(bw_stage STATIC EXCLUDE_FROM_ALL stage.c)
target_link_libraries(bw_stage PUBLIC bw_test_support bw_content)

if(BRASSWOOD_GAME)
  add_library(bw_desktop STATIC EXCLUDE_FROM_ALL desktop.c virtual_pad.c)
  target_link_libraries(bw_desktop PUBLIC bw_test_support bw_platform)

  add_library(bw_player STATIC EXCLUDE_FROM_ALL player.c)
  target_link_libraries(bw_player PUBLIC bw_test_support bw_app)

  # For setenv and its like.
  foreach(library bw_desktop bw_player)
    target_compile_definitions(${library} PUBLIC _DEFAULT_SOURCE)
  endforeach()
endif()

add_library(bw_allocations OBJECT EXCLUDE_FROM_ALL allocations.c)
target_link_libraries(bw_allocations PUBLIC bw_test_support)
target_link_options(bw_allocations INTERFACE LINKER:--wrap=memory_alloc,--wrap=memory_resize)
