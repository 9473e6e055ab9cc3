// Triggers, and the registrations that tie them to events.
#pragma once

#include "jass/vm.h"
#include "natives/script/handles.h"
#include "natives/script/objects.h"

// The eventid numbers that the engine names itself. Those of unit events are in a table in events.c.
enum {
    ON_VICTORY = 0,
    ON_VARIABLE = 2,
    ON_GAME_STATE = 3,
    ON_TIMER = 4,
    ON_ENTER_REGION = 5,
    ON_LEAVE_REGION = 6,
    ON_TRACKABLE_HIT = 7,
    ON_TRACKABLE_TRACK = 8,
    ON_SKILL_MENU = 9,
    ON_BUILD_MENU = 10,
    ON_PLAYER_STATE = 11,
    ON_ALLIANCE = 12,
    ON_PLAYER_DEFEAT = 13,
    ON_PLAYER_VICTORY = 14,
    ON_PLAYER_LEAVE = 15,
    ON_END_CINEMATIC = 17,
    ON_UNIT_STATE = 59,
    ON_UNIT_IN_RANGE = 61,
    ON_WIDGET_DEATH = 89,
    ON_DIALOG_BUTTON = 90,
    ON_DIALOG = 91,
    ON_CHAT = 96,
    ON_MOUSE = 305, // and one more for each MouseStroke
    ON_SYNC_DATA = 309,
    ON_KEY = 311,
    ON_KEY_DOWN = 312,
    ON_KEY_UP = 313,
};

// What the event response natives answer. A thread inherits them from the one that started it.
typedef struct Responses {
    Handle trigger;
    int32_t event_id;
    EventKind kind; // the world's event, if it was one
    Handle subject, other, player;
    Handle source, detail; // the timer, region or dialog; the button, or an event's third widget
    int32_t code, level;
    float amount;
    Vec2 point;
    StringId text, matched_text;
    Handle filtered[4], enumerated[4]; // players, units, items and destructables: see enumerated_index
    bool waits_on_sleeps;
} Responses;

static inline int32_t enumerated_index(int32_t kind) { return kind - KIND_PLAYER; }

typedef struct Trigger {
    Id id;
    IdArray conditions, actions, registrations;
    int32_t evaluations, executions;
    bool is_disabled, waits_on_sleeps;
} Trigger;

typedef struct TriggerCondition {
    Id id, test;
} TriggerCondition;

typedef struct TriggerAction {
    Id id;
    Code function;
} TriggerAction;

typedef enum Comparison {
    LESS_THAN,
    LESS_THAN_OR_EQUAL,
    EQUAL,
    GREATER_THAN_OR_EQUAL,
    GREATER_THAN,
    NOT_EQUAL
} Comparison;

// The script's `event`. The fields after `filter` serve only some kinds of event.
typedef struct Registration {
    Id id, trigger, subject;
    int32_t event_id;
    Id filter;
    int32_t state; // which player state, unit state, alliance or variable
    Comparison comparison;
    float limit;                // or a range, or a timeout
    bool holds;                 // the comparison, when last looked at
    bool is_exact, is_periodic; // the second is for a timer that repeats, or a range
    char *text;
    Id alarm;
    IdArray units_in_range;
} Registration;

typedef struct Hearer {
    Id registration;
    int32_t event_id;
} Hearer;

// The registrations on one subject, in the order they were made. The game itself is subject zero.
typedef struct Audience {
    Id id, subject;
    Array(Hearer) hearers;
} Audience;

extern const Schema responses_schema, trigger_schema, trigger_condition_schema, trigger_action_schema,
    registration_schema, audience_schema;

// NULL is true, as a missing filter is.
bool bool_expr_holds(Script *script, const BoolExpr *expression);
// Runs a filter with `candidate`, a player or a widget, as the one that GetFilterUnit and its kin give.
bool filter_accepts(Script *script, Id filter, const void *candidate);
static inline Id filter_id(const BoolExpr *filter) { return filter ? filter->id : 0; }

bool trigger_evaluate(Script *script, Trigger *trigger);
// Returns the id of the waiting run, or zero when all its actions have ended.
uint64_t trigger_execute(Script *script, Trigger *trigger);
void trigger_destroy(Script *script, Trigger *trigger);

Registration *trigger_register(Script *script, Trigger *trigger, int32_t event_id, Id subject);
// Runs the registration's trigger, if it is enabled, with these responses.
void registration_fire(Script *script, const Registration *registration, const Responses *responses);
// Called for each registration on an event, to say whether it fires. It may fill in `responses` for it.
typedef bool (*RegistrationTest)(Script *script, Registration *registration, Responses *responses, const void *user);
// Fires the registrations for `event_id` on `subject`, oldest first. `test` may be NULL.
void audience_fire(Script *script, Id subject, int32_t event_id, const Responses *responses, RegistrationTest test,
                   const void *user);
// Whether there is any such registration. Asking first spares making handles that no script will see.
bool audience_hears(const Script *script, Id subject, int32_t event_id);
// The same for the game itself, which pays for the search.
bool audience_hears_counted(Script *script, Id subject, int32_t event_id);
void audiences_restore(Script *script);
// Drops the registrations whose subject is gone.
void audiences_prune(Script *script);
