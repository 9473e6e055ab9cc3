// Gold mines, and the haunted and entangled mines that cover them.
#include "sim/economy/parts.h"

SCHEMA(mine_schema, Mine, FIELD(Mine, cover), FIELD(Mine, covered), ARRAY_FIELD(Mine, crew, u64_schema),
       ARRAY_FIELD(Mine, waiting, u64_schema), FIELD(Mine, alarm, .local = true), FIELD(Mine, turn, COUNTER));

MineKind mine_kind(const Unit *unit, const AbilityLevel **level) {
    MineKind found = MINE_NONE;
    array_each (ability, &unit->abilities) {
        Rawcode code = ability->type->code;
        MineKind kind = code == RAWCODE("Agld")   ? MINE_PLAIN
                        : code == RAWCODE("Abgm") ? MINE_HAUNTED
                        : code == RAWCODE("Aegm") ? MINE_ENTANGLED
                                                  : MINE_NONE;
        if (kind <= found) continue;
        if (level) *level = ability_level(ability);
        found = kind;
    }
    return found;
}

bool mine_is_free(const Unit *unit) {
    return unit_is_present(unit) && !unit->mine.cover && mine_kind(unit, NULL) == MINE_PLAIN;
}

Unit *mine_outermost(const World *world, Id mine) {
    Unit *unit = world_unit(world, mine);
    return unit && unit->mine.cover ? world_unit(world, unit->mine.cover) : unit;
}

int32_t mine_gold(const World *world, const Unit *mine) {
    const Unit *covered = world_unit(world, mine->mine.covered);
    return (covered ? covered : mine)->resources;
}

void mine_set_gold(World *world, Unit *mine, int32_t gold) {
    Unit *covered = world_unit(world, mine->mine.covered);
    (covered ? covered : mine)->resources = gold;
}

int32_t mine_take_gold(World *world, Unit *mine, int32_t wanted) {
    int32_t left = mine_gold(world, mine), taken = int_min(wanted, left);
    mine_set_gold(world, mine, left - taken);
    return taken;
}

void mine_collapse_if_empty(World *world, Unit *mine) {
    if (mine_gold(world, mine) > 0) return;
    Unit *covered = world_unit(world, mine->mine.covered);
    unit_kill(world, mine, NULL);
    if (covered && covered->resources <= 0) unit_kill(world, covered, NULL);
}

static void turn_out(World *world, IdArray *workers) {
    while (workers->count) {
        Unit *worker = world_unit(world, workers->items[0]);
        array_remove(workers, 0);
        if (worker) harvest_leave_workplace(world, worker);
    }
}

void mine_turn_out_crew(World *world, Unit *mine) {
    turn_out(world, &mine->mine.waiting);
    turn_out(world, &mine->mine.crew);
}

void mine_cover(World *world, Unit *cover, Unit *mine) {
    if (cover == mine || !unit_is_alive(cover) || !unit_is_alive(mine) || cover->mine.covered || mine->mine.cover)
        return;
    cover->mine.covered = mine->widget.id;
    cover->resources = 0;
    mine->mine.cover = cover->widget.id;
    mine_turn_out_crew(world, mine);
    if (mine->mine.cover) unit_set_hidden(world, mine, true);
}

static const AbilityType *type_ability(const Content *content, const UnitType *type, Rawcode code) {
    for (int32_t i = 0; type && i < type->abilities.count; i++) {
        const AbilityType *ability = content_ability(content, type->abilities.items[i]);
        if (ability && ability->code == code) return ability;
    }
    return NULL;
}

// Retail's own type, or in other data the first that has the ability.
static const UnitType *stock_type(const Content *content, Rawcode id, Rawcode code) {
    const UnitType *type = content_unit(content, id);
    for (int32_t i = 0; !type && i < content->unit_count; i++)
        if (type_ability(content, &content->units[i], code)) type = &content->units[i];
    return type;
}

static const UnitType *plain_type(const Content *content) {
    return stock_type(content, RAWCODE("ngol"), RAWCODE("Agld"));
}
const UnitType *mine_haunted_type(const Content *content) {
    return stock_type(content, RAWCODE("ugol"), RAWCODE("Abgm"));
}

int32_t mine_default_gold(const Content *content) {
    const AbilityType *ability = type_ability(content, plain_type(content), RAWCODE("Agld"));
    return ability ? level_amount(&ability->levels[0], STARTING_GOLD) : 0;
}

static bool has_other_mine_on_top(const World *world, const Unit *cover) {
    spatial_each (Unit, other, &world->unit_index, box_around(unit_position(cover), TILE_SIZE))
        if (unit_is_alive(other) && vec2_within(unit_position(other), unit_position(cover), TILE_SIZE) &&
            mine_kind(other, NULL) != MINE_NONE)
            return true;
    return false;
}

// A cover that a script made has no mine under it until it is gone.
static void leave_new_mine(World *world, Unit *cover) {
    const UnitType *type = plain_type(world->content);
    if (!type || type == cover->type || cover->is_site || cover->resources <= 0 || has_other_mine_on_top(world, cover))
        return;
    int32_t gold = cover->resources;
    cover->resources = 0;
    Unit *mine = unit_create(
        world, (UnitSpawn){type, world_neutral(world, NEUTRAL_PASSIVE), unit_position(cover), cover->footprint_facing});
    if (mine) mine->resources = gold;
}

void mine_cease(World *world, Unit *mine) {
    Mine *state = &mine->mine;
    Unit *cover = world_unit(world, state->cover), *covered = world_unit(world, state->covered);
    state->cover = state->covered = 0;
    alarm_cancel(world, &state->alarm);
    if (cover) {
        cover->mine.covered = 0;
        cover->resources = mine->resources;
        mine->resources = 0;
    }
    if (covered) {
        covered->mine.cover = 0;
        // Death triggers may ask the cover what was left.
        mine->resources = covered->resources;
        unit_set_hidden(world, covered, false);
    } else if (mine->resources > 0 && mine_kind(mine, NULL) > MINE_PLAIN) {
        leave_new_mine(world, mine);
    }
    mine_turn_out_crew(world, mine);
}
