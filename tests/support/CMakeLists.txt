add_library(bw_test_support STATIC testing.c)
target_include_directories(bw_test_support PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(bw_test_support PUBLIC bw_base PkgConfig::CMOCKA)
target_compile_definitions(bw_test_support PUBLIC
  SOURCE_DIR="${PROJECT_SOURCE_DIR}" BINARY_DIR="${PROJECT_BINARY_DIR}")
