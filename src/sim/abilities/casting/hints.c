// Casting unasked: autocast for anyone, and every hinted spell for computers and creeps. Cheap tests come first, so a
// unit at peace looks round only for a spell that heals or helps.
#include "sim/abilities/casting/parts.h"

enum { BATTLE_MEMORY = 2 * SECOND, LEAST_SEARCH = 500, LEAST_CROWD_RADIUS = 150, MOST_CENTRES = 16 };
// As measured for creeps: three make a crowd, or two for a caster with less life than this.
enum { CROWD = 3, DESPERATE_LIFE = 400 };
#define LOW_SHARE 0.4F
// A spell that is not an autocast is saved for those with less than this.
#define WORTH_RESTORING 0.6F

bool unit_is_embattled(const World *world, const Unit *unit) {
    const Fight *fight = &unit->fight;
    return (fight->phase != FIGHT_NONE && (fight->has_reached_target || !fight->is_ordered)) ||
           (unit->casting.last_hit && world->time - unit->casting.last_hit < BATTLE_MEMORY);
}

static float share_of(const World *world, const Gauge *gauge) {
    return gauge->max > 0 ? gauge_read(gauge, world->time) / gauge->max : 1;
}

static float lack_of(const World *world, Hint hint, const Unit *unit) {
    return 1 - share_of(world, hint == HINT_ALLY_HURT ? &unit->widget.life : &unit->mana);
}

static bool is_due(const World *world, const Unit *unit, Hint hint) {
    switch (hint) {
    case HINT_FIGHTING:
    case HINT_ENEMY:
    case HINT_ENEMY_CROWD: return unit_is_embattled(world, unit);
    case HINT_IN_DANGER: return share_of(world, &unit->widget.life) < LOW_SHARE;
    case HINT_DRAINED: return share_of(world, &unit->mana) < LOW_SHARE;
    default: return true;
    }
}

static float weight_of(const Unit *unit) { return unit->type->is_hero ? 2 : unit->type->is_building ? 0.5F : 1; }

// Enemies count for a place, and friends whom the spell would also reach count against it.
static float weigh_area(const World *world, const Cast *cast, Hint hint, Vec2 centre) {
    float total = 0;
    IdArray reached = cast_collect(world, cast, centre, float_max(cast->level->area, LEAST_CROWD_RADIUS));
    array_each (id, &reached) {
        const Unit *unit = world_unit(world, *id);
        if (!unit || is_concealed_from(world, cast->player, &unit->widget)) continue;
        if (hint == HINT_ENEMY_CROWD)
            total += float_min(weight_of(unit), 1) * (cast_is_hostile_to(cast, unit) ? 1.0F : -1.0F);
        else if (!cast_is_hostile_to(cast, unit))
            total += weight_of(unit) * lack_of(world, hint, unit);
    }
    array_free(&reached);
    return total;
}

static float least_crowd(const World *world, const Cast *cast) {
    // Heroes are readier with their spells than creeps are.
    return CROWD - (widget_life(world, &cast->caster->widget) < DESPERATE_LIFE || cast->caster->type->is_hero);
}

// Zero for no use.
static float rate(const World *world, const Cast *cast, Hint hint, const Unit *other) {
    const Spell *spell = cast->ability.spell;
    if (other->summon.is_illusion && spell->flags & SPELL_AUTOCAST && !cast_is_hostile_to(cast, other) &&
        !world->content->constants.illusions_draw_autocast)
        return 0;
    float might = weight_of(other) * other->widget.life.max;
    switch (hint) {
    case HINT_ENEMY:
        return unit_buff(other, buff_type(&cast->ability, 0, NULL)) ||
                       (other->type->is_building && !other->stats.weapons_enabled)
                   ? 0
                   : might;
    case HINT_ALLY_FIGHTING:
        return unit_is_embattled(world, other) && !unit_buff(other, buff_type(&cast->ability, 0, NULL)) ? might : 0;
    case HINT_ALLY_HURT:
    case HINT_ALLY_DRAINED: {
        float lack = lack_of(world, hint, other);
        return spell->flags & SPELL_AUTOCAST || lack > 1 - WORTH_RESTORING ? lack : 0;
    }
    default: return 1 / (1 + vec2_distance(cast->origin, unit_position(other)));
    }
}

static PlayerSet side_sought(const World *world, const Cast *cast, Hint hint) {
    PlayerSet allies = cast->player->alliances[ALLIANCE_PASSIVE];
    if (hint == HINT_ALWAYS) return ~0U;
    if (hint == HINT_ENEMY || hint == HINT_ENEMY_CROWD) return ~allies;
    PlayerSet bystanders = player_bit(world_neutral(world, NEUTRAL_PASSIVE));
    return (allies & ~bystanders) | player_bit(cast->player);
}

static float search_range(const Cast *cast) {
    const Unit *unit = cast->caster;
    float sight = float_max(unit->stats.acquire_range, LEAST_SEARCH);
    bool stays = unit->stats.speed <= 0 || activity_rule(unit->activity.kind)->flags & ACTIVITY_STANDS;
    return stays ? float_min(cast->level->range, 2 * sight) : float_clamp(cast->level->range, sight, 2 * sight);
}

static bool pick_target(const World *world, Cast *cast, Hint hint) {
    const Unit *unit = cast->caster, *best = NULL;
    bool at_widget = spell_flags(&cast->ability) & SPELL_AT_WIDGET;
    bool wants_crowd = hint == HINT_ENEMY_CROWD;
    PlayerSet side = side_sought(world, cast, hint);
    float range = search_range(cast) + unit->type->collision, best_rating = 0;
    int32_t centres = 0;
    spatial_each_owned (Unit, other, &world->unit_index, box_around(cast->origin, range + WIDEST_COLLISION), side) {
        if (!(side >> other->owner_slot & 1) ||
            !vec2_within(cast->origin, unit_position(other), range + other->type->collision))
            continue;
        float rating = wants_crowd ? 0 : rate(world, cast, hint, other);
        if ((wants_crowd ? centres >= MOST_CENTRES : rating <= best_rating) ||
            cast_admits(world, cast, &other->widget) != ACCEPTED || !vision_sees(world, cast->player, &other->widget))
            continue;
        if (wants_crowd) {
            centres++;
            rating = weigh_area(world, cast, hint, unit_position(other));
            if (rating < least_crowd(world, cast) || rating <= best_rating) continue;
        }
        cast_aim(cast, at_widget ? &other->widget : NULL, unit_position(other));
        if (cast_check_aim(world, cast) != ACCEPTED) continue;
        best = other;
        best_rating = rating;
    }
    if (best) cast_aim(cast, at_widget ? &best->widget : NULL, unit_position(best));
    return best;
}

static bool choose(const World *world, Cast *cast, Hint hint) {
    const Spell *spell = cast->ability.spell;
    const Unit *unit = cast->caster;
    uint32_t aims = spell_flags(&cast->ability) & SPELL_AIMED;
    if (spell->choose) return spell->choose(world, cast);
    if (hint == HINT_FIGHTING || hint == HINT_IN_DANGER || hint == HINT_DRAINED) {
        const Widget *foe = hint == HINT_FIGHTING ? world_widget(world, unit->fight.target) : NULL;
        if (aims) cast_aim(cast, aims & SPELL_AT_POINT ? NULL : &unit->widget, foe ? foe->position : cast->origin);
        return true;
    }
    if (aims) return pick_target(world, cast, hint);
    switch (hint) {

    case HINT_ENEMY_CROWD: return weigh_area(world, cast, hint, cast->origin) >= least_crowd(world, cast);
    case HINT_ALLY_FIGHTING: return rate(world, cast, hint, unit) > 0;
    case HINT_ALLY_HURT:
    case HINT_ALLY_DRAINED:
        return weigh_area(world, cast, hint, cast->origin) > (spell->flags & SPELL_AUTOCAST ? 0 : 1.5F);
    default: return true;
    }
}

static Order order_for(const World *world, const Cast *cast) {
    const Ability *ability = &cast->ability;
    const Item *item = world_item(world, ability->item);
    int32_t id = item            ? ORDER_USE_ITEM + inventory_slot_of(cast->caster, item)
                 : cast->is_undo ? spell_second_order(ability)
                                 : spell_order(ability);
    if (cast->is_undo || !(spell_flags(ability) & SPELL_AIMED)) return (Order){.id = id};
    return cast->target ? order_at_widget(id, cast->target) : order_at_point(id, cast->point);
}

static bool can_be_drawn_away(const Unit *unit) {
    return (activity_rule(unit->activity.kind)->flags & ACTIVITY_FIGHTS || unit->activity.kind == ACTIVITY_ATTACK) &&
           unit->fight.phase != FIGHT_SWINGING;
}

static bool try_spell(World *world, Unit *unit, const Ability *ability, Hint hint) {
    bool is_on = spell_is_on(world, unit, ability);
    if (is_on ? hint != HINT_FIGHTING || unit_idle_time(world, unit) < BATTLE_MEMORY || is_due(world, unit, hint)
              : !is_due(world, unit, hint))
        return false;
    Cast cast = cast_of(unit, ability);
    cast.is_undo = is_on;
    if ((!cast_is_instant(&cast) && !can_be_drawn_away(unit)) || cast_check_caster(world, &cast) != ACCEPTED ||
        (!is_on && !choose(world, &cast, hint)))
        return false;
    Order order = order_for(world, &cast);
    if (order_check(world, unit, order) != ACCEPTED) return false;
    if (!cast_is_instant(&cast)) {
        unit->casting.resume = unit->activity;
        unit->casting.resume.serial++;
        unit->casting.resume_guard = unit->guard;
    }
    order_interject(world, unit, order);
    return true;
}

void casting_think(World *world, Unit *unit) {
    Controller controller = unit->owner->controller;
    bool is_automatic = (controller == CONTROL_COMPUTER || unit_is_creep(world, unit)) && !unit->stats.is_locust;
    if (!is_automatic && !unit->casting.autocast) return;
    if (unit_is_held(unit) || unit->sleep.is_asleep || !unit_is_present(unit) || unit->summon.is_illusion) return;
    // One that lies in wait does not give itself away.
    if (unit->stats.is_oblivious && unit->stats.is_invisible) return;
    array_each (ability, &unit->abilities) {
        if (!ability->spell || ability->spell->hint == HINT_NEVER) continue;
        bool is_wanted = is_automatic || (ability->spell->flags & SPELL_AUTOCAST && spell_is_autocast(unit, ability));
        if (!is_wanted) continue;
        const Spell *spell = ability->spell;
        if (try_spell(world, unit, ability, spell->hint) ||
            (spell->other_hint && try_spell(world, unit, ability, spell->other_hint)))
            return;
    }
}
