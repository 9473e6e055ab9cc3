// Notes the world's events, each with who could tell at that moment.
#include "api/parts.h"

enum { MAX_HAPPENINGS = 1 << 18, FIRST_PRIVATE_KIND = WARKEEP_EVENT_USED_ITEM };

static const uint8_t public_kinds[EVENT_KIND_COUNT] = {
    [EVENT_APPEARED] = WARKEEP_EVENT_APPEARED,          [EVENT_DEATH] = WARKEEP_EVENT_DIED,
    [EVENT_ATTACKED] = WARKEEP_EVENT_ATTACKED,          [EVENT_DAMAGED] = WARKEEP_EVENT_DAMAGED,
    [EVENT_SPELL_EFFECT] = WARKEEP_EVENT_CAST,          [EVENT_CONSTRUCT_FINISH] = WARKEEP_EVENT_BUILT,
    [EVENT_UPGRADE_FINISH] = WARKEEP_EVENT_UPGRADED,    [EVENT_HERO_LEVEL] = WARKEEP_EVENT_LEVELLED,
    [EVENT_HERO_REVIVED] = WARKEEP_EVENT_REVIVED,       [EVENT_OWNER_CHANGED] = WARKEEP_EVENT_CHANGED_OWNER,
    [EVENT_ITEM_PICKED_UP] = WARKEEP_EVENT_PICKED_UP,   [EVENT_ITEM_DROPPED] = WARKEEP_EVENT_DROPPED,
    [EVENT_ITEM_USED] = WARKEEP_EVENT_USED_ITEM,        [EVENT_TRAIN_FINISH] = WARKEEP_EVENT_TRAINED,
    [EVENT_RESEARCH_FINISH] = WARKEEP_EVENT_RESEARCHED, [EVENT_HERO_SKILL] = WARKEEP_EVENT_LEARNED,
};

static PlayerSet witnesses_of(const World *world, const Widget *widget, PlayerSet among) {
    PlayerSet found = 0;
    for (; among; among &= among - 1) {
        const Player *player = world_player(world, __builtin_ctz(among));
        if (player_perceives(world, player, widget)) found |= player_bit(player);
    }
    return found;
}

static void note_felling(Knowledge *knowledge, const World *world, const Widget *widget) {
    PlayerSet all = world_participants(world), unaware = all & ~witnesses_of(world, widget, all);
    array_each (felling, &knowledge->fellings) {
        if (felling->id != widget->id) continue;
        felling->unaware = unaware;
        return;
    }
    if (unaware) array_push(&knowledge->fellings, (Felling){widget->id, unaware});
}

static Happening describe(const World *world, const Event *event, const Unit *unit) {
    const Item *item = widget_as(event->other, KIND_ITEM);
    const Unit *other = widget_as(event->other, KIND_UNIT);
    Happening happening = {.step = world->steps,
                           .kind = public_kinds[event->kind],
                           .unit = unit->widget.id,
                           .type_id = unit->type_id,
                           .owner_slot = unit->owner_slot,
                           .position = unit_position(unit),
                           .other = event->other ? event->other->id : 0,
                           .other_slot = other ? other->owner_slot : -1,
                           .code = item && event->kind != EVENT_SPELL_EFFECT ? item->type_id : (Rawcode)event->code,
                           .amount = event->kind == EVENT_HERO_SKILL ? (float)event->level : event->amount};
    PlayerSet among = world_participants(world);
    if (happening.kind >= FIRST_PRIVATE_KIND) among &= unit->owner->alliances[ALLIANCE_SHARED_CONTROL];
    happening.witnesses = witnesses_of(world, &unit->widget, among);
    if (event->other) happening.witnesses_of_other = witnesses_of(world, event->other, happening.witnesses);
    // A carried item has no place of its own.
    if (item && event->kind != EVENT_SPELL_EFFECT) happening.witnesses_of_other = happening.witnesses;
    if (event->kind == EVENT_OWNER_CHANGED) happening.witnesses |= player_bit(event->player);
    return happening;
}

void knowledge_hear(Knowledge *knowledge, const World *world, const Event *event) {
    if (!public_kinds[event->kind] || !event->subject) return;
    const Unit *unit = widget_as(event->subject, KIND_UNIT);
    if (unit && knowledge->happenings.count < MAX_HAPPENINGS)
        array_push(&knowledge->happenings, describe(world, event, unit));
    else if (unit)
        knowledge->lost++;
    else if (event->kind == EVENT_DEATH && widget_as(event->subject, KIND_DESTRUCTABLE))
        note_felling(knowledge, world, event->subject);
}

void knowledge_forget_news(Knowledge *knowledge) {
    Happening *all = knowledge->happenings.items;
    knowledge->happenings.count -= knowledge->told;
    if (knowledge->told) memmove(all, all + knowledge->told, (size_t)knowledge->happenings.count * sizeof *all);
    knowledge->told = 0;
    knowledge->lost = 0;
    while (knowledge->messages.count) free(array_pop(&knowledge->messages));
}

void knowledge_tell_news(Knowledge *knowledge, Report *report) {
    knowledge->told = knowledge->happenings.count;
    array_each (message, &report->messages) array_push(&knowledge->messages, *message);
    report->messages.count = 0;
}

void read_events(const Reading *reading, Rows *rows) {
    PlayerSet reader = reading->player ? player_bit(reading->player) : 0;
    for (int32_t i = 0; i < reading->knowledge->told; i++) {
        const Happening *happening = &reading->knowledge->happenings.items[i];
        if (reader & ~happening->witnesses) continue;
        bool knows_other = !(reader & ~happening->witnesses_of_other);
        ROWS_ADD(rows, WarkeepEvent, .step = happening->step, .unit = happening->unit,
                 .other = knows_other ? happening->other : 0, .kind = happening->kind, .type = happening->type_id,
                 .owner = happening->owner_slot, .x = happening->position.x, .y = happening->position.y,
                 .code = happening->code, .amount = happening->amount,
                 .other_owner = knows_other ? happening->other_slot : -1);
    }
}
