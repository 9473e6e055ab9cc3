#include "natives/enumeration.h"

#include "natives/native.h"

static bool is_in_play(const Script *script, Id id) {
    const Widget *widget = world_widget(script->world, id);
    return id_kind(id) == KIND_PLAYER || (widget && !widget->is_removed);
}

void enumerate(Script *script, int32_t first, Id filter, Code action) {
    enum { MEMBER_WORK = 8 };
    int32_t end = script->scratch.count;
    if (!scratch_has_room(script, 0) || !script_spend(script, (int64_t)(end - first) * MEMBER_WORK, USE_NONE))
        end = first;
    for (int32_t i = first; i < end && !script->ration.is_spent; i++) {
        Id id = script->scratch.items[i];
        const void *object = script_object_by_id(script, id);
        if (!is_in_play(script, id) || !filter_accepts(script, filter, object) || !is_in_play(script, id)) continue;
        Handle *enumerated = &script->responses.enumerated[enumerated_index(id_kind(id))], outer = *enumerated;
        *enumerated = handle_of(script, object);
        thread_call(script, action);
        *enumerated = outer;
    }
    script->scratch.count = first;
}

AS(handle) generic_enumerated(Script *script, Variant kind) {
    return script->responses.enumerated[enumerated_index(kind)];
}
VARIANT(GetEnumUnit, enumerated, unit, KIND_UNIT);
VARIANT(GetEnumItem, enumerated, item, KIND_ITEM);
VARIANT(GetEnumDestructable, enumerated, destructable, KIND_DESTRUCTABLE);
VARIANT(GetEnumPlayer, enumerated, player, KIND_PLAYER);

AS(handle) generic_filtered(Script *script, Variant kind) { return script->responses.filtered[enumerated_index(kind)]; }
VARIANT(GetFilterUnit, filtered, unit, KIND_UNIT);
VARIANT(GetFilterItem, filtered, item, KIND_ITEM);
VARIANT(GetFilterDestructable, filtered, destructable, KIND_DESTRUCTABLE);
VARIANT(GetFilterPlayer, filtered, player, KIND_PLAYER);
