// What the scripts of a game's machines send each other. It travels as the local player's commands, in order.
#include "natives/input.h"
#include "natives/native.h"

enum { MAX_SYNC_DATA = 255, MAX_SYNC_STORED = 16 << 10 };

static void send(Script *script, Command command) {
    command.player_slot = script->stage->local_slot;
    command_queue(script->commands, command);
}

// A field is its size, a colon and its bytes.
static bool take_field(Span *rest, Span *field) {
    Span digits;
    size_t size = 0;
    if (!span_split(rest, ':', &digits)) return false;
    for (size_t i = 0; i < digits.size && size <= rest->size; i++) size = size * 10 + (uint8_t)(digits.data[i] - '0');
    if (size > rest->size) return false;
    *field = (Span){size ? rest->data : "", size};
    if (size) *rest = (Span){rest->data + size, rest->size - size};
    return true;
}

// A command's text holds no zero byte, so each half of a byte becomes a letter.
static char *spell_unit(const CachedUnit *unit) {
    Bytes bytes = {0};
    schema_save(&cached_unit_schema, unit, &bytes);
    char *text = memory_new(2 * (size_t)bytes.count + 1, 1), *next = text;
    array_each (byte, &bytes) {
        *next++ = (char)('a' + *byte / 16);
        *next++ = (char)('a' + *byte % 16);
    }
    array_free(&bytes);
    return text;
}

static bool read_unit(Span text, CachedUnit *unit) {
    Bytes bytes = {0};
    for (size_t i = 0; i + 1 < text.size; i += 2)
        array_push(&bytes, (uint8_t)((text.data[i] - 'a') * 16 + text.data[i + 1] - 'a'));
    Error error;
    bool ok = schema_load(&cached_unit_schema, unit, span_of_bytes(&bytes), &error) &&
              schema_check(&cached_unit_schema, unit, NULL, &error);
    array_free(&bytes);
    return ok;
}

static char *spell_value(const CacheEntry *entry, CachedType type) {
    switch (type) {
    case CACHED_INTEGER: return text_format("%d", entry->integer);
    case CACHED_REAL: return text_format("%d", (Value){.real = entry->real}.integer);
    case CACHED_BOOLEAN: return text_format("%d", entry->boolean);
    case CACHED_STRING: return text_format("%s%s", entry->string ? "=" : "", text_or_empty(entry->string));
    default: return entry->unit.count ? spell_unit(&entry->unit.items[0]) : text_format("%s", "");
    }
}

void generic_sync_stored(Script *script, Variant type, const GameCache *cache, Span mission, Span key) {
    const CacheEntry *entry = game_cache_find(cache, mission, key, type);
    if (!entry) return;
    char *value = spell_value(entry, type);
    char *text = text_format("%zu:%.*s%zu:%.*s%s", mission.size, SPAN_ARGS(mission), key.size, SPAN_ARGS(key), value);
    if (strlen(text) <= MAX_SYNC_STORED)
        send(script, (Command){COMMAND_SYNC_STORED, .number = type, .target = cache->id, .text = text});
    free(text);
    free(value);
}
VARIANT(SyncStoredInteger, sync_stored, handle, CACHED_INTEGER);
VARIANT(SyncStoredReal, sync_stored, handle, CACHED_REAL);
VARIANT(SyncStoredBoolean, sync_stored, handle, CACHED_BOOLEAN);
VARIANT(SyncStoredString, sync_stored, handle, CACHED_STRING);
VARIANT(SyncStoredUnit, sync_stored, handle, CACHED_UNIT);

void sync_receive_stored(Script *script, const Command *command) {
    GameCache *cache = pool_get(&script->game_caches, command->target);
    Span rest = span_of(command->text), mission, key;
    CachedUnit unit = {0};
    if (!cache || command->number < CACHED_INTEGER || command->number > CACHED_UNIT || !take_field(&rest, &mission) ||
        !take_field(&rest, &key) || (command->number == CACHED_UNIT && !read_unit(rest, &unit)))
        return;
    const char *text = rest.size ? rest.data : "";
    Value value = {.integer = int_clamp(strtoll(text, NULL, 10), INT32_MIN, INT32_MAX)};
    CacheEntry *entry = game_cache_put(cache, mission, key, command->number);
    switch (command->number) {
    case CACHED_INTEGER: entry->integer = value.integer; break;
    case CACHED_REAL: entry->real = isfinite(value.real) ? value.real : 0; break;
    case CACHED_BOOLEAN: entry->boolean = value.integer; break;
    case CACHED_STRING: text_set(&entry->string, *text ? text + 1 : NULL); break;
    default: entry->unit.count = 0; array_push(&entry->unit, unit);
    }
}

bool native_BlzSendSyncData(Script *script, Span prefix, Span data) {
    prefix.size = prefix.size > MAX_SYNC_DATA ? MAX_SYNC_DATA : prefix.size;
    char *text = text_format("%.*s%.*s", SPAN_ARGS(prefix), MAX_SYNC_DATA, data.data);
    send(script, (Command){COMMAND_SYNC_DATA, .number = (int32_t)prefix.size, .text = text});
    free(text);
    return true;
}

Registration *native_BlzTriggerRegisterPlayerSyncEvent(Script *script, Trigger *trigger, Player *player,
                                                       const char *prefix, UNUSED bool is_from_server) {
    Registration *registration = trigger_register(script, trigger, ON_SYNC_DATA, player->id);
    text_set(&registration->text, prefix);
    return registration;
}

// One made by TriggerRegisterPlayerEvent has no prefix, and hears all.
static bool prefix_matches(Script *script, Registration *registration, Responses *responses, const void *user) {
    const Command *command = user;
    Span prefix = {command->text, (size_t)command->number};
    if (registration->text && !span_equals(prefix, span_of(registration->text))) return false;
    responses->matched_text = jass_string_new(script->vm, prefix);
    responses->text = script_string(script, command->text + prefix.size);
    return true;
}

void sync_receive_data(Script *script, Player *sender, const Command *command) {
    if (!command->text || command->number < 0 || (size_t)command->number > strlen(command->text)) return;
    audience_fire(script, sender->id, ON_SYNC_DATA, &(Responses){.player = handle_of(script, sender)}, prefix_matches,
                  command);
}

StringId native_BlzGetTriggerSyncPrefix(Script *script) {
    return script->responses.event_id == ON_SYNC_DATA ? script->responses.matched_text : 0;
}
StringId native_BlzGetTriggerSyncData(Script *script) {
    return script->responses.event_id == ON_SYNC_DATA ? script->responses.text : 0;
}

// A machine's commands arrive in order, so the wait needs no mark for its start.
void native_TriggerSyncStart(void) {}

// Waits until what every machine has sent so far has arrived.
void native_TriggerSyncReady(Script *script) {
    if (script->vm != script->map_vm) return;
    script->syncs_started = int_add_saturating(script->syncs_started, 1);
    send(script, (Command){COMMAND_SYNC_READY, .number = script->syncs_started});
    thread_wait(script, (Wait){WAIT_SYNC, script->syncs_started});
}
ALIAS(SyncSelections, TriggerSyncReady);

void sync_receive_ready(Script *script, const Player *sender, int32_t count) {
    int32_t *heard = &script->syncs_heard[sender->slot];
    *heard = int_max(*heard, int_add_saturating(count, 1));
}

// Only the machines that are known and still play are waited for; with none of those, any will do.
void sync_resume(Script *script) {
    if (!script->syncs_started) return;
    int32_t slowest = INT32_MAX, fastest = 0;
    pool_each (player, &script->world->players) {
        int32_t heard = script->syncs_heard[player->slot];
        if (heard && player->slot_state == SLOT_PLAYING) slowest = int_min(slowest, heard);
        fastest = int_max(fastest, heard);
    }
    threads_resume(script, WAIT_SYNC, int_min(slowest, fastest) - 1);
}
