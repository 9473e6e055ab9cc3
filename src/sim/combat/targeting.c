#include "sim/world.h"

enum {
    DESTRUCTABLE_KINDS = TARGET_TREE | TARGET_WALL | TARGET_DEBRIS | TARGET_DECORATION | TARGET_BRIDGE,
    KINDS = TARGET_GROUND | TARGET_AIR | TARGET_STRUCTURE | TARGET_WARD | TARGET_ITEM | DESTRUCTABLE_KINDS,
    SIDES = TARGET_SELF | TARGET_PLAYER | TARGET_ALLY | TARGET_NEUTRAL | TARGET_ENEMY,
    NATURES = TARGET_HERO | TARGET_NON_HERO | TARGET_MECHANICAL | TARGET_ORGANIC | TARGET_SAPPER | TARGET_NON_SAPPER |
              TARGET_ANCIENT | TARGET_NON_ANCIENT,
};

// A group of flags that the list says nothing of admits everything.
static bool group_admits(uint32_t targets, uint32_t group, uint32_t is) { return !(targets & group) || targets & is; }
static bool pair_admits(uint32_t targets, uint32_t yes, uint32_t no, bool is) {
    return group_admits(targets, yes | no, is ? yes : no);
}

static uint32_t kind_of(const Widget *widget) {
    const Unit *unit = widget_as(widget, KIND_UNIT);
    if (unit) return unit->stats.targeted_as;
    return id_kind(widget->id) == KIND_ITEM ? TARGET_ITEM : ((const Destructable *)widget)->type->targeted_as;
}

static uint32_t side_of(const World *world, const Player *player, const Unit *source, const Unit *unit) {
    if (unit == source) return TARGET_SELF;
    if (unit->owner == player) return TARGET_PLAYER;
    if (!player_is_ally(player, unit->owner)) return TARGET_ENEMY;
    bool is_friend =
        !player_is_neutral(world, unit->owner) && player_has_alliance(player, unit->owner, ALLIANCE_SHARED_SPELLS);
    return is_friend ? TARGET_ALLY : TARGET_NEUTRAL;
}

bool targets_admit(const World *world, uint32_t targets, const Player *player, const Unit *source,
                   const Widget *target) {
    if (target->is_removed || target->is_hidden || !group_admits(targets, KINDS, kind_of(target))) return false;
    const Unit *unit = widget_as(target, KIND_UNIT);
    const Item *item = widget_as(target, KIND_ITEM);
    // Unless the list says otherwise, only the living and vulnerable are admitted.
    if (target->is_dead ? !(targets & TARGET_DEAD) : !group_admits(targets, TARGET_ALIVE | TARGET_DEAD, TARGET_ALIVE))
        return false;
    if (widget_is_invulnerable(target)
            ? !(targets & TARGET_INVULNERABLE)
            : !group_admits(targets, TARGET_VULNERABLE | TARGET_INVULNERABLE, TARGET_VULNERABLE))
        return false;
    if (!unit) return !item || !item->carrier;
    if (unit->stats.is_locust || (unit == source && !(targets & TARGET_SELF))) return false;
    if (!(targets & (SIDES | NATURES))) return true;
    // "self" adds the source to a list, and does not narrow it.
    return (unit == source ||
            group_admits(targets, targets & SIDES & ~TARGET_SELF ? SIDES : 0, side_of(world, player, source, unit))) &&
           pair_admits(targets, TARGET_HERO, TARGET_NON_HERO, unit->type->is_hero) &&
           pair_admits(targets, TARGET_MECHANICAL, TARGET_ORGANIC, unit->classes & CLASS_MECHANICAL) &&
           pair_admits(targets, TARGET_SAPPER, TARGET_NON_SAPPER, unit->classes & CLASS_SAPPER) &&
           pair_admits(targets, TARGET_ANCIENT, TARGET_NON_ANCIENT, unit->classes & CLASS_ANCIENT);
}

bool is_concealed_from(const World *world, const Player *player, const Widget *target) {
    const Unit *unit = widget_as(target, KIND_UNIT);
    return unit && vision_is_invisible_to(world, player, unit);
}

int32_t weapon_for(const World *world, const Unit *unit, const Widget *target) {
    const Unit *victim = widget_as(target, KIND_UNIT);
    bool resists_magic =
        victim && victim->stats.is_magic_immune && world->content->constants.immunes_resist_magic_attacks;
    for (int32_t i = 0; i < WEAPON_COUNT; i++) {
        bool is_magic = unit->type->weapons[i].attack_type == ATTACK_MAGIC;
        if (victim && (is_magic ? resists_magic : unit_has(victim, CONDITION_ETHEREAL))) continue;
        uint32_t targets = unit->type->weapons[i].targets;
        if (unit->stats.weapons_enabled >> i & 1 && targets & KINDS && target != &unit->widget &&
            targets_admit(world, targets, unit->owner, unit, target))
            return i;
    }
    return -1;
}

int32_t weapon_for_ground(const Unit *unit) {
    for (int32_t i = 0; i < WEAPON_COUNT; i++)
        if (unit->stats.weapons_enabled >> i & 1 && weapon_is_artillery(&unit->type->weapons[i])) return i;
    return -1;
}

void targets_collect(const World *world, uint32_t targets, const Player *player, const Unit *source, Vec2 centre,
                     float radius, IdArray *found) {
    NearUnits near = spatial_units_near(world, centre, radius, ~0U);
    array_each (unit, &near)
        if (targets_admit(world, targets, player, source, &(*unit)->widget)) array_push(found, (*unit)->widget.id);
    array_free(&near);
    if (!(targets & DESTRUCTABLE_KINDS)) return;
    spatial_each (Destructable, destructable, &world->destructable_index, box_around(centre, radius + WIDEST_COLLISION))
        if (vec2_within(destructable->widget.position, centre, radius + destructable->type->radius) &&
            targets_admit(world, targets, player, source, &destructable->widget))
            array_push(found, destructable->widget.id);
}

bool unit_is_too_close(const Unit *unit, Vec2 point) {
    return unit->type->min_range > 0 && vec2_within(unit_position(unit), point, unit->type->min_range);
}
