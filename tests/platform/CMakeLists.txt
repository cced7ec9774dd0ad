brasswood_tests(bw_platform bw_desktop)
add_dependencies(test_platform_audio brasswood-audio)
add_dependencies(test_platform_audio_file brasswood-packed-audio)

# The same pictures again on a driver too old for GL 3.3, where the back end falls back to GLES 3.0.
add_test(NAME platform/pixels_gles COMMAND test_platform_pixels)
get_test_property(platform/pixels ENVIRONMENT environment)
set_tests_properties(platform/pixels_gles PROPERTIES ENVIRONMENT "${environment};MESA_GL_VERSION_OVERRIDE=2.1")

target_link_libraries(test_platform_frames PRIVATE bw_allocations)
target_link_libraries(test_platform_x11_errors PRIVATE X11)

# These pretend that there is a graphics card. The second also has a driver too old for either kind of GL.
target_link_options(test_platform_fallback PRIVATE LINKER:--wrap=os_exists)
add_test(NAME platform/fallback_old_driver COMMAND test_platform_fallback)
set_tests_properties(platform/fallback_old_driver PROPERTIES ENVIRONMENT
  "${environment};MESA_GL_VERSION_OVERRIDE=2.1;MESA_GLES_VERSION_OVERRIDE=2.0")
