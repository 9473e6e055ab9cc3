#include "natives/script/events.h"

#include "natives/script/script.h"

// The script's playerunitevent and unitevent for each of the world's events; zero where there is none.
static const struct {
    int16_t for_player, for_unit;
} unit_event_ids[EVENT_KIND_COUNT] = {
    [EVENT_DEATH] = {20, 53},
    [EVENT_DECAY] = {21, 54},
    [EVENT_HIDDEN] = {23, 56},
    [EVENT_SELECTED] = {24, 57},
    [EVENT_DESELECTED] = {25, 58},
    [EVENT_HERO_LEVEL] = {41, 78},
    [EVENT_HERO_SKILL] = {42, 79},
    [EVENT_HERO_REVIVABLE] = {43, 80},
    [EVENT_HERO_REVIVED] = {46, 83},
    [EVENT_SUMMONED] = {47, 84},
    [EVENT_ITEM_DROPPED] = {48, 85},
    [EVENT_ITEM_PICKED_UP] = {49, 86},
    [EVENT_OWNER_CHANGED] = {270, 287},
    [EVENT_DETECTED] = {22, 55},
    [EVENT_ORDER] = {38, 75},
    [EVENT_POINT_ORDER] = {39, 76},
    [EVENT_TARGET_ORDER] = {40, 77},
    [EVENT_ACQUIRED] = {0, 60},
    [EVENT_TARGET_IN_RANGE] = {0, 61},
    [EVENT_ATTACKED] = {18, 62},
    [EVENT_DAMAGED] = {308, 52},
    [EVENT_DAMAGING] = {315, 314},
    [EVENT_CONSTRUCT_START] = {26, 0},
    [EVENT_CONSTRUCT_CANCEL] = {27, 64},
    [EVENT_CONSTRUCT_FINISH] = {28, 65},
    [EVENT_UPGRADE_START] = {29, 66},
    [EVENT_UPGRADE_CANCEL] = {30, 67},
    [EVENT_UPGRADE_FINISH] = {31, 68},
    [EVENT_TRAIN_START] = {32, 69},
    [EVENT_TRAIN_CANCEL] = {33, 70},
    [EVENT_TRAIN_FINISH] = {34, 71},
    [EVENT_RESEARCH_START] = {35, 72},
    [EVENT_RESEARCH_CANCEL] = {36, 73},
    [EVENT_RESEARCH_FINISH] = {37, 74},
    [EVENT_REVIVE_START] = {44, 81},
    [EVENT_REVIVE_CANCEL] = {45, 82},
    [EVENT_ITEM_USED] = {50, 87},
    [EVENT_UNIT_SOLD] = {269, 286},
    [EVENT_ITEM_SOLD] = {271, 288},
    [EVENT_ITEM_PAWNED] = {277, 294},
    [EVENT_LOADED] = {51, 88},
    [EVENT_RESCUED] = {19, 63},
    [EVENT_SPELL_CHANNEL] = {272, 289},
    [EVENT_SPELL_CAST] = {273, 290},
    [EVENT_SPELL_EFFECT] = {274, 291},
    [EVENT_SPELL_FINISH] = {275, 292},
    [EVENT_SPELL_END] = {276, 293},
};

bool comparison_holds(Comparison comparison, float value, float limit) {
    switch (comparison) {
    case LESS_THAN: return value < limit;
    case LESS_THAN_OR_EQUAL: return value <= limit;
    case EQUAL: return value == limit;
    case GREATER_THAN_OR_EQUAL: return value >= limit;
    case GREATER_THAN: return value > limit;
    default: return value != limit;
    }
}

float unit_state_value(const World *world, const Unit *unit, int32_t state) {
    switch (state) {
    case UNIT_STATE_LIFE: return unit->widget.is_removed ? 0 : widget_life(world, &unit->widget);
    case UNIT_STATE_MAX_LIFE: return unit->widget.life.max;
    case UNIT_STATE_MANA: return gauge_read(&unit->mana, world->time);
    case UNIT_STATE_MAX_MANA: return unit->mana.max;
    default: return 0;
    }
}

static bool passes_filter(Script *script, Registration *registration, Responses *responses, const void *user) {
    const Event *event = user;
    // A watch on a range has the same number as this event, and is not about the unit's targets.
    if (event->kind == EVENT_TARGET_IN_RANGE && registration->is_periodic) return false;
    // An earlier trigger may have changed the damage.
    responses->amount = event->amount;
    // These ask about the killer, if there is one, and about the new unit.
    bool asks_of_other =
        event->kind == EVENT_DEATH || event->kind == EVENT_TRAIN_FINISH || event->kind == EVENT_UNIT_SOLD;
    const Widget *candidate = asks_of_other ? event->other : event->subject;
    return !candidate || filter_accepts(script, registration->filter, candidate);
}

static void fire_widget_event(Script *script, Event *event, Id hearer, int32_t event_id, const Player *player) {
    if (!event_id || !audience_hears_counted(script, hearer, event_id)) return;
    Responses responses = {.kind = event->kind, .code = event->code, .level = event->level, .point = event->point};
    responses.subject = handle_of(script, event->subject);
    responses.other = handle_of(script, event->other);
    responses.detail = handle_of(script, event->third);
    responses.player = handle_of(script, player);
    responses.source = handle_of(script, event->player);
    Event *outer = script->pending_damage;
    if (event->clash) script->pending_damage = event;
    audience_fire(script, hearer, event_id, &responses, passes_filter, event);
    script->pending_damage = outer;
}

static void hear_widget_event(Script *script, Event *event) {
    const Unit *unit = widget_as(event->subject, KIND_UNIT);
    if (event->kind == EVENT_DEATH)
        fire_widget_event(script, event, event->subject->id, ON_WIDGET_DEATH, unit ? unit->owner : NULL);
    if (!unit) return;
    // The one who selects hears of a selection, and the former owner of a change of owner.
    const Player *player = event->player ? event->player : unit->owner;
    fire_widget_event(script, event, player->id, unit_event_ids[event->kind].for_player, player);
    fire_widget_event(script, event, unit->widget.id, unit_event_ids[event->kind].for_unit, player);
}

// Unlike the other limits, a player's fires on every change that satisfies it.
static bool player_limit_holds(UNUSED Script *script, Registration *registration, UNUSED Responses *responses,
                               const void *user) {
    const Event *event = user;
    return registration->state == event->code &&
           comparison_holds(registration->comparison, (float)event->player->states[event->code], registration->limit);
}

static bool is_for_alliance(UNUSED Script *script, Registration *registration, UNUSED Responses *responses,
                            const void *event) {
    return registration->state == ANY_STATE || registration->state == ((const Event *)event)->code;
}

static bool hour_is_reached(Script *script, Registration *registration, UNUSED Responses *responses, const void *user) {
    const Event *event = user;
    float before = event->amount, now = script->world->daylight.hour, limit = registration->limit;
    if (registration->comparison == EQUAL && !event->code)
        return before <= now ? before < limit && limit <= now : before < limit || limit <= now;
    return comparison_holds(registration->comparison, now, limit) &&
           !comparison_holds(registration->comparison, before, limit);
}

typedef struct Assignment {
    int32_t global;
    float before, after;
} Assignment;

static bool variable_limit_holds(UNUSED Script *script, Registration *registration, UNUSED Responses *responses,
                                 const void *user) {
    const Assignment *assignment = user;
    return registration->state == assignment->global && assignment->after != assignment->before &&
           comparison_holds(registration->comparison, assignment->after, registration->limit);
}

void events_real_assigned(void *script, int32_t global, float before, float after) {
    audience_fire(script, 0, ON_VARIABLE, &(Responses){0}, variable_limit_holds, &(Assignment){global, before, after});
}

static void hear_player_event(Script *script, const Event *event, int32_t event_id, RegistrationTest test) {
    Responses responses = {.player = handle_of(script, event->player), .code = event->code};
    audience_fire(script, event->player->id, event_id, &responses, test, event);
}

void script_hear(void *user, Event *event) {
    Script *script = user;
    switch (event->kind) {
    case EVENT_ALARM: events_ring(script, event->alarm); break;
    case EVENT_UNSUPPORTED:
        report_unsupported(script->report, "ability", rawcode_text((Rawcode)event->code).text, 1);
        break;
    case EVENT_HOUR:
        audience_fire(script, 0, ON_GAME_STATE, &(Responses){.code = GAME_STATE_TIME_OF_DAY}, hour_is_reached, event);
        break;
    case EVENT_PLAYER_STATE: hear_player_event(script, event, ON_PLAYER_STATE, player_limit_holds); break;
    case EVENT_ALLIANCE: hear_player_event(script, event, ON_ALLIANCE, is_for_alliance); break;
    case EVENT_APPEARED: crossings_note(script, (Unit *)event->subject, NULL); break;
    case EVENT_MOVED: crossings_note(script, (Unit *)event->subject, &event->point); break;
    case EVENT_VITALS: events_check_vitals(script, event->subject); break;
    default: brains_hear(script, event); hear_widget_event(script, event);
    }
}
