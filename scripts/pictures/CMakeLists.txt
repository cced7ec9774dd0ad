# Built only for scripts/make-pictures.
add_executable(brasswood-camera EXCLUDE_FROM_ALL camera.c)
target_link_libraries(brasswood-camera PRIVATE bw_app)
