// Spells that hide a unit.
#include "sim/abilities/enchantments/enchantments.h"

// The data fields of Wind Walk. The others have only the first.
enum { FADE_TIME, SPEED_BONUS, BACKSTAB_DAMAGE, HAS_BACKSTAB };
enum { UNSEEN = CONDITION_INVISIBLE | CONDITION_OBLIVIOUS };
// It shifts away from a blow that fell this recently.
enum { HIT_MEMORY = SECOND };
#define DYING_SHARE 0.25F

// Nothing that it does while it fades ends the buff.
static void fade(World *world, const Cast *cast, Unit *unit, Buff buff) {
    buff.period = time_from_seconds(cast_datum(cast, FADE_TIME));
    buff.conditions |= buff.period ? CONDITION_OBLIVIOUS : UNSEEN;
    buff.flags |= buff.period ? 0 : BUFF_ENDS_ON_ACTION;
    if (cast_give(world, cast, unit, buff) && !unit->fight.is_ordered) fight_stop(world, unit);
}

static void vanish(World *world, Unit *unit, const Buff *copy) {
    Buff *buff = buff_held(unit, copy);
    alarm_cancel(world, &buff->tick_alarm);
    buff->period = 0;
    buff->conditions |= UNSEEN;
    buff->flags |= BUFF_ENDS_ON_ACTION;
    conditions_refresh(world, unit, NULL);
}

static void turn_invisible(World *world, Cast *cast, Unit *unit) {
    fade(world, cast, unit, cast_buff(cast, BUFF_BLESSING));
}

static bool choose_dying_friend(const World *world, Cast *cast) {
    IdArray near = cast_collect(world, cast, cast->origin, cast->level->range);
    array_each (id, &near) {
        const Unit *unit = world_unit(world, *id);
        if (unit && unit->owner == cast->player && !unit->stats.is_invisible && unit_is_embattled(world, unit) &&
            widget_life(world, &unit->widget) < DYING_SHARE * unit->widget.life.max)
            cast_aim(cast, &unit->widget, unit_position(unit));
    }
    array_free(&near);
    return cast->unit;
}

static void wind_walk(World *world, Cast *cast, Unit *unit) {
    Buff buff = cast_buff(cast, BUFF_POSITIVE | BUFF_MAGIC);
    buff.conditions = CONDITION_BODILESS;
    buff.bonus.speed = cast_datum(cast, SPEED_BONUS);
    fade(world, cast, unit, buff);
}

static void backstab(World *world, Unit *unit, const Ability *cause, Clash *clash) {
    if (ability_datum(cause, HAS_BACKSTAB) != 0 && clash->buff->flags & BUFF_ENDS_ON_ACTION &&
        attack_admits(world, unit, cause, clash))
        clash->shot->amount += ability_datum(cause, BACKSTAB_DAMAGE);
}

static bool can_stop_walking(const World *world, const Unit *unit, const Ability *ability) {
    return world->content->constants.can_end_wind_walk && unit_buff(unit, buff_type(ability, 0, NULL));
}

static void shift_out(World *world, Cast *cast) {
    Time duration = cast_duration(world, cast, cast->caster);
    Buff buff = cast_buff(cast, BUFF_POSITIVE | BUFF_MAGIC);
    buff.conditions = CONDITION_INVULNERABLE | UNSEEN;
    cast_flash(world, cast, SPECIAL_ART, NULL);
    cast_channel(world, cast, 0, duration);
    if (duration) buff_apply(world, cast->caster, buff, duration);
}

static void shift_back(World *world, Cast *cast, UNUSED bool was_completed) {
    if (cast->caster) cast_undo_buff(world, cast);
}

static bool is_threatened(const World *world, Cast *cast) {
    Time last_hit = cast->caster->casting.last_hit;
    pool_each (shot, &world->shots)
        if (shot->target == cast->caster_id) return true;
    return last_hit && world->time - last_hit < HIT_MEMORY;
}

static const Behaviour fading = {.buff.tick = vanish};

const Behaviour *const stealth_behaviours[] = {
    &(const Behaviour){"Aivs", .parent = &fading,
                       .spell = SPELL_OF("invisibility", SPELL_AT_WIDGET | SPELL_FRIENDLY, HINT_FIGHTING,
                                         .touch = turn_invisible, .choose = choose_dying_friend)},
    &(const Behaviour){"AIvi", .parent = &fading,
                       .spell = SPELL_OF(NULL, .hint = HINT_IN_DANGER, .touch = turn_invisible)},
    &(const Behaviour){"AOwk", .parent = &fading, .buff.on[CLASH_LAUNCH] = backstab,
                       .spell = SPELL_OF("windwalk", SPELL_INSTANT, HINT_IN_DANGER, .touch = wind_walk,
                                         .undo = cast_undo_buff, .is_on = can_stop_walking)},
    SPELL("Apsh", "phaseshift", SPELL_CHANNELS | SPELL_AUTOCAST | SPELL_NO_POINT, HINT_ALWAYS, .effect = shift_out,
          .end = shift_back, .choose = is_threatened),
    NULL};
