// The responses of the two damage events: "damaging" comes before armour, and "damaged" after it.
#include "natives/native.h"

static Responses damage_responses(const Script *script) {
    EventKind kind = script->responses.kind;
    return kind == EVENT_DAMAGED || kind == EVENT_DAMAGING ? script->responses : (Responses){0};
}

// NULL once the damage has been dealt, as it is after a wait.
static Clash *pending(const Script *script) {
    return damage_responses(script).kind && script->pending_damage ? script->pending_damage->clash : NULL;
}

AS(unit) native_GetEventDamageSource(Script *script) { return damage_responses(script).other; }
AS(unit) native_BlzGetEventDamageTarget(Script *script) { return damage_responses(script).subject; }
float native_GetEventDamage(Script *script) { return damage_responses(script).amount; }
bool native_BlzGetEventIsAttack(Script *script) { return pending(script) && pending(script)->shot; }

void native_BlzSetEventDamage(Script *script, float amount) {
    if (pending(script)) script->pending_damage->amount = script->responses.amount = amount;
}

AS(attacktype) native_BlzGetEventAttackType(Script *script) {
    return pending(script) ? pending(script)->damage.attack_type : 0;
}
AS(damagetype) native_BlzGetEventDamageType(Script *script) {
    return pending(script) ? pending(script)->damage.damage_type : 0;
}
// Partial: a unit's own attack gives WEAPON_TYPE_WHOKNOWS
AS(weapontype) native_BlzGetEventWeaponType(Script *script) {
    return pending(script) ? pending(script)->weapon_sound : 0;
}

// These three are too late once armour has been applied.
static Clash *changeable(const Script *script) {
    return script->responses.kind == EVENT_DAMAGING ? pending(script) : NULL;
}

bool native_BlzSetEventAttackType(Script *script, AS(attacktype) type) {
    Clash *clash = changeable(script);
    if (clash) clash->damage.attack_type = int_clamp(type, 0, ATTACK_TYPE_COUNT - 1);
    return clash;
}

bool native_BlzSetEventDamageType(Script *script, AS(damagetype) type) {
    Clash *clash = changeable(script);
    if (clash) clash->damage.damage_type = type;
    return clash;
}

// Partial: the sound of the blow stays the same
bool native_BlzSetEventWeaponType(Script *script, AS(weapontype) type) {
    Clash *clash = changeable(script);
    if (clash) clash->weapon_sound = type;
    return clash;
}
