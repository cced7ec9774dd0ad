brasswood_tests(bw_stage)

find_package(Python3 REQUIRED COMPONENTS Interpreter)
add_test(NAME scenarios/expectations
  COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/expectations.py $<TARGET_FILE:brasswood-sim> ${CMAKE_CURRENT_SOURCE_DIR})
