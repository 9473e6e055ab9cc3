#include "sim/world.h"

enum { RIDDEN_STAGES = 1 << CLASH_IMPACT | 1 << CLASH_HIT | 1 << CLASH_SPLASHED | 1 << CLASH_LANDED };

SCHEMA(rider_schema, Rider, STRUCT_FIELD(Rider, ability, ability_schema), FIELD(Rider, is_buff));

static ClashHook hook_of(const Behaviour *behaviour, bool as_buff, ClashStage stage) {
    return as_buff ? INHERITED(behaviour, buff.on[stage]) : INHERITED(behaviour, on[stage]);
}

uint32_t clashes_heard(const Behaviour *behaviour, bool as_buff) {
    uint32_t stages = 0;
    for (; behaviour; behaviour = behaviour->parent)
        for (ClashStage stage = 0; stage < CLASH_STAGE_COUNT; stage++)
            if ((as_buff ? behaviour->buff.on : behaviour->on)[stage]) stages |= 1U << stage;
    return stages & RIDDEN_STAGES ? stages | 1U << CLASH_LAUNCH : stages;
}

static bool hears(const Behaviour *behaviour, bool as_buff, ClashStage stage) {
    return stage == CLASH_LAUNCH ? clashes_heard(behaviour, as_buff) >> stage & 1
                                 : hook_of(behaviour, as_buff, stage) != NULL;
}

void clash_gather(const World *world, const Unit *unit, ClashStage stage, Witnesses *witnesses) {
    witnesses->count = 0;
    if (!unit_hears(unit, stage)) return;
    array_each (buff, &unit->buffs)
        if (witnesses->count < MAX_WITNESSES && !(buff->flags & BUFF_PLAIN) &&
            hears(buff->cause.behaviour, true, stage))
            witnesses->items[witnesses->count++] = (struct Witness){true, *buff};
    array_each (ability, &unit->abilities)
        if (witnesses->count < MAX_WITNESSES && hears(ability->behaviour, false, stage) &&
            ability_is_usable(world, unit, ability))
            witnesses->items[witnesses->count++] = (struct Witness){false, {.cause = *ability}};
}

static void tell_one(World *world, Unit *unit, ClashStage stage, const struct Witness *witness, Clash *clash) {
    ClashHook hook = hook_of(witness->buff.cause.behaviour, witness->is_buff, stage);
    clash->buff = witness->is_buff ? &witness->buff : NULL;
    if (hook) hook(world, unit, &witness->buff.cause, clash);
    clash->buff = NULL;
}

void clash_tell(World *world, Unit *unit, ClashStage stage, const Witnesses *witnesses, Clash *clash) {
    for (int32_t i = 0; i < witnesses->count && !clash->is_averted; i++)
        tell_one(world, unit, stage, &witnesses->items[i], clash);
}

void clash_hear(World *world, Unit *unit, ClashStage stage, Clash *clash) {
    Witnesses witnesses;
    clash_gather(world, unit, stage, &witnesses);
    clash_tell(world, unit, stage, &witnesses, clash);
}

enum { RANK_FREE, RANK_ARROW, RANK_FIRST_SLOT, RANK_OWN_ORB = RANK_FIRST_SLOT + INVENTORY_SLOTS };

// Arrows come before items, those in the order of their slots, and the unit's own passive orbs last.
static int32_t orb_rank(const World *world, const Unit *unit, const struct Witness *witness) {
    const Ability *ability = &witness->buff.cause;
    if (!(ability->behaviour->flags & ABILITY_ORB)) return RANK_FREE;
    const Item *item = world_item(world, ability->item);
    if (item && !witness->is_buff) return RANK_FIRST_SLOT + int_max(inventory_slot_of(unit, item), 0);
    return ability->behaviour->flags & ABILITY_PASSIVE ? RANK_OWN_ORB : RANK_ARROW;
}

static bool try_to_ride(World *world, const struct Witness *witness, Clash *clash) {
    const Ability *ability = &witness->buff.cause;
    clash->is_averted = false;
    tell_one(world, clash->attacker, CLASH_LAUNCH, witness, clash);
    if (clash->is_averted) return false;
    if (clashes_heard(ability->behaviour, witness->is_buff) & RIDDEN_STAGES &&
        !unit_has(clash->attacker, CONDITION_ILLUSION))
        array_push(&clash->shot->riders, (Rider){*ability, witness->is_buff});
    return true;
}

void clash_launch(World *world, Clash *clash) {
    Witnesses witnesses;
    clash_gather(world, clash->attacker, CLASH_LAUNCH, &witnesses);
    int32_t ranks[MAX_WITNESSES];
    for (int32_t i = 0; i < witnesses.count; i++) ranks[i] = orb_rank(world, clash->attacker, &witnesses.items[i]);
    bool has_orb = false;
    for (int32_t rank = RANK_FREE; rank <= RANK_OWN_ORB && !has_orb; rank++)
        for (int32_t i = 0; i < witnesses.count; i++) {
            // The abilities of one item work together.
            if (ranks[i] != rank || (has_orb && (rank == RANK_ARROW || rank == RANK_OWN_ORB))) continue;
            has_orb |= try_to_ride(world, &witnesses.items[i], clash) && rank != RANK_FREE;
        }
}

void clash_tell_riders(World *world, ClashStage stage, Clash *clash) {
    for (int32_t i = 0; clash->attacker && i < clash->shot->riders.count; i++) {
        Rider rider = clash->shot->riders.items[i];
        ClashHook hook = hook_of(rider.ability.behaviour, rider.is_buff, stage);
        if (hook) hook(world, clash->attacker, &rider.ability, clash);
    }
}
