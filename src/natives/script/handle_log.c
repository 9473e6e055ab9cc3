#include "natives/script/handle_log.h"

#include "stage/kinds.h"

static const char *const type_names[POOL_KINDS] = {
    [KIND_UNIT] = "unit",
    [KIND_ITEM] = "item",
    [KIND_DESTRUCTABLE] = "destructable",
    [KIND_EFFECT] = "effect",
    [KIND_FOG_MODIFIER] = "fogmodifier",
    [KIND_CAMERA_SETUP] = "camerasetup",
    [KIND_QUEST] = "quest",
    [KIND_QUEST_ITEM] = "questitem",
    [KIND_DEFEAT_CONDITION] = "defeatcondition",
    [KIND_TIMER_DIALOG] = "timerdialog",
    [KIND_LEADERBOARD] = "leaderboard",
    [KIND_MULTIBOARD] = "multiboard",
    [KIND_MULTIBOARD_ITEM] = "multiboarditem",
    [KIND_DIALOG] = "dialog",
    [KIND_BUTTON] = "button",
    [KIND_TRACKABLE] = "trackable",
    [KIND_SOUND] = "sound",
    [KIND_WEATHER_EFFECT] = "weathereffect",
    [KIND_TERRAIN_DEFORMATION] = "terraindeformation",
    [KIND_LIGHTNING] = "lightning",
    [KIND_IMAGE] = "image",
    [KIND_UBERSPLAT] = "ubersplat",
    [KIND_LOCATION] = "location",
    [KIND_RECT] = "rect",
    [KIND_REGION] = "region",
    [KIND_GROUP] = "group",
    [KIND_FORCE] = "force",
    [KIND_TIMER] = "timer",
    [KIND_BOOL_EXPR] = "boolexpr",
    [KIND_TRIGGER] = "trigger",
    [KIND_TRIGGER_CONDITION] = "triggercondition",
    [KIND_TRIGGER_ACTION] = "triggeraction",
    [KIND_REGISTRATION] = "event",
    [KIND_HASHTABLE] = "hashtable",
    [KIND_UNIT_POOL] = "unitpool",
    [KIND_ITEM_POOL] = "itempool",
    [KIND_GAME_CACHE] = "gamecache",
};

void handle_log_free(HandleLog *log) {
    array_free(&log->sources);
    array_free(&log->source_numbers);
    name_lookup_free(&log->by_key);
    arena_free(&log->texts);
    *log = (HandleLog){0};
}

static const char *kept(HandleLog *log, const char *text) {
    return text ? arena_text(&log->texts, span_of(text)) : NULL;
}

static int32_t find_source(HandleLog *log, Id object, JassCallPlace place) {
    const char *type = type_names[id_kind(object)];
    char *key = text_format("%s %s %d %s", type, text_or_empty(place.callee), place.line, text_or_empty(place.file));
    int32_t index = name_lookup_get(&log->by_key, span_of(key));
    if (index == NOT_FOUND) {
        index = log->sources.count;
        place = (JassCallPlace){kept(log, place.file), kept(log, place.function), kept(log, place.callee), place.line};
        array_push(&log->sources, (HandleSource){type, .place = place});
        name_lookup_put(&log->by_key, span_of(kept(log, key)), index);
    }
    free(key);
    return index;
}

static void credit(HandleLog *log, const Script *script, int32_t index, JassCallPlace place) {
    int32_t source = find_source(log, script->handles.objects.items[index], place);
    if (index >= log->source_numbers.count) array_resize(&log->source_numbers, index + 1);
    log->source_numbers.items[index] = source + 1;
    log->sources.items[source].made++;
}

// A map maker can mend only the line that called into these.
static bool is_library(const char *file) { return strcmp(file, "Blizzard.j") == 0 || strcmp(file, "common.ai") == 0; }

// A player, for one, is nothing that a script could free.
static bool is_counted(Id object) { return type_names[id_kind(object)]; }

void handle_log_note(HandleLog *log, const Script *script, Handle handle) {
    int32_t index = handle - FIRST_HANDLE;
    if (is_counted(script->handles.objects.items[index]))
        credit(log, script, index, jass_running_call(script->vm, is_library));
}

void handle_log_count(HandleLog *log, Script *script) {
    const Handles *handles = &script->handles;
    handles_mark_held(script);
    array_each (source, &log->sources) source->live = source->unreferenced = 0;
    for (int32_t i = 0; i < handles->objects.count; i++) {
        if (!is_counted(handles->objects.items[i]) || !script_object_by_id(script, handles->objects.items[i])) continue;
        if (i >= log->source_numbers.count || !log->source_numbers.items[i]) credit(log, script, i, (JassCallPlace){0});
        HandleSource *source = &log->sources.items[log->source_numbers.items[i] - 1];
        source->live++;
        source->unreferenced += !handles->marks.items[i];
    }
}
