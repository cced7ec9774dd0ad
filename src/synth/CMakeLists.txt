brasswood_layer(synth bw_hocon m)
# Every build waits for the rendering, so it is optimised in debug builds too.
target_compile_options(bw_synth PRIVATE -O2)

add_executable(brasswood-synth main.c)
target_link_libraries(brasswood-synth PRIVATE bw_synth)

set(scores ${PROJECT_SOURCE_DIR}/assets/audio)
set(rendered ${PROJECT_BINARY_DIR}/audio)

add_custom_command(OUTPUT sounds.stamp
  COMMAND brasswood-synth sounds ${scores}/sounds.conf ${rendered}
  COMMAND ${CMAKE_COMMAND} -E touch sounds.stamp
  DEPENDS brasswood-synth ${scores}/sounds.conf ${scores}/patches.conf
  COMMENT "Rendering sound effects" VERBATIM)
set(outputs sounds.stamp)

file(GLOB pieces CONFIGURE_DEPENDS ${scores}/music/*.conf)
foreach(piece IN LISTS pieces)
  get_filename_component(id ${piece} NAME_WE)
  add_custom_command(OUTPUT ${rendered}/music/${id}.wav
    COMMAND brasswood-synth music ${piece} ${rendered}/music/${id}.wav
    DEPENDS brasswood-synth ${piece} ${scores}/patches.conf ${scores}/stings.conf
    COMMENT "Rendering music: ${id}" VERBATIM)
  list(APPEND outputs ${rendered}/music/${id}.wav)
endforeach()

add_custom_target(brasswood-audio ALL DEPENDS ${outputs})
