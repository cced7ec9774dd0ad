# The icon, the version data and the manifest.
enable_language(RC)
find_program(RSVG_CONVERT rsvg-convert REQUIRED)
find_program(ICOTOOL icotool REQUIRED)

set(drawing ${PROJECT_SOURCE_DIR}/assets/sprites/ui/icon.svg)
foreach(size 16 24 32 48 64 256)
  list(APPEND draw COMMAND ${RSVG_CONVERT} --width ${size} --height ${size} --output icon-${size}.png ${drawing})
  list(APPEND pictures icon-${size}.png)
endforeach()
add_custom_command(OUTPUT brasswood.ico ${draw} COMMAND ${ICOTOOL} --create --output brasswood.ico ${pictures}
  DEPENDS ${drawing} VERBATIM)

configure_file(brasswood.manifest brasswood.manifest)
foreach(program brasswood brasswood-sim)
  configure_file(resources.rc.in ${program}.rc @ONLY)
  set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${program}.rc PROPERTIES
    OBJECT_DEPENDS "${CMAKE_CURRENT_BINARY_DIR}/brasswood.ico;${CMAKE_CURRENT_BINARY_DIR}/brasswood.manifest")
  add_library(${program}-resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
  target_sources(${program} PRIVATE $<TARGET_OBJECTS:${program}-resources>)
endforeach()

# The game opens no console window.
set_target_properties(brasswood PROPERTIES WIN32_EXECUTABLE ON)
