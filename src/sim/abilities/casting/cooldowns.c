// Cooldowns, and the costs that scripts change.
#include "sim/world.h"

SCHEMA(cooldown_schema, Cooldown, FIELD(Cooldown, key), FIELD(Cooldown, until), FIELD(Cooldown, length));
SCHEMA(spell_tweak_schema, SpellTweak, FIELD(SpellTweak, ability), FIELD(SpellTweak, level),
       FIELD(SpellTweak, mana_cost), FIELD(SpellTweak, cooldown));
SCHEMA(casting_schema, Casting, FIELD(Casting, ability), FIELD(Casting, alarm, .local = true), FIELD(Casting, channel),
       FIELD(Casting, autocast), FIELD(Casting, mana_paid), FIELD(Casting, last_hit),
       STRUCT_FIELD(Casting, resume, activity_schema), STRUCT_FIELD(Casting, resume_guard, guard_schema),
       ARRAY_FIELD(Casting, cooldowns, cooldown_schema), ARRAY_FIELD(Casting, tweaks, spell_tweak_schema));

Time cooldown_left(const World *world, const Unit *unit, Rawcode key) {
    array_each (cooldown, &unit->casting.cooldowns)
        if (cooldown->key == key && cooldown->until > world->time) return cooldown->until - world->time;
    return 0;
}

void cooldown_end(Unit *unit, Rawcode key) {
    for (int32_t i = unit->casting.cooldowns.count - 1; i >= 0; i--)
        if (unit->casting.cooldowns.items[i].key == key) array_remove(&unit->casting.cooldowns, i);
}

void cooldown_start(const World *world, Unit *unit, Rawcode key, Time length) {
    cooldown_end(unit, key);
    if (length > 0) array_push(&unit->casting.cooldowns, (Cooldown){key, world->time + length, length});
}

static SpellTweak *find_tweak(const Unit *unit, Rawcode ability, int32_t level) {
    array_each (tweak, &unit->casting.tweaks)
        if (tweak->ability == ability && tweak->level == level) return tweak;
    return NULL;
}

SpellTweak spell_terms(const Unit *unit, const AbilityType *type, int32_t level) {
    level = int_clamp(level, 1, type->level_count);
    const SpellTweak *tweak = find_tweak(unit, type->row.id, level);
    const AbilityLevel *row = &type->levels[level - 1];
    return tweak ? *tweak : (SpellTweak){type->row.id, level, row->mana_cost, row->cooldown};
}

void spell_tweak(Unit *unit, SpellTweak terms) {
    SpellTweak *tweak = find_tweak(unit, terms.ability, terms.level);
    if (tweak)
        *tweak = terms;
    else
        array_push(&unit->casting.tweaks, terms);
}
