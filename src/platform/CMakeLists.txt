brasswood_layer(platform bw_base PkgConfig::SDL PkgConfig::EPOXY m)

# The software back end is optimised in every build, so that a debug build is still playable. Without errno, square
# roots can be taken four at a time.
set_source_files_properties(render/canvas.c render/canvas_light.c render/canvas_shade.c
  PROPERTIES COMPILE_OPTIONS "-O2;-fno-math-errno")
