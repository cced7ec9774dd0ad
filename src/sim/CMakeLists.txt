brasswood_layer(sim bw_defs)

# What each step of a horde passes through is compiled as one, so that the calls between these files can be inlined.
set_target_properties(bw_sim PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
set_source_files_properties(run/turn.c ai/ai.c ai/tree.c ai/steering.c rules/rulebook.c rules/move.c effects/motion.c
  stats/creature.c world/detour.c world/event.c world/grid.c world/quadtree.c PROPERTIES UNITY_GROUP step)
