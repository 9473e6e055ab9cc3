// Fog of war, the black mask, and who sees which unit.
#include "natives/native.h"

void native_FogEnable(World *world, bool on) { world->vision.is_fog_off = !on; }
void native_FogMaskEnable(World *world, bool on) { world->vision.is_mask_off = !on; }
bool native_IsFogEnabled(World *world) { return !world->vision.is_fog_off; }
bool native_IsFogMaskEnabled(World *world) { return !world->vision.is_mask_off; }

// A fogstate is a set of bits, and a script can convert any number to one.
static FogOverride override_of(const Player *player, int32_t state, FogArea area, bool shared, bool over_units) {
    if (!(state & (FOG_MASKED | FOG_FOGGED | FOG_VISIBLE))) area = (FogArea){.right = -1};
    FogState clearest = state & FOG_VISIBLE ? FOG_VISIBLE : state & FOG_FOGGED ? FOG_FOGGED : FOG_MASKED;
    return (FogOverride){player->slot, clearest, area, shared, over_units};
}

void native_SetFogStateRect(World *world, Player *player, AS(fogstate) state, Rect *rect, bool shared) {
    fog_set_state(world, override_of(player, state, fog_area_of_box(world, rect->box), shared, false));
}

void native_SetFogStateRadius(World *world, Player *player, AS(fogstate) state, Vec2 centre, float radius,
                              bool shared) {
    fog_set_state(world, override_of(player, state, fog_area_of_circle(world, centre, radius), shared, false));
}

void native_SetFogStateRadiusLoc(World *world, Player *player, AS(fogstate) state, Location *centre, float radius,
                                 bool shared) {
    native_SetFogStateRadius(world, player, state, centre->point, radius, shared);
}

FogModifier *native_CreateFogModifierRect(World *world, Player *player, AS(fogstate) state, Rect *rect, bool shared,
                                          bool after_units) {
    FogArea area = fog_area_of_box(world, rect->box);
    return fog_modifier_create(world, override_of(player, state, area, shared, after_units));
}

FogModifier *native_CreateFogModifierRadius(World *world, Player *player, AS(fogstate) state, Vec2 centre, float radius,
                                            bool shared, bool after_units) {
    FogArea area = fog_area_of_circle(world, centre, radius);
    return fog_modifier_create(world, override_of(player, state, area, shared, after_units));
}

FogModifier *native_CreateFogModifierRadiusLoc(World *world, Player *player, AS(fogstate) state, Location *centre,
                                               float radius, bool shared, bool after_units) {
    return native_CreateFogModifierRadius(world, player, state, centre->point, radius, shared, after_units);
}

void native_FogModifierStart(World *world, FogModifier *modifier) { fog_modifier_start(world, modifier); }
void native_FogModifierStop(World *world, FogModifier *modifier) { fog_modifier_stop(world, modifier); }
void native_DestroyFogModifier(World *world, FogModifier *modifier) { fog_modifier_destroy(world, modifier); }

bool generic_point_has_fog(World *world, Variant state, Vec2 point, Player *player) {
    return vision_state_at(world, player, point) == (FogState)state;
}
VARIANT(IsVisibleToPlayer, point_has_fog, nothing, FOG_VISIBLE);
VARIANT(IsFoggedToPlayer, point_has_fog, nothing, FOG_FOGGED);
VARIANT(IsMaskedToPlayer, point_has_fog, nothing, FOG_MASKED);

bool generic_location_has_fog(World *world, Variant state, Location *where, Player *player) {
    return generic_point_has_fog(world, state, where->point, player);
}
VARIANT(IsLocationVisibleToPlayer, location_has_fog, nothing, FOG_VISIBLE);
VARIANT(IsLocationFoggedToPlayer, location_has_fog, nothing, FOG_FOGGED);
VARIANT(IsLocationMaskedToPlayer, location_has_fog, nothing, FOG_MASKED);

bool generic_unit_has_fog(World *world, Variant state, Unit *unit, Player *player) {
    return !vision_sees(world, player, &unit->widget) &&
           vision_state_under(world, player, &unit->widget) == (FogState)state;
}
VARIANT(IsUnitFogged, unit_has_fog, nothing, FOG_FOGGED);
VARIANT(IsUnitMasked, unit_has_fog, nothing, FOG_MASKED);

bool native_IsUnitVisible(World *world, Unit *unit, Player *player) {
    return vision_sees(world, player, &unit->widget);
}
bool native_IsUnitInvisible(World *world, Unit *unit, Player *player) {
    return vision_is_invisible_to(world, player, unit);
}
bool native_IsUnitDetected(World *world, Unit *unit, Player *player) { return vision_detects(world, player, unit); }

void native_UnitShareVision(World *world, Unit *unit, Player *player, bool shared) {
    vision_share_unit(world, unit, player, shared);
}

// Blizzard.j ends an exposure by passing an empty force, so each call replaces the one before.
void native_CripplePlayer(World *world, Player *player, Force *to, bool exposed) {
    vision_expose_buildings(world, player, exposed ? to->players : 0);
}
