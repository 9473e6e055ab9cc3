#include "natives/script/script_check.h"

// Every registration is listed by its trigger, once.
static bool has_sound_triggers(const Script *script) {
    Bytes conditions = {0}, actions = {0}, registrations = {0};
    int32_t listed = 0;
    bool is_sound = true;
    pool_each (trigger, &script->triggers) {
        array_each (id, &trigger->conditions) is_sound &= pool_claim(&script->conditions, *id, &conditions) != NULL;
        array_each (id, &trigger->actions) is_sound &= pool_claim(&script->actions, *id, &actions) != NULL;
        array_each (id, &trigger->registrations) {
            const Registration *registration = pool_claim(&script->registrations, *id, &registrations);
            is_sound &= registration && registration->trigger == trigger->id;
        }
        listed += trigger->registrations.count;
    }
    array_free(&conditions);
    array_free(&actions);
    array_free(&registrations);
    return is_sound && listed == pool_count(&script->registrations);
}

// And by the one audience of its subject, once.
static bool has_sound_audiences(const Script *script) {
    Bytes registrations = {0};
    int32_t listed = 0;
    bool is_sound = true;
    pool_each (audience, &script->audiences) {
        is_sound &= key_lookup_get(&script->audience_slots, audience->subject) == id_slot(audience->id);
        array_each (hearer, &audience->hearers) {
            const Registration *registration = pool_claim(&script->registrations, hearer->registration, &registrations);
            is_sound &= registration && registration->subject == audience->subject;
        }
        listed += audience->hearers.count;
    }
    array_free(&registrations);
    return is_sound && listed == pool_count(&script->registrations);
}

static const char *find_fault(const Script *script) {
    if (!has_sound_triggers(script)) return "a trigger lists what it does not have";
    if (!has_sound_audiences(script)) return "an event is not registered where it is listed";
    array_each (handle, &script->handles.spare)
        if (*handle < FIRST_HANDLE || *handle - FIRST_HANDLE >= script->handles.objects.count)
            return "a spare handle does not exist";
    pool_each (table, &script->hashtables)
        if (!hashtable_is_sound(table)) return "a hashtable is in disorder";
    pool_each (brain, &script->brains)
        if (!brain->computer.towns.list.count) return "a computer player has no first town";
    return NULL;
}

bool script_check(const Script *script, Error *error) {
    const char *fault = find_fault(script);
    return !fault || error_set(error, ERROR_INPUT, "corrupt: %s", fault);
}
