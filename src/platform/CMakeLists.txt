brasswood_layer(platform bw_base PkgConfig::SDL PkgConfig::EPOXY m)
# Lets square roots be taken four at a time in the software back end.
target_compile_options(bw_platform PRIVATE -fno-math-errno)
