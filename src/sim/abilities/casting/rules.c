// Which spell an order means, and whether it may be cast.
#include "sim/abilities/casting/parts.h"

void ability_link_spell(Ability *ability) {
    ability->spell = INHERITED(ability->behaviour, spell);
    ability->order = ability->spell && ability->spell->order ? order_id(ability->spell->order) : 0;
    ability->finding_order =
        ability->order && ability->spell->finding_order ? order_id(ability->spell->finding_order) : 0;
}

int32_t spell_order(const Ability *ability) {
    int32_t field = ability->spell->order_field;
    int32_t named = field ? order_id(ability_level(ability)->data_text[field - 1]) : 0;
    return named ? named : ability->order;
}

int32_t spell_second_order(const Ability *ability) {
    return ability->spell->second_order ? order_id(ability->spell->second_order) : ability->order + 1;
}

const Ability *item_spell(const Unit *unit, const Item *item) {
    if (!item || !item->type->is_usable) return NULL;
    array_each (ability, &unit->abilities)
        if (ability->item == item->widget.id && ability->spell) return ability;
    return NULL;
}

// The data field of a spell book that makes its spells cool down together.
enum { SHARES_COOLDOWN = 1 };

static bool book_shares_cooldown(const Unit *unit, Rawcode type_id) {
    array_each (book, &unit->abilities)
        if (book->type_id == type_id) return ability_datum(book, SHARES_COOLDOWN) != 0;
    return false;
}

Rawcode cooldown_key(const World *world, const Unit *unit, const Ability *ability) {
    if (ability->book && book_shares_cooldown(unit, ability->book)) return ability->book;
    const Item *item = world_item(world, ability->item);
    if (item && item->type->ignores_cooldown) return 0;
    return item && item->type->cooldown_group ? item->type->cooldown_group : ability->type_id;
}

static Refusal check_source(const World *world, const Unit *unit, const Ability *ability) {
    const Item *item = world_item(world, ability->item);
    if (!ability_is_usable(world, unit, ability)) return REFUSAL_REQUIREMENT;
    if (!item) {
        if (!player_tech(unit->owner, ability->type_id).is_available) return REFUSAL_UNKNOWN_ORDER;
        return unit_has(unit, CONDITION_SILENCED | CONDITION_HEXED) ? REFUSAL_SILENCED : ACCEPTED;
    }
    if (unit->is_paused || !unit_is_present(unit) || unit_has(unit, CONDITION_HEXED)) return REFUSAL_BUSY;
    bool is_spent = item->charges == 0 && item->type->charges > 0 && !item->type->is_perishable;
    return is_spent ? REFUSAL_COOLDOWN : ACCEPTED;
}

Refusal cast_check_caster(const World *world, const Cast *cast) {
    const Unit *unit = cast->caster;
    const Ability *ability = &cast->ability;
    Refusal refusal = check_source(world, unit, ability);
    if (refusal != ACCEPTED) return refusal;
    if (unit->is_site) return REFUSAL_BUSY;
    if (spell_is_on(world, unit, ability) != cast->is_undo) return REFUSAL_NOT_NEEDED;
    bool waits = !cast->is_undo || spell_flags(ability) & SPELL_UNDO_WAITS;
    if (waits && cooldown_left(world, unit, cooldown_key(world, unit, ability))) return REFUSAL_COOLDOWN;
    float cost = cast->is_undo ? 0 : (float)spell_terms(unit, ability->type, ability->level).mana_cost;
    if (unit_mana(world, unit) < cost) return REFUSAL_NO_MANA;
    if (!ability->spell->price) return ACCEPTED;
    bool is_sold = cast->player != unit->owner;
    if (is_sold && !shop_patron(world, unit, cast->player, NULL)) return REFUSAL_NO_PATRON;
    return purse_check(cast->player, ability->spell->price(cast));
}

static bool would_help(const World *world, const Cast *cast) {
    const Spell *spell = cast->ability.spell;
    uint32_t flags = spell_flags(&cast->ability);
    if (!(flags & SPELL_SPREADS) || cast->level->area <= 0) {
        const Unit *unit = flags & SPELL_AIMED ? cast->unit : cast->caster;
        return !unit || spell->helps(world, cast, unit);
    }
    bool helps = false;
    IdArray reached = cast_collect(world, cast, cast->point, cast->level->area);
    array_each (id, &reached) {
        const Unit *unit = world_unit(world, *id);
        helps = helps || (unit && spell->helps(world, cast, unit));
    }
    array_free(&reached);
    return helps;
}

Refusal cast_check_aim(const World *world, const Cast *cast) {
    const Spell *spell = cast->ability.spell;
    Refusal refusal = cast->target ? cast_admits(world, cast, cast->target) : ACCEPTED;
    if (refusal == ACCEPTED && cast->target && is_concealed_from(world, cast->player, cast->target))
        refusal = REFUSAL_TARGET_UNSEEN;
    if (refusal == ACCEPTED && spell->check) refusal = spell->check(world, cast);
    if (refusal == ACCEPTED && spell->helps && !cast->is_undo && !would_help(world, cast)) refusal = REFUSAL_NOT_NEEDED;
    return refusal;
}

// A spell for a point takes a widget's place. An item that needs no target ignores one.
static Refusal aim(const World *world, const Order *order, Cast *cast) {
    uint32_t aims = cast->is_undo ? 0 : spell_flags(&cast->ability) & SPELL_AIMED;
    if (!aims) return order->aim == AIM_NONE || cast->ability.item ? ACCEPTED : REFUSAL_BAD_TARGET;
    if (order->aim == AIM_NONE && spell_flags(&cast->ability) & SPELL_AIM_IS_OPTIONAL) return ACCEPTED;
    if (order->aim == AIM_NONE && cast->ability.spell->find) {
        if (cast->ability.spell->find(world, cast)) return ACCEPTED;
        return cast->level->targets & TARGET_DEAD ? REFUSAL_NO_CORPSE : REFUSAL_BAD_TARGET;
    }
    const Widget *target = order_widget(world, order);
    if (order->aim == AIM_NONE || (order->aim == AIM_WIDGET && !target)) return REFUSAL_BAD_TARGET;
    if (target && aims & SPELL_AT_WIDGET && (aims == SPELL_AT_WIDGET || cast_admits(world, cast, target) == ACCEPTED))
        cast_aim(cast, target, order->point);
    else if (aims & SPELL_AT_POINT)
        cast_aim(cast, NULL, target ? target->position : order->point);
    else
        return REFUSAL_BAD_TARGET;
    return ACCEPTED;
}

static Refusal try_cast(const World *world, const Order *order, Cast *cast) {
    Refusal refusal = cast_check_caster(world, cast);
    if (refusal == ACCEPTED) refusal = aim(world, order, cast);
    return refusal == ACCEPTED ? cast_check_aim(world, cast) : refusal;
}

bool cast_for_patron(Cast *cast, Player *patron) {
    if (patron == cast->player) return true;
    if (!patron || !cast->ability.spell->price || !shop_is_open_to(cast->caster, patron)) return false;
    cast->player = patron;
    cast->player_slot = patron->slot;
    return true;
}

static bool is_item_order(int32_t id) { return id >= ORDER_USE_ITEM && id < ORDER_USE_ITEM + INVENTORY_SLOTS; }

static const Item *item_ordered(const World *world, const Unit *unit, const Order *order) {
    return order->item ? world_item(world, order->item) : inventory_item(world, unit, order->id - ORDER_USE_ITEM);
}

// A spell that is meant for items has an order with a number and no name, with which maps make a dummy cast it. Few of
// those numbers are on record, so any number in their two runs will do.
static bool spell_takes_order(const Ability *ability, int32_t id) {
    enum { FIRST_ROC = 852257, LAST_ROC = 852457, FIRST_TFT = 852606, LAST_TFT = 852629 };
    if (ability->order) return id == spell_order(ability) || (ability->finding_order && id == ability->finding_order);
    bool is_for_items = (id >= FIRST_ROC && id <= LAST_ROC) || (id >= FIRST_TFT && id <= LAST_TFT);
    return is_for_items && (ability->spell->effect || ability->spell->touch);
}

// Of several abilities with one order, the first that can be cast takes it.
Refusal cast_from_order(const World *world, const Unit *unit, const Order *order, Rawcode only, Cast *cast) {
    if (is_item_order(order->id)) {
        const Ability *ability = item_spell(unit, item_ordered(world, unit, order));
        if (!ability) return REFUSAL_UNKNOWN_ORDER;
        *cast = cast_of(unit, ability);
        cast->is_undo = spell_is_on(world, unit, ability);
        return try_cast(world, order, cast);
    }
    Refusal answer = REFUSAL_UNKNOWN_ORDER;
    array_each (ability, &unit->abilities) {
        if (!ability->spell || ability->item || (only && ability->type_id != only)) continue;
        bool is_undo = ability->order && ability->spell->undo && order->id == spell_second_order(ability);
        if (!is_undo && !spell_takes_order(ability, order->id)) continue;
        *cast = cast_of(unit, ability);
        cast->is_undo = is_undo;
        if (order->patron && !cast_for_patron(cast, world_player(world, order->patron - 1))) continue;
        Refusal refusal = try_cast(world, order, cast);
        if (refusal == ACCEPTED) return refusal;
        if (answer == REFUSAL_UNKNOWN_ORDER) answer = refusal;
    }
    return answer;
}

float cast_range(const Cast *cast) {
    // The grid lets no walker get much nearer than this.
    enum { LEAST_RANGE = CELL_SIZE };
    return spell_flags(&cast->ability) & SPELL_ANY_RANGE ? INFINITY : float_max(cast->level->range, LEAST_RANGE);
}

bool cast_is_in_range(const Cast *cast, float margin) {
    const Unit *unit = cast->caster;
    float range = cast_range(cast) + margin;
    if (cast->target) return cast->unit == unit || unit_gap(unit, cast->target) <= range;
    return vec2_within(unit_position(unit), cast->point, range + unit->type->collision);
}

bool cast_is_instant(const Cast *cast) {
    uint32_t flags = spell_flags(&cast->ability);
    if (flags & SPELL_CHANNELS && !cast->is_undo) return false;
    return flags & SPELL_INSTANT || (cast->ability.item && !(flags & SPELL_AIMED));
}

static void obey_instant(World *world, Unit *unit, const Order *order) {
    Cast cast;
    if (cast_from_order(world, unit, order, 0, &cast) == ACCEPTED) cast_at_once(world, &cast);
}

static const Ability *autocast_ordered(const World *world, const Unit *unit, const Order *order) {
    array_each (ability, &unit->abilities) {
        if (!ability->order || ability->item || !(ability->spell->flags & SPELL_AUTOCAST)) continue;
        int32_t on = spell_second_order(ability);
        if ((order->id == on || order->id == on + 1) && ability_is_usable(world, unit, ability) &&
            player_tech(unit->owner, ability->type_id).is_available)
            return ability;
    }
    return NULL;
}

static void switch_autocast(World *world, Unit *unit, const Order *order) {
    const Ability *ability = autocast_ordered(world, unit, order);
    if (order->id == spell_second_order(ability))
        unit->casting.autocast = ability->type_id;
    else if (spell_is_autocast(unit, ability))
        unit->casting.autocast = 0;
    unit_refresh(world, unit);
}

Refusal plan_spell_order(const World *world, const Unit *unit, Plan *plan) {
    Order *order = &plan->order;
    if (order->aim == AIM_NONE && !order->patron && autocast_ordered(world, unit, order)) {
        plan->at_once = switch_autocast;
        return ACCEPTED;
    }
    Cast cast;
    Refusal refusal = cast_from_order(world, unit, order, 0, &cast);
    if (refusal != ACCEPTED) return refusal;
    order->item = cast.ability.item;
    if (cast_is_instant(&cast)) {
        plan->at_once = obey_instant;
        return unit_is_held(unit) ? REFUSAL_BUSY : ACCEPTED;
    }
    plan->activity = ACTIVITY_CAST;
    // A spell for a point does not follow the unit that was clicked.
    if (order->aim == AIM_WIDGET && !cast.target) {
        order->aim = AIM_POINT;
        order->target = 0;
    }
    return unit->stats.speed > 0 || cast_is_in_range(&cast, 0) ? ACCEPTED : REFUSAL_OUT_OF_RANGE;
}

// The nearest that can, and one that is not casting already if there is any.
Unit *casting_pick_caster(const World *world, const IdArray *units, Order order) {
    Unit *best = NULL;
    float least = INFINITY;
    array_each (id, units) {
        Unit *unit = world_unit(world, *id);
        Cast cast;
        if (!unit || order.aim == AIM_NONE || cast_from_order(world, unit, &order, 0, &cast) != ACCEPTED ||
            order_check(world, unit, order) != ACCEPTED)
            continue;
        if (spell_flags(&cast.ability) & SPELL_ALL_CAST) return NULL;
        bool is_busy = unit->activity.kind == ACTIVITY_CAST || unit_is_held(unit);
        float distance = vec2_distance(cast.origin, cast.point) +
                         (is_busy ? world_bounds(world).max.x - world_bounds(world).min.x : 0);
        if (distance >= least) continue;
        least = distance;
        best = unit;
    }
    return best;
}
