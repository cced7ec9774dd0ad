brasswood_layer(platform bw_base PkgConfig::SDL PkgConfig::EPOXY m)
