#include "sim/world.h"

SCHEMA(sight_schema, Sight, FIELD(Sight, shared_with));
SCHEMA(fog_modifier_schema, FogModifier, FIELD(FogModifier, id));
SCHEMA(vision_schema, Vision, POOL_FIELD(Vision, modifiers, fog_modifier_schema, KIND_FOG_MODIFIER));

bool vision_sees(UNUSED const World *world, UNUSED const Player *player, UNUSED const Widget *widget) { return true; }
bool vision_sees_point(UNUSED const World *world, UNUSED const Player *player, UNUSED Vec2 point) { return true; }
void vision_flash(UNUSED World *world, UNUSED const Player *player, UNUSED Vec2 centre, UNUSED float radius,
                  UNUSED Time duration) {}
void vision_unit_changed(UNUSED World *world, UNUSED Unit *unit) {}
void vision_destructable_changed(UNUSED World *world, UNUSED const Destructable *destructable) {}
void vision_alliances_changed(UNUSED World *world) {}
void vision_restore(UNUSED World *world) {}
void vision_free(UNUSED Vision *vision) {}
void vision_step(UNUSED World *world) {}
