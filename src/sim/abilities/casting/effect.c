// The moment that a spell takes effect: scripts hear, the caster pays, and the spell's own hook runs.
#include "sim/abilities/casting/parts.h"

void cast_tell(World *world, const Cast *cast, EventKind kind) {
    bool is_aimed = spell_flags(&cast->ability) & SPELL_AIMED && !cast->is_undo;
    world_emit(world, &(Event){kind, .subject = &cast->caster->widget, .other = cast->target,
                               .code = (int32_t)cast->ability.type_id, .level = is_aimed,
                               .point = is_aimed ? cast->point : (Vec2){0, 0}});
}

static bool shield_takes(World *world, Unit *unit, const Ability *shield) {
    return shield->behaviour && shield->behaviour->blocks_spell && shield->behaviour->blocks_spell(world, unit, shield);
}

bool cast_is_blocked(World *world, const Cast *cast) {
    Unit *unit = cast->unit;
    if (!unit || !cast_is_hostile_to(cast, unit) ||
        spell_flags(&cast->ability) & (SPELL_IGNORES_SHIELDS | SPELL_AT_POINT))
        return false;
    array_each (ability, &unit->abilities)
        if (shield_takes(world, unit, ability)) return true;
    array_each (buff, &unit->buffs)
        if (shield_takes(world, unit, &buff->cause)) return true;
    return false;
}

static void pay(World *world, const Cast *cast) {
    Unit *unit = cast->caster;
    const Ability *ability = &cast->ability;
    SpellTweak terms = spell_terms(unit, ability->type, ability->level);
    Rawcode key = cooldown_key(world, unit, ability);
    // A script may have taken the ability away in the effect event, and then it comes back ready.
    bool is_held = ability->item || unit_ability(unit, ability->type_id);
    if (key && is_held && (!cast->is_undo || spell_flags(ability) & SPELL_UNDO_WAITS))
        cooldown_start(world, unit, key, time_from_seconds(terms.cooldown));
    if (cast->is_undo) return;
    Item *item = world_item(world, ability->item);
    if (item) item->charges = int_max(item->charges - 1, 0);
    if (ability->spell->price) purse_pay(world, cast->player, ability->spell->price(cast));
    unit->casting.mana_paid = terms.mana_cost;
    if (!player_cheats(unit->owner, CHEAT_FREE_SPELLS)) spell_give_mana(world, unit, -(float)terms.mana_cost);
    if (!(spell_flags(ability) & SPELL_STEALTHY)) unit_reveal(world, unit);
    if (unit_is_alive(unit)) abilities_hear(world, unit, MOMENT_CAST);
}

static void provoke(World *world, const Cast *cast) {
    if (!cast->unit || !unit_is_present(cast->unit) || !cast_is_hostile_to(cast, cast->unit)) return;
    if (!cast->caster->stats.is_locust) unit_react_to_hit(world, cast->unit, cast->caster);
}

void cast_work(World *world, Cast *cast) {
    const Spell *spell = cast->ability.spell;
    uint32_t flags = spell_flags(&cast->ability);
    if (cast->is_undo) {
        spell->undo(world, cast);
        return;
    }
    if (!(flags & SPELL_OWN_ART)) cast_flash(world, cast, CASTER_ART, &cast->caster->widget);
    art_sound(world, cast_art(cast), cast->point);
    if (!(flags & SPELL_MISSILE) && cast_is_blocked(world, cast)) return;
    if (spell->effect)
        spell->effect(world, cast);
    else if (flags & SPELL_MISSILE)
        cast_launch(world, cast, cast->origin, NULL);
    else
        cast_spread(world, cast);
    if (!(flags & SPELL_MISSILE)) provoke(world, cast);
}

// Scripts hear of an item's use while it is still held, and may recharge it.
void cast_take_effect(World *world, Cast *cast) {
    Item *item = world_item(world, cast->ability.item);
    bool runs_out = item && item->type->is_perishable && (item->charges > 0 || item->type->charges > 0);
    cast_tell(world, cast, EVENT_SPELL_EFFECT);
    if (unit_is_alive(cast->caster)) pay(world, cast);
    if (unit_is_alive(cast->caster) && (!cast->target || cast_admits(world, cast, cast->target) == ACCEPTED))
        cast_work(world, cast);
    array_free(&cast->touched);
    if (!item || item->widget.is_removed) return;
    world_emit(world, &(Event){EVENT_ITEM_USED, .subject = &cast->caster->widget, .other = &item->widget});
    if (runs_out && item->charges == 0) item_remove(world, item);
}

void cast_for_free(World *world, Cast *cast) {
    cast_tell(world, cast, EVENT_SPELL_EFFECT);
    if (unit_is_alive(cast->caster)) cast_work(world, cast);
    array_free(&cast->touched);
}

void cast_at_once(World *world, Cast *cast) {
    cast_tell(world, cast, EVENT_SPELL_CHANNEL);
    cast_tell(world, cast, EVENT_SPELL_CAST);
    if (unit_is_alive(cast->caster)) {
        cast_take_effect(world, cast);
        cast_tell(world, cast, EVENT_SPELL_FINISH);
    }
    cast_tell(world, cast, EVENT_SPELL_END);
}
