#include "natives/field_access.h"

// A case label cannot be made from a string.
#define CODE(a, b, c, d) ((a) << 24 | (b) << 16 | (c) << 8 | (d))

double field_read_unit(const World *world, const Unit *unit, int32_t field) {
    const UnitType *type = unit->type;
    switch (field) {
    case CODE('u', 'd', 't', 'y'): return unit->stats.defense_type;
    case CODE('u', 's', 't', 'c'): return hero_base_attribute(unit, STRENGTH);
    case CODE('u', 'a', 'g', 'c'): return hero_base_attribute(unit, AGILITY);
    case CODE('u', 'i', 'n', 'c'): return hero_base_attribute(unit, INTELLIGENCE);
    case CODE('u', 's', 't', 'b'): return unit->stats.attributes[STRENGTH];
    case CODE('u', 'a', 'g', 'b'): return unit->stats.attributes[AGILITY];
    case CODE('u', 'i', 'n', 'b'): return unit->stats.attributes[INTELLIGENCE];
    case CODE('u', 's', 't', 'p'): return type->attributes_per_level[STRENGTH];
    case CODE('u', 'a', 'g', 'p'): return type->attributes_per_level[AGILITY];
    case CODE('u', 'i', 'n', 'p'): return type->attributes_per_level[INTELLIGENCE];
    case CODE('u', 'b', 'b', 'a'): return type->gold_bounty.base;
    case CODE('u', 'b', 'd', 'i'): return type->gold_bounty.count;
    case CODE('u', 'b', 's', 'i'): return type->gold_bounty.sides;
    case CODE('u', 'l', 'e', 'v'): return type->level;
    case CODE('u', 'c', 'l', 'r'): return unit->widget.look.tint.red;
    case CODE('u', 'c', 'l', 'g'): return unit->widget.look.tint.green;
    case CODE('u', 'c', 'l', 'b'): return unit->widget.look.tint.blue;
    case CODE('u', 'c', 'a', 'l'): return unit->widget.look.tint.alpha;
    case CODE('u', 'h', 'p', 'r'): return type->life_regeneration;
    case CODE('u', 'm', 'p', 'r'): return type->mana_regeneration;
    case CODE('u', 'd', 't', 'm'): return type->death_time;
    case CODE('u', 'f', 'y', 'h'): return unit->fly_height;
    case CODE('u', 'm', 'v', 'r'): return unit->base.turn_rate;
    case CODE('u', 's', 'c', 'a'): return unit->widget.look.scale;
    case CODE('u', 's', 's', 'c'): return type->selection_scale;
    case CODE('u', 'd', 'f', 'c'): return unit->stats.armor;
    case CODE('u', 's', 'i', 'r'): return unit->stats.sight;
    case CODE('u', 'p', 'r', 'i'): return type->priority;
    case CODE('u', 'm', 'v', 'c'): return unit->stats.speed;
    case CODE('u', 'h', 'p', 'c'): return widget_life(world, &unit->widget);
    case CODE('u', 'm', 'p', 'c'): return gauge_read(&unit->mana, world->time);
    case CODE('u', 'a', 'c', 'q'): return unit->base.acquire_range;
    case CODE('u', 'c', 'p', 't'): return type->cast_point;
    case CODE('u', 'c', 'b', 's'): return type->cast_backswing;
    case CODE('u', 'a', 'm', 'n'): return type->min_range;
    case CODE('u', 'r', 'a', 'i'): return type->can_raise;
    case CODE('u', 'd', 'e', 'c'): return type->can_decay;
    case CODE('u', 'b', 'd', 'g'): return type->is_building;
    default: return NAN;
    }
}

double field_read_weapon(const Unit *unit, int32_t field, int32_t index) {
    const WeaponStats *stats = &unit->stats.weapons[index];
    const Weapon *weapon = &unit->type->weapons[index];
    switch (field) {
    case CODE('u', 'a', '1', 'b'): return stats->damage.base;
    case CODE('u', 'a', '1', 'd'): return stats->damage.count;
    case CODE('u', 'a', '1', 's'): return stats->damage.sides;
    case CODE('u', 't', 'c', '1'): return stats->max_targets;
    case CODE('u', 'a', '1', 't'): return weapon->attack_type;
    case CODE('u', 'a', '1', 'c'): return stats->cooldown;
    case CODE('u', 'a', '1', 'r'): return stats->range;
    case CODE('u', 'd', 'p', '1'): return weapon->damage_point;
    case CODE('u', 'b', 's', '1'): return weapon->backswing;
    case CODE('u', 'a', '1', 'z'): return weapon->missile.speed;
    case CODE('u', 'm', 'a', '1'): return weapon->missile.arc;
    case CODE('u', 'a', 'e', 'n'): return unit->stats.weapons_enabled >> index & 1;
    default: return NAN;
    }
}

double field_read_item(const Item *item, int32_t field) {
    switch (field) {
    case CODE('i', 'l', 'e', 'v'): return item->type->level;
    case CODE('i', 'u', 's', 'e'): return item->charges;
    case CODE('i', 'c', 'i', 'd'): return item->type->cooldown_group;
    case CODE('i', 'h', 't', 'p'): return item->widget.life.max;
    case CODE('i', 'h', 'p', 'c'): return item->widget.life.value;
    case CODE('i', 'p', 'r', 'i'): return item->type->priority;
    case CODE('i', 's', 'c', 'a'): return item->widget.look.scale;
    case CODE('i', 'd', 'r', 'p'): return item->drops_on_death;
    case CODE('i', 'd', 'r', 'o'): return item->is_droppable;
    case CODE('i', 'p', 'a', 'w'): return item->is_pawnable;
    case CODE('i', 'p', 'e', 'r'): return item->type->is_perishable;
    case CODE('i', 'p', 'o', 'w'): return item->type->is_power_up;
    case CODE('i', 'u', 's', 'a'): return item->type->is_usable;
    default: return NAN;
    }
}

static float moderate(double value) { return float_clamp((float)value, 0, 1e9F); }

bool field_write_unit(World *world, Unit *unit, int32_t field, double value) {
    switch (field) {
    case CODE('u', 's', 't', 'c'): hero_set_base_attribute(world, unit, STRENGTH, field_whole(value)); break;
    case CODE('u', 'a', 'g', 'c'): hero_set_base_attribute(world, unit, AGILITY, field_whole(value)); break;
    case CODE('u', 'i', 'n', 'c'): hero_set_base_attribute(world, unit, INTELLIGENCE, field_whole(value)); break;
    case CODE('u', 'f', 'y', 'h'):
        unit->fly_height = moderate(value);
        unit->climb_left = 0;
        break;
    case CODE('u', 'm', 'v', 'r'): unit->base.turn_rate = float_clamp((float)value, 0.001F, PI); break;
    case CODE('u', 'd', 'f', 'c'):
        unit->base.armor = float_clamp(unit->base.armor + (float)value - unit->stats.armor, -1e9F, 1e9F);
        break;
    case CODE('u', 's', 'c', 'a'): unit->widget.look.scale = (float)value; break;
    case CODE('u', 'h', 'p', 'c'): widget_set_life(world, &unit->widget, (float)value); break;
    case CODE('u', 'm', 'p', 'c'): unit_set_mana(world, unit, (float)value); break;
    case CODE('u', 'a', 'c', 'q'): unit->base.acquire_range = moderate(value); break;
    default: return false;
    }
    unit_refresh(world, unit);
    return true;
}

// The value includes what attributes and upgrades add.
static void shift(int32_t *base, int32_t shown, double value) {
    *base = field_whole(fmax(fmin(*base + value - shown, 1e9), -1e9));
}

bool field_write_weapon(World *world, Unit *unit, int32_t field, int32_t index, double value) {
    WeaponStats *base = &unit->base.weapons[index];
    Dice shown = unit->stats.weapons[index].damage;
    switch (field) {
    case CODE('u', 'a', '1', 'b'): shift(&base->damage.base, shown.base, value); break;
    case CODE('u', 'a', '1', 'd'): shift(&base->damage.count, shown.count, value); break;
    case CODE('u', 'a', '1', 's'): shift(&base->damage.sides, shown.sides, value); break;
    case CODE('u', 'a', '1', 'c'): base->cooldown = moderate(value); break;
    case CODE('u', 'a', '1', 'r'): base->range = moderate(value); break;
    default: return false;
    }
    unit_refresh(world, unit);
    return true;
}

bool field_write_item(Item *item, int32_t field, double value) {
    switch (field) {
    case CODE('i', 'u', 's', 'e'): item->charges = int_max(field_whole(value), 0); break;
    case CODE('i', 's', 'c', 'a'): item->widget.look.scale = (float)value; break;
    case CODE('i', 'd', 'r', 'p'): item->drops_on_death = value != 0; break;
    case CODE('i', 'd', 'r', 'o'): item->is_droppable = value != 0; break;
    case CODE('i', 'p', 'a', 'w'): item->is_pawnable = value != 0; break;
    default: return false;
    }
    return true;
}
