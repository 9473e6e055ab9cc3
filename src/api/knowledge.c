#include "api/knowledge.h"

enum { STEPS_BETWEEN_LOOKS = 10, STEPS_BETWEEN_SURVEYS = 160, FARTHEST_PLACE = 1000000 };

SCHEMA(recollection_schema, Recollection, FIELD(Recollection, id), FIELD(Recollection, type_id),
       FIELD(Recollection, owner_slot), FIELD(Recollection, gold), FIELD(Recollection, position),
       FIELD(Recollection, facing), FIELD(Recollection, life), FIELD(Recollection, max_life),
       FIELD(Recollection, progress), FIELD(Recollection, is_invulnerable));
SCHEMA(player_memory_schema, PlayerMemory, ARRAY_FIELD(PlayerMemory, buildings, recollection_schema));
SCHEMA(felling_schema, Felling, FIELD(Felling, id), FIELD(Felling, unaware));
SCHEMA(happening_schema, Happening, FIELD(Happening, step), FIELD(Happening, kind), FIELD(Happening, unit),
       FIELD(Happening, other), FIELD(Happening, type_id), FIELD(Happening, code), FIELD(Happening, owner_slot),
       FIELD(Happening, other_slot), FIELD(Happening, position), FIELD(Happening, amount), FIELD(Happening, witnesses),
       FIELD(Happening, witnesses_of_other));
SCHEMA(knowledge_schema, Knowledge, STRUCT_FIELD(Knowledge, memories, player_memory_schema),
       ARRAY_FIELD(Knowledge, fellings, felling_schema), ARRAY_FIELD(Knowledge, happenings, happening_schema),
       FIELD(Knowledge, told), FIELD(Knowledge, lost), ARRAY_FIELD(Knowledge, messages, text_schema));

PlayerSet world_participants(const World *world) {
    PlayerSet found = 0;
    for (int32_t slot = 0; slot < world->content->map.max_players; slot++)
        if (world_player(world, slot)->slot_state != SLOT_EMPTY) found |= 1U << slot;
    return found;
}

bool player_perceives(const World *world, const Player *player, const Widget *widget) {
    const Unit *unit = widget_as(widget, KIND_UNIT);
    if (!player || (unit && player_controls(player, unit))) return true;
    // Maps cast their spells through unselectable units that have no model.
    return !(unit && unit->stats.is_locust) && vision_sees(world, player, widget);
}

bool recollection_holds(const World *world, const Player *player, const Recollection *building) {
    const Widget *widget = world_widget(world, building->id);
    return !vision_sees_point(world, player, building->position) &&
           !(widget && player_perceives(world, player, widget));
}

static const Recollection *find(const PlayerMemory *memory, Id id) {
    array_each (building, &memory->buildings)
        if (building->id == id) return building;
    return NULL;
}

const Recollection *knowledge_recall(const Knowledge *knowledge, const World *world, const Player *player, Id id) {
    const Recollection *building = player ? find(&knowledge->memories[player->slot], id) : NULL;
    return building && recollection_holds(world, player, building) ? building : NULL;
}

bool knowledge_has_standing(const Knowledge *knowledge, const World *world, const Player *player,
                            const Destructable *destructable) {
    const Widget *widget = &destructable->widget;
    FogState fog = player ? vision_state_under(world, player, widget) : FOG_VISIBLE;
    if (fog == FOG_MASKED || widget->is_hidden || widget->is_removed) return false;
    if (!widget->is_dead || !player || fog == FOG_VISIBLE) return !widget->is_dead;
    array_each (felling, &knowledge->fellings)
        if (felling->id == widget->id) return felling->unaware & player_bit(player);
    return false;
}

static void forget_outdated(PlayerMemory *memory, const World *world, const Player *player) {
    int32_t kept = 0;
    array_each (building, &memory->buildings)
        if (recollection_holds(world, player, building)) memory->buildings.items[kept++] = *building;
    memory->buildings.count = kept;
}

// Mines and shops are known wherever the land is, but not what has happened to them.
static bool is_new_landmark(const PlayerMemory *memory, const World *world, const Player *player, const Unit *unit) {
    return unit->owner == world_neutral(world, NEUTRAL_PASSIVE) && !unit->stats.is_invisible &&
           vision_state_at(world, player, unit_position(unit)) == FOG_FOGGED && !find(memory, unit->widget.id);
}

static void look_at(PlayerMemory *memory, const World *world, const Player *player, const Unit *unit) {
    const Widget *widget = &unit->widget;
    bool is_seen = player_perceives(world, player, widget);
    if (!is_seen && (world->steps % STEPS_BETWEEN_SURVEYS || !is_new_landmark(memory, world, player, unit))) return;
    array_push(&memory->buildings,
               (Recollection){widget->id, unit->type_id, unit->owner_slot, is_seen ? mine_gold(world, unit) : 0,
                              widget->position, unit->footprint_facing,
                              is_seen ? widget_life(world, widget) : widget->life.max, widget->life.max,
                              site_progress(unit), widget_is_invulnerable(widget)});
}

static void look_at_fellings(Knowledge *knowledge, const World *world) {
    int32_t kept = 0;
    array_each (felling, &knowledge->fellings) {
        const Widget *widget = world_widget(world, felling->id);
        if (!widget || !widget->is_dead) continue;
        for (PlayerSet left = felling->unaware; left; left &= left - 1) {
            const Player *player = world_player(world, __builtin_ctz(left));
            if (vision_sees(world, player, widget)) felling->unaware &= ~player_bit(player);
        }
        if (felling->unaware) knowledge->fellings.items[kept++] = *felling;
    }
    knowledge->fellings.count = kept;
}

void knowledge_update(Knowledge *knowledge, const World *world) {
    if (world->steps % STEPS_BETWEEN_LOOKS) return;
    PlayerSet participants = world_participants(world);
    for (PlayerSet left = participants; left; left &= left - 1)
        forget_outdated(&knowledge->memories[__builtin_ctz(left)], world, world_player(world, __builtin_ctz(left)));
    pool_each (unit, &world->units) {
        if (!unit->type->is_building || unit->is_uprooted || !unit_is_present(unit) || unit->stats.is_locust) continue;
        for (PlayerSet left = participants & ~player_bit(unit->owner); left; left &= left - 1)
            look_at(&knowledge->memories[__builtin_ctz(left)], world, world_player(world, __builtin_ctz(left)), unit);
    }
    look_at_fellings(knowledge, world);
}

bool knowledge_is_sound(const Knowledge *knowledge, const World *world) {
    bool ok = knowledge->told >= 0 && knowledge->told <= knowledge->happenings.count && knowledge->lost >= 0 &&
              knowledge->lost < INT64_MAX / 2;
    for (int32_t slot = 0; slot < MAX_PLAYERS; slot++) {
        array_each (building, &knowledge->memories[slot].buildings)
            ok &= content_unit(world->content, building->type_id) && world_player(world, building->owner_slot) &&
                  id_is_live(building->id) &&
                  box_contains(box_around((Vec2){0, 0}, FARTHEST_PLACE), building->position) &&
                  isfinite(building->position.x + building->position.y + building->facing);
    }
    array_each (felling, &knowledge->fellings)
        ok &= id_is_live(felling->id) && !(felling->unaware >> world->content->map.max_players);
    array_each (message, &knowledge->messages) ok &= *message != NULL;
    return ok;
}
