brasswood_tests(platform_test_helpers)
add_dependencies(test_desktops_sound_server brasswood-audio)

# scripts/test installs neither a compositor nor a sound server, which could displace the desktop's own. .ci/run does.
find_program(SWAY sway)
find_program(GRIM grim)
find_program(JQ jq)
find_program(PULSEAUDIO pulseaudio)
if(NOT SWAY OR NOT GRIM OR NOT JQ)
  set_tests_properties(desktops/wayland PROPERTIES DISABLED ON)
endif()
if(NOT PULSEAUDIO)
  set_tests_properties(desktops/sound_server PROPERTIES DISABLED ON)
endif()

# SDL 2.26 never frees its records of Wayland's outputs, and a suppression for all of SDL would hide our own leaks elsewhere.
set_tests_properties(desktops/wayland PROPERTIES ENVIRONMENT LSAN_OPTIONS=detect_leaks=0)
