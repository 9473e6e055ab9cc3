#include "natives/native.h"

static int32_t load(Script *script, const Hashtable *table, int32_t parent, int32_t child, StoredType type) {
    const StoredValue *stored = hashtable_find(script, table, (HashtableKey){parent, child, type});
    return stored ? stored->value : 0;
}

Hashtable *native_InitHashtable(Script *script) {
    Hashtable *table = pool_add(&script->hashtables);
    table->brain = script->brain ? script->brain->id : 0;
    return table;
}

void native_FlushChildHashtable(Hashtable *table, int32_t parent) { hashtable_flush_parent(table, parent); }

// As in retail, the table cannot be used afterwards.
void native_FlushParentHashtable(Script *script, Hashtable *table) {
    key_lookup_free(&table->by_parent);
    pool_remove(&script->hashtables, table);
}

void native_SaveInteger(Script *script, Hashtable *table, int32_t parent, int32_t child, int32_t value) {
    hashtable_put(script, table, (HashtableKey){parent, child, STORED_INTEGER}, value);
}
void native_SaveReal(Script *script, Hashtable *table, int32_t parent, int32_t child, float value) {
    hashtable_put(script, table, (HashtableKey){parent, child, STORED_REAL}, (Value){.real = value}.integer);
}
void native_SaveBoolean(Script *script, Hashtable *table, int32_t parent, int32_t child, bool value) {
    hashtable_put(script, table, (HashtableKey){parent, child, STORED_BOOLEAN}, value);
}

bool native_SaveStr(Script *script, Hashtable *table, int32_t parent, int32_t child, StringId value) {
    hashtable_put(script, table, (HashtableKey){parent, child, STORED_STRING}, value);
    return true;
}

int32_t native_LoadInteger(Script *script, Hashtable *table, int32_t parent, int32_t child) {
    return load(script, table, parent, child, STORED_INTEGER);
}
float native_LoadReal(Script *script, Hashtable *table, int32_t parent, int32_t child) {
    return (Value){.integer = load(script, table, parent, child, STORED_REAL)}.real;
}
bool native_LoadBoolean(Script *script, Hashtable *table, int32_t parent, int32_t child) {
    return load(script, table, parent, child, STORED_BOOLEAN);
}
StringId native_LoadStr(Script *script, Hashtable *table, int32_t parent, int32_t child) {
    return load(script, table, parent, child, STORED_STRING);
}

bool generic_have_saved(Script *script, Variant type, Hashtable *table, int32_t parent, int32_t child) {
    return hashtable_find(script, table, (HashtableKey){parent, child, type});
}
VARIANT(HaveSavedInteger, have_saved, handle, STORED_INTEGER);
VARIANT(HaveSavedReal, have_saved, handle, STORED_REAL);
VARIANT(HaveSavedBoolean, have_saved, handle, STORED_BOOLEAN);
VARIANT(HaveSavedString, have_saved, handle, STORED_STRING);
VARIANT(HaveSavedHandle, have_saved, handle, STORED_HANDLE);

void generic_remove_saved(Script *script, Variant type, Hashtable *table, int32_t parent, int32_t child) {
    hashtable_remove(script, table, (HashtableKey){parent, child, type});
}
VARIANT(RemoveSavedInteger, remove_saved, handle, STORED_INTEGER);
VARIANT(RemoveSavedReal, remove_saved, handle, STORED_REAL);
VARIANT(RemoveSavedBoolean, remove_saved, handle, STORED_BOOLEAN);
VARIANT(RemoveSavedString, remove_saved, handle, STORED_STRING);
VARIANT(RemoveSavedHandle, remove_saved, handle, STORED_HANDLE);

// Null is not stored, and leaves the old value in place.
bool generic_save_handle(Script *script, Hashtable *table, int32_t parent, int32_t child, AS(handle) value) {
    if (value) hashtable_put(script, table, (HashtableKey){parent, child, STORED_HANDLE}, value);
    return value;
}

// A destroyed object, or one of another kind, loads as null. A `kind` of zero is for handles that are plain numbers.
AS(handle) generic_load_handle(Script *script, Variant kind, Hashtable *table, int32_t parent, int32_t child) {
    Handle value = load(script, table, parent, child, STORED_HANDLE);
    return kind == 0 || script_object(script, value, kind) ? value : 0;
}

VARIANT(SaveAgentHandle, save_handle, agent, 0);
VARIANT(SavePlayerHandle, save_handle, player, 0);
VARIANT(LoadPlayerHandle, load_handle, player, KIND_PLAYER);
VARIANT(SaveWidgetHandle, save_handle, widget, 0);
VARIANT(LoadWidgetHandle, load_handle, widget, KIND_WIDGET);
VARIANT(SaveDestructableHandle, save_handle, destructable, 0);
VARIANT(LoadDestructableHandle, load_handle, destructable, KIND_DESTRUCTABLE);
VARIANT(SaveItemHandle, save_handle, item, 0);
VARIANT(LoadItemHandle, load_handle, item, KIND_ITEM);
VARIANT(SaveUnitHandle, save_handle, unit, 0);
VARIANT(LoadUnitHandle, load_handle, unit, KIND_UNIT);
VARIANT(SaveAbilityHandle, save_handle, ability, 0);
VARIANT(LoadAbilityHandle, load_handle, ability, 0);
VARIANT(SaveTimerHandle, save_handle, timer, 0);
VARIANT(LoadTimerHandle, load_handle, timer, KIND_TIMER);
VARIANT(SaveTriggerHandle, save_handle, trigger, 0);
VARIANT(LoadTriggerHandle, load_handle, trigger, KIND_TRIGGER);
VARIANT(SaveTriggerConditionHandle, save_handle, triggercondition, 0);
VARIANT(LoadTriggerConditionHandle, load_handle, triggercondition, KIND_TRIGGER_CONDITION);
VARIANT(SaveTriggerActionHandle, save_handle, triggeraction, 0);
VARIANT(LoadTriggerActionHandle, load_handle, triggeraction, KIND_TRIGGER_ACTION);
VARIANT(SaveTriggerEventHandle, save_handle, event, 0);
VARIANT(LoadTriggerEventHandle, load_handle, event, KIND_REGISTRATION);
VARIANT(SaveForceHandle, save_handle, force, 0);
VARIANT(LoadForceHandle, load_handle, force, KIND_FORCE);
VARIANT(SaveGroupHandle, save_handle, group, 0);
VARIANT(LoadGroupHandle, load_handle, group, KIND_GROUP);
VARIANT(SaveLocationHandle, save_handle, location, 0);
VARIANT(LoadLocationHandle, load_handle, location, KIND_LOCATION);
VARIANT(SaveRectHandle, save_handle, rect, 0);
VARIANT(LoadRectHandle, load_handle, rect, KIND_RECT);
VARIANT(SaveBooleanExprHandle, save_handle, boolexpr, 0);
VARIANT(LoadBooleanExprHandle, load_handle, boolexpr, KIND_BOOL_EXPR);
VARIANT(SaveSoundHandle, save_handle, sound, 0);
VARIANT(LoadSoundHandle, load_handle, sound, KIND_SOUND);
VARIANT(SaveEffectHandle, save_handle, effect, 0);
VARIANT(LoadEffectHandle, load_handle, effect, KIND_EFFECT);
VARIANT(SaveUnitPoolHandle, save_handle, unitpool, 0);
VARIANT(LoadUnitPoolHandle, load_handle, unitpool, KIND_UNIT_POOL);
VARIANT(SaveItemPoolHandle, save_handle, itempool, 0);
VARIANT(LoadItemPoolHandle, load_handle, itempool, KIND_ITEM_POOL);
VARIANT(SaveQuestHandle, save_handle, quest, 0);
VARIANT(LoadQuestHandle, load_handle, quest, KIND_QUEST);
VARIANT(SaveQuestItemHandle, save_handle, questitem, 0);
VARIANT(LoadQuestItemHandle, load_handle, questitem, KIND_QUEST_ITEM);
VARIANT(SaveDefeatConditionHandle, save_handle, defeatcondition, 0);
VARIANT(LoadDefeatConditionHandle, load_handle, defeatcondition, KIND_DEFEAT_CONDITION);
VARIANT(SaveTimerDialogHandle, save_handle, timerdialog, 0);
VARIANT(LoadTimerDialogHandle, load_handle, timerdialog, KIND_TIMER_DIALOG);
VARIANT(SaveLeaderboardHandle, save_handle, leaderboard, 0);
VARIANT(LoadLeaderboardHandle, load_handle, leaderboard, KIND_LEADERBOARD);
VARIANT(SaveMultiboardHandle, save_handle, multiboard, 0);
VARIANT(LoadMultiboardHandle, load_handle, multiboard, KIND_MULTIBOARD);
VARIANT(SaveMultiboardItemHandle, save_handle, multiboarditem, 0);
VARIANT(LoadMultiboardItemHandle, load_handle, multiboarditem, KIND_MULTIBOARD_ITEM);
VARIANT(SaveTrackableHandle, save_handle, trackable, 0);
VARIANT(LoadTrackableHandle, load_handle, trackable, KIND_TRACKABLE);
VARIANT(SaveDialogHandle, save_handle, dialog, 0);
VARIANT(LoadDialogHandle, load_handle, dialog, KIND_DIALOG);
VARIANT(SaveButtonHandle, save_handle, button, 0);
VARIANT(LoadButtonHandle, load_handle, button, KIND_BUTTON);
VARIANT(SaveTextTagHandle, save_handle, texttag, 0);
VARIANT(LoadTextTagHandle, load_handle, texttag, 0);
VARIANT(SaveLightningHandle, save_handle, lightning, 0);
VARIANT(LoadLightningHandle, load_handle, lightning, KIND_LIGHTNING);
VARIANT(SaveImageHandle, save_handle, image, 0);
VARIANT(LoadImageHandle, load_handle, image, KIND_IMAGE);
VARIANT(SaveUbersplatHandle, save_handle, ubersplat, 0);
VARIANT(LoadUbersplatHandle, load_handle, ubersplat, KIND_UBERSPLAT);
VARIANT(SaveRegionHandle, save_handle, region, 0);
VARIANT(LoadRegionHandle, load_handle, region, KIND_REGION);
VARIANT(SaveFogStateHandle, save_handle, fogstate, 0);
VARIANT(LoadFogStateHandle, load_handle, fogstate, 0);
VARIANT(SaveFogModifierHandle, save_handle, fogmodifier, 0);
VARIANT(LoadFogModifierHandle, load_handle, fogmodifier, KIND_FOG_MODIFIER);
VARIANT(SaveHashtableHandle, save_handle, hashtable, 0);
VARIANT(LoadHashtableHandle, load_handle, hashtable, KIND_HASHTABLE);
