#include "support/stage.h"

#include "sim/effects/spawn.h"
#include "sim/extras.h"

TEST(children_go_with_their_parent_and_stale_handles_are_harmless) {
    World *world = stage_open(ROOM RAT)->world;
    Ref rat = defs_find(world->defs, TABLE_ENEMY, "rat");
    Entity *parent = spawn_enemy(world, rat, (Cell){1, 1});
    Entity *child = spawn_enemy(world, rat, (Cell){2, 1});
    Entity *sibling = spawn_enemy(world, rat, (Cell){3, 1});
    Entity *grandchild = spawn_enemy(world, rat, (Cell){4, 1});
    entity_set_parent(world, child, parent);
    entity_set_parent(world, sibling, parent);
    entity_set_parent(world, grandchild, child);
    const Handle handles[] = {sibling->handle, parent->handle, child->handle, grandchild->handle};

    entity_destroy(world, handles[0]);
    entity_destroy(world, handles[1]);
    assert_int_equal(world->role_counts[ROLE_ENEMY], 0);
    const Entity *newcomer = spawn_enemy(world, rat, (Cell){2, 1});
    for (int32_t i = 0; i < COUNT_OF(handles); i++) {
        assert_null(world_entity(world, handles[i]));
        entity_destroy(world, handles[i]);
    }
    assert_ptr_equal(world_first_enemy(world, (Cell){2, 1}), newcomer);
    assert_int_equal(newcomer->family.first_child, 0);
}

TEST(a_long_line_of_descent_is_destroyed_without_recursion) {
    World *world = stage_open(ROOM)->world;
    Entity *founder = entity_create(world, ROLE_CHEST, 0), *parent = founder;
    for (int32_t i = 0; i < 100000; i++) {
        Entity *child = entity_create(world, ROLE_CHEST, 0);
        entity_set_parent(world, child, parent);
        parent = child;
    }
    entity_destroy(world, founder->handle);
    assert_int_equal(world->entities.count, 1);
}

RUN_TESTS(cmocka_unit_test(children_go_with_their_parent_and_stale_handles_are_harmless),
          cmocka_unit_test(a_long_line_of_descent_is_destroyed_without_recursion))
