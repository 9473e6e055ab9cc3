// The tables of units and corpses.
#include "api/parts.h"

static uint32_t flag_if(bool holds, uint32_t flag) { return holds ? flag : 0; }

static uint32_t flags_of_owner(const Reading *reading, const Player *owner) {
    const Player *player = reading->player;
    uint32_t neutral = flag_if(player_is_neutral(reading->world, owner), WARKEEP_UNIT_NEUTRAL);
    if (!player) return neutral;
    if (owner == player) return WARKEEP_UNIT_OWN;
    return !player_is_ally(player, owner) ? WARKEEP_UNIT_ENEMY | neutral : neutral ? neutral : WARKEEP_UNIT_ALLY;
}

static uint32_t flags_of_unit(const Reading *reading, const Unit *unit) {
    const Player *player = reading->player;
    bool is_disguised =
        unit->summon.is_illusion && player && player != unit->owner && !player_is_ally(unit->owner, player);
    return (flags_of_type(reading->world->content, unit->type) & ~(uint32_t)WARKEEP_UNIT_FLYING) |
           flags_of_owner(reading, unit->owner) | flag_if(unit_is_flying(unit), WARKEEP_UNIT_FLYING) |
           flag_if(unit->is_site, WARKEEP_UNIT_UNFINISHED) |
           flag_if(unit->stats.is_invisible && vision_is_invisible(reading->world, unit), WARKEEP_UNIT_INVISIBLE) |
           flag_if(widget_is_invulnerable(&unit->widget), WARKEEP_UNIT_INVULNERABLE) |
           flag_if(unit_is_held(unit), WARKEEP_UNIT_STUNNED) |
           flag_if(unit->fight.phase >= FIGHT_SWINGING, WARKEEP_UNIT_ATTACKING) |
           flag_if(unit->animation == ANIMATION_WALK, WARKEEP_UNIT_MOVING) |
           flag_if(!is_disguised && unit->classes & CLASS_SUMMONED, WARKEEP_UNIT_SUMMONED) |
           flag_if(!is_disguised && unit->summon.is_illusion, WARKEEP_UNIT_ILLUSION);
}

static Id if_known(const Reading *reading, Id id) {
    const World *world = reading->world;
    if (!id) return 0;
    const Widget *widget = world_widget(world, id);
    const Destructable *destructable = widget_as(widget, KIND_DESTRUCTABLE);
    bool is_known = destructable ? knowledge_has_standing(reading->knowledge, world, reading->player, destructable)
                                 : (widget && player_perceives(world, reading->player, widget)) ||
                                       knowledge_recall(reading->knowledge, world, reading->player, id);
    return is_known ? id : 0;
}

static void add_private(WarkeepUnit *row, const Reading *reading, const Unit *unit) {
    const World *world = reading->world;
    const Order *order = &unit->activity.order;
    const Production *production = &unit->production;
    bool fights = unit->fight.phase != FIGHT_NONE;
    row->flags |= flag_if(reading->player, WARKEEP_UNIT_CONTROLLED) |
                  flag_if(unit->activity.kind == ACTIVITY_IDLE && !fights && !production->queue.count && !unit->is_site,
                          WARKEEP_UNIT_IDLE) |
                  flag_if(unit->widget.is_hidden, WARKEEP_UNIT_HIDDEN);
    if (unit->harvester.load) {
        row->gold = harvester_load(&unit->harvester, STATE_GOLD);
        row->lumber = harvester_load(&unit->harvester, STATE_LUMBER);
    }
    row->order = (uint32_t)order_current(world, unit);
    row->target = if_known(reading, fights ? unit->fight.target : order->aim == AIM_WIDGET ? order->target : 0);
    if (row->order && order->aim == AIM_POINT) {
        row->order_x = order->point.x;
        row->order_y = order->point.y;
    }
    row->attack_wait = float_max(time_to_seconds(unit->fight.ready_at - world->time), 0);
    if (production->queue.count) {
        row->making = production->queue.items[0].code;
        row->progress = production_progress(world, unit);
    }
    row->job_count = production->queue.count;
    row->experience = unit->hero.experience;
    row->skill_points = unit->hero.skill_points;
    row->queued_orders = unit->queue.count;
}

static void add_unit(Rows *rows, const Reading *reading, const Unit *unit) {
    const World *world = reading->world;
    const UnitStats *stats = &unit->stats;
    WarkeepUnit row = {.id = unit->widget.id,
                       .type = unit->type_id,
                       .owner = unit->owner_slot,
                       .flags = flags_of_unit(reading, unit),
                       .x = unit->widget.position.x,
                       .y = unit->widget.position.y,
                       .facing = unit->facing,
                       .radius = unit->type->collision,
                       .life = widget_life(world, &unit->widget),
                       .max_life = unit->widget.life.max,
                       .mana = gauge_read(&unit->mana, world->time),
                       .max_mana = unit->mana.max,
                       .armor = stats->armor,
                       .speed = stats->speed,
                       .level = unit->hero.level ? unit->hero.level : unit->type->level,
                       .progress = unit->is_site ? site_progress(unit) : 0};
    if (stats->weapons_enabled) {
        const WeaponStats *weapon = &stats->weapons[!(stats->weapons_enabled & 1)];
        row.damage = dice_mean(weapon->damage) + stats->damage_bonus;
        row.range = weapon->range;
    }
    if (row.flags & WARKEEP_UNIT_GOLD_MINE) row.gold = mine_gold(world, unit);
    if (player_controls(reading->player, unit)) add_private(&row, reading, unit);
    rows_add(rows, &row, sizeof row);
}

static void add_recollection(Rows *rows, const Reading *reading, const Recollection *building) {
    const World *world = reading->world;
    const UnitType *type = content_unit(world->content, building->type_id);
    bool is_site = building->progress < 1;
    uint32_t flags = WARKEEP_UNIT_REMEMBERED | flags_of_type(world->content, type) |
                     flags_of_owner(reading, world_player(world, building->owner_slot)) |
                     flag_if(is_site, WARKEEP_UNIT_UNFINISHED) |
                     flag_if(building->is_invulnerable, WARKEEP_UNIT_INVULNERABLE);
    ROWS_ADD(rows, WarkeepUnit, .id = building->id, .type = building->type_id, .owner = building->owner_slot,
             .flags = flags, .x = building->position.x, .y = building->position.y, .facing = building->facing,
             .radius = type->collision, .life = building->life, .max_life = building->max_life, .level = type->level,
             .gold = building->gold, .progress = is_site ? building->progress : 0);
}

void read_units(const Reading *reading, Rows *rows) {
    const World *world = reading->world;
    pool_each (unit, &world->units)
        if (unit_is_alive(unit) && player_perceives(world, reading->player, &unit->widget))
            add_unit(rows, reading, unit);
    if (!reading->player) return;
    array_each (building, &reading->knowledge->memories[reading->player->slot].buildings)
        if (recollection_holds(world, reading->player, building)) add_recollection(rows, reading, building);
}

static bool is_known_corpse(const Reading *reading, const Unit *unit) {
    if (!reading->player || (unit_is_hero(unit) && player_controls(reading->player, unit))) return true;
    // A hero who has faded away is not there for others.
    return unit->decay != DECAY_AWAITING_REVIVAL && !unit->stats.is_locust &&
           vision_sees(reading->world, reading->player, &unit->widget);
}

void read_corpses(const Reading *reading, Rows *rows) {
    pool_each (unit, &reading->world->units)
        if (unit->widget.is_dead && !unit->widget.is_removed && is_known_corpse(reading, unit))
            add_unit(rows, reading, unit);
}
