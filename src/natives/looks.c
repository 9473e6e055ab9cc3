// How units and destructables are drawn.
#include "natives/native.h"

void native_SetUnitColor(Unit *unit, AS(playercolor) color) { unit->widget.look.team_color = color; }
void native_SetUnitVertexColor(Unit *unit, Color tint) { unit->widget.look.tint = tint; }
// Retail uses only the first.
void native_SetUnitScale(Unit *unit, float scale, UNUSED float y, UNUSED float z) { unit->widget.look.scale = scale; }
void native_SetUnitTimeScale(Unit *unit, float speed) { unit->widget.look.animation_speed = speed; }
void native_SetUnitBlendTime(Unit *unit, float seconds) { unit->widget.look.blend_time = seconds; }
void native_SetUnitAnimation(World *world, Unit *unit, const char *name) {
    look_play(&unit->widget.look, world->time, name);
}
void native_QueueUnitAnimation(Unit *unit, const char *name) { text_set(&unit->widget.look.queued_animation, name); }
void native_UnitSetUsesAltIcon(Unit *unit, bool on) { unit->widget.look.uses_other_icon = on; }
void native_BlzSetUnitName(Script *script, Unit *unit, const char *name) {
    text_set(&unit->name, script_shown_text(script, name));
}
void native_BlzSetHeroProperName(Script *script, Unit *unit, const char *name) {
    text_set(&unit->hero.name, script_shown_text(script, name));
}

void native_SetUnitAnimationWithRarity(World *world, Unit *unit, const char *name, AS(raritycontrol) rarity) {
    look_play(&unit->widget.look, world->time, name);
    unit->widget.look.prefers_rare = rarity;
}

void native_SetUnitAnimationByIndex(World *world, Unit *unit, int32_t index) {
    look_play(&unit->widget.look, world->time, NULL);
    unit->widget.look.animation_index = int_add_saturating(index, 1);
}

void native_AddUnitAnimationProperties(Unit *unit, const char *tag, bool add) {
    look_set_tag(&unit->widget.look, tag, add);
}

// Partial: the model does not turn its head
void native_SetUnitLookAt(Unit *unit, const char *bone, Unit *target, Vec2 offset, float height) {
    Look *look = &unit->widget.look;
    text_set(&look->gaze.bone, bone);
    look->gaze = (Gaze){look->gaze.bone, target->widget.id, offset, height};
}

void native_ResetUnitLookAt(Unit *unit) { unit->widget.look.gaze.target = 0; }

void native_SetDestructableAnimation(World *world, Destructable *destructable, const char *name) {
    look_play(&destructable->widget.look, world->time, name);
}
void native_QueueDestructableAnimation(Destructable *destructable, const char *name) {
    text_set(&destructable->widget.look.queued_animation, name);
}
void native_SetDestructableAnimationSpeed(Destructable *destructable, float speed) {
    destructable->widget.look.animation_speed = speed;
}
