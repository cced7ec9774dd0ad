# Only scripts/make-pictures runs it, but every build makes it, so that it keeps up with the game.
add_executable(brasswood-camera camera.c)
target_link_libraries(brasswood-camera PRIVATE bw_app)

# Likewise for scripts/picture-busiest.
add_executable(brasswood-busiest busiest.c)
target_link_libraries(brasswood-busiest PRIVATE bw_record)
