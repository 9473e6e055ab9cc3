// Making a summon, and the bond between it and its master.
#include "sim/abilities/summons/parts.h"

SCHEMA(summon_schema, Summon, FIELD(Summon, master), FIELD(Summon, ability), FIELD(Summon, is_bound),
       FIELD(Summon, is_illusion), FIELD(Summon, damage_dealt), FIELD(Summon, damage_taken),
       FIELD(Summon, generation, COUNTER), FIELD(Summon, strikes, COUNTER), ARRAY_FIELD(Summon, minions, u64_schema));

Rawcode level_id(const AbilityLevel *level, int32_t field, int32_t index) {
    Span rest = span_of(level->data_text[field]), word;
    while (span_split(&rest, ',', &word))
        if (index-- == 0) return word.size == sizeof(Rawcode) ? RAWCODE(word.data) : 0;
    return 0;
}

const UnitType *level_unit_in(const World *world, const AbilityLevel *level, int32_t field, int32_t index) {
    return content_unit(world->content, level_id(level, field, index));
}

bool ability_time_is_up(Ability *ability, float seconds) {
    ability->tally += PULSE_SECONDS;
    if (ability->tally < seconds) return false;
    ability->tally = 0;
    return true;
}

Cast cast_of_buff(const World *world, const Unit *bearer, const Buff *buff) {
    Cast cast = cast_of(bearer, &buff->cause);
    Player *player = world_player(world, buff->player_slot);
    cast.caster = world_unit(world, buff->source);
    cast.caster_id = buff->source;
    if (player) cast.player = player;
    cast.player_slot = cast.player->slot;
    return cast;
}

Calling calling_of(const Cast *cast, const UnitType *type, Vec2 position, float seconds) {
    Calling calling = {type, position, cast->caster ? cast->caster->facing : 0, time_from_seconds(seconds),
                       .mark = cast_buff(cast, BUFF_PLAIN)};
    calling.mark.type_id = buff_type(&cast->ability, 0, "BTLF");
    return calling;
}

Vec2 cast_ahead(const Cast *cast) {
    return vec2_add(unit_position(cast->caster), vec2_scale(vec2_from_angle(cast->caster->facing), cast->level->area));
}

static bool serves(const Unit *minion, const Unit *master) {
    return minion && unit_is_alive(minion) && minion->summon.master == master->widget.id;
}

static void enlist(const World *world, Unit *master, Unit *minion) {
    IdArray *minions = &master->summon.minions;
    int32_t kept = 0;
    array_each (id, minions)
        if (serves(world_unit(world, *id), master)) minions->items[kept++] = *id;
    minions->count = kept;
    minion->summon.master = master->widget.id;
    array_push(minions, minion->widget.id);
}

Unit *summon_prepare(World *world, const Cast *cast, const Calling *calling) {
    Unit *master = cast->caster && unit_is_alive(cast->caster) ? cast->caster : NULL;
    if (!calling->type || (calling->is_bound && !master)) return NULL;
    Vec2 position = box_clamp(world_bounds(world), calling->position);
    Unit *unit = unit_prepare_summon(world, (UnitSpawn){calling->type, cast->player, position, calling->facing});
    if (!unit) return NULL;
    unit->summon.ability = cast->ability.type_id;
    unit->summon.is_bound = calling->is_bound;
    if (master) enlist(world, master, unit);

    Buff mark = calling->mark;
    mark.flags |= calling->lifetime ? BUFF_TIMED_LIFE : BUFF_POSITIVE;
    bool matters = calling->lifetime || cast->level->buffs.count || mark.conditions || !(mark.flags & BUFF_PLAIN);
    if (mark.type_id && matters) buff_apply(world, unit, mark, 0);
    if (calling->lifetime) unit_start_timed_life(world, unit, calling->lifetime);
    return unit;
}

void summon_release(World *world, const Cast *cast, Unit *unit) {
    unit_release_summon(world, unit, cast->caster && !cast->caster->widget.is_removed ? cast->caster : NULL);
}

Unit *summon_one(World *world, const Cast *cast, const Calling *calling) {
    Unit *unit = summon_prepare(world, cast, calling);
    if (unit) summon_release(world, cast, unit);
    return unit;
}

void summon_several(World *world, const Cast *cast, const Calling *calling, int32_t count, ArtKind art) {
    for (; count > 0; count--) {
        Unit *unit = summon_one(world, cast, calling);
        if (!unit) return;
        cast_flash(world, cast, art, &unit->widget);
    }
}

IdArray minions_of(const World *world, const Unit *master, Rawcode ability) {
    IdArray found = {0};
    array_each (id, &master->summon.minions) {
        const Unit *minion = world_unit(world, *id);
        if (serves(minion, master) && minion->summon.ability == ability) array_push(&found, *id);
    }
    return found;
}

void minions_dismiss(World *world, const Unit *master, Rawcode ability, int32_t kept) {
    IdArray minions = minions_of(world, master, ability);
    for (int32_t i = 0; i < minions.count - int_max(kept, 0); i++)
        unit_slay(world, world_unit(world, minions.items[i]), NULL);
    array_free(&minions);
}

bool summon_is_lacking(const World *world, Cast *cast) {
    IdArray minions = minions_of(world, cast->caster, cast->ability.type_id);
    bool has_none = minions.count == 0;
    array_free(&minions);
    return has_none;
}

void unit_destroy(World *world, Unit *unit, Unit *killer) {
    unit->explodes |= !unit_is_hero(unit);
    unit_slay(world, unit, killer);
}

Refusal check_creep_level(const World *world, const Unit *unit, float highest) {
    return (unit_is_creep(world, unit) && (float)unit->type->level > highest) || unit_has(unit, CONDITION_RESISTANT)
               ? REFUSAL_TOO_POWERFUL
               : ACCEPTED;
}

static void cease(World *world, Unit *unit, UNUSED Ability *ability) {
    confinement_cease(world, unit);
    // By index, because each death runs scripts.
    for (int32_t i = 0; i < unit->summon.minions.count; i++) {
        Unit *minion = world_unit(world, unit->summon.minions.items[i]);
        if (serves(minion, unit) && minion->summon.is_bound) unit_slay(world, minion, NULL);
    }
}

static void leave_master(UNUSED World *world, Unit *unit, UNUSED Ability *ability) { unit->summon.master = 0; }

const Behaviour summon_hooks = {.flags = ABILITY_INNATE,
                                .hear = {[MOMENT_REMOVED] = cease, [MOMENT_OWNER_CHANGED] = leave_master}};
