// The lesser abilities of carriers: taking and dropping a pilot, and the daze of those who survive a crash.
#include "sim/abilities/summons/parts.h"
#include "sim/transit/parts.h"

// How many equal steps each speed takes to come back.
enum { SPEED_STEPS, ATTACK_SPEED_STEPS };

// The share that is still lost once this share of the daze has passed.
static float loss_after(float passed, float steps) {
    return steps < 1 ? 0 : 1 - float_min((floorf(passed * steps) + 1) / steps, 1);
}

// Its buff's amount is how long it lasts in all.
static void recover(World *world, Unit *unit, const Buff *buff) {
    const float *data = ability_level(&buff->cause)->data;
    float passed = 1 - time_to_seconds(alarm_remaining(world, buff->alarm)) / buff->amount;
    buff_held(unit, buff)->bonus = (Bonus){.speed = -loss_after(passed, data[SPEED_STEPS]),
                                           .attack_speed = -loss_after(passed, data[ATTACK_SPEED_STEPS])};
    unit_refresh(world, unit);
}

static void daze_passengers(World *world, Unit *carrier, const Ability *ability, UNUSED Clash *clash) {
    for (int32_t i = 0; i < carrier->cargo.passengers.count; i++) {
        Unit *passenger = world_unit(world, carrier->cargo.passengers.items[i]);
        Time duration = buff_duration(world, ability, passenger);
        Buff daze = buff_from(ability, carrier, BUFF_PHYSICAL | BUFF_TICKS_AT_ONCE);
        daze.type_id = buff_type(ability, 0, "Bchd");
        daze.period = SECOND;
        daze.amount = time_to_seconds(duration);
        if (duration) buff_apply(world, passenger, daze, duration);
    }
}

static Refusal check_pilot(const World *world, const Cast *cast) {
    return cast->unit ? cargo_check(world, cast->caster, cast->unit) : REFUSAL_BAD_TARGET;
}

static void take_pilot(World *world, Cast *cast) {
    if (check_pilot(world, cast) == ACCEPTED) cargo_load(world, cast->caster, cast->unit);
}

static Refusal check_aboard(UNUSED const World *world, const Cast *cast) {
    return cast->caster->cargo.passengers.count && cargo_hold(cast->caster) ? ACCEPTED : REFUSAL_NOTHING_CARRIED;
}

static void drop_pilot(World *world, Cast *cast) {
    if (check_aboard(world, cast) == ACCEPTED)
        cargo_unload(world, cast->caster, world_unit(world, cast->caster->cargo.passengers.items[0]));
}

const Behaviour *const crew_behaviours[] = {
    &(const Behaviour){"Achd", ABILITY_PASSIVE, .on[CLASH_DYING] = daze_passengers, .buff.tick = recover},
    // cargo.c looks for it.
    &(const Behaviour){.code = "Achl", .flags = ABILITY_PASSIVE},
    SPELL("Atlp", "tankloadpilot", SPELL_AT_WIDGET | SPELL_NO_POINT, HINT_NEVER, .effect = take_pilot,
          .check = check_pilot),
    SPELL("Atdp", "tankdroppilot", SPELL_NO_POINT, HINT_NEVER, .effect = drop_pilot, .check = check_aboard), NULL};
