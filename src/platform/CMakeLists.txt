brasswood_layer(platform bw_language External::SDL External::GL External::FREETYPE External::XML External::SOUND
  External::GIF External::ZIP External::UNIBREAK stb_image m)

# Drawing is optimised in every build, so that a debug build is still playable. Without errno and traps, the compiler
# can take several square roots at once, and lift divisions out of loops.
set(canvas software/canvas.c software/canvas_images.c software/canvas_light.c software/canvas_shapes.c)
set_source_files_properties(${canvas} render/image.c render/scene.c svg/layer.c svg/paint.c
  PROPERTIES COMPILE_OPTIONS "-O2;-fno-math-errno;-fno-trapping-math")

# On x86-64 the canvas is compiled once more, for processors with AVX2; see software/canvas.h.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|amd64|AMD64)$")
  add_library(bw_wide_canvas OBJECT ${canvas})
  target_include_directories(bw_wide_canvas PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(bw_wide_canvas PRIVATE bw_base)
  target_compile_options(bw_wide_canvas PRIVATE -mavx2)
  target_compile_definitions(bw_wide_canvas PRIVATE WIDE_LANES)
  target_sources(bw_platform PRIVATE $<TARGET_OBJECTS:bw_wide_canvas>)
  target_compile_definitions(bw_platform PUBLIC HAS_WIDE_CANVAS)
endif()

# port/port.h has a body for each kind of place, and the other kind's is left out.
if(EMSCRIPTEN)
  set_source_files_properties(port/desktop.c PROPERTIES HEADER_FILE_ONLY ON)
else()
  set_source_files_properties(port/browser.c PROPERTIES HEADER_FILE_ONLY ON)
endif()
