// Spells that are channelled over an area, and work on it again and again.
#include "sim/abilities/enchantments/enchantments.h"
#include "sim/abilities/spells/parts.h"

static void channel_storm(World *world, Cast *cast, Time delay) {
    Cast *storm = cast_channel(world, cast, delay, cast_whole_duration(cast));
    cast_show(world, storm, cast_effect_art(world, cast), EFFECT_ART, NULL, cast->point);
}

enum { SHOWER_WAVES, SHOWER_DAMAGE, SHOWER_SHARDS, SHOWER_BUILDINGS, SHOWER_BURN, SHOWER_TOTAL };
enum { FALL_TIME = SECOND * 9 / 10 };

static void start_shower(World *world, Cast *cast) {
    float seconds =
        time_to_seconds(period_from_seconds(cast->level->cast_time)) * floorf(cast_datum(cast, SHOWER_WAVES));
    Cast *shower = cast_channel(world, cast, 0, time_from_seconds(seconds));
    cast_show(world, shower, cast_effect_art(world, cast), AREA_ART, NULL, cast->point);
}

static void scald(World *world, const Cast *cast, Unit *unit) {
    cast_flash_buff(world, cast, unit);
    cast_burn(world, cast, unit, cast_datum(cast, SHOWER_BURN));
}

// The channel lets each wave go, and one that is on its way lands whatever the caster does.
static Time shower(World *world, Cast *cast) {
    if (cast->mode == CAST_LINGERING) {
        volley_damage(world, cast, cast->point, cast->level->area,
                      (Volley){cast_datum(cast, SHOWER_DAMAGE), cast_datum(cast, SHOWER_TOTAL),
                               cast_datum(cast, SHOWER_BUILDINGS), scald});
        return 0;
    }
    if (cast->ticks >= cast_count(cast, SHOWER_WAVES)) return 0;
    const SpellArt *art = cast_effect_art(world, cast);
    for (int32_t i = few(cast_count(cast, SHOWER_SHARDS)); i > 0; i--)
        art_flash(world, art, EFFECT_ART, NULL, random_point_near(world, cast->point, cast->level->area));
    art_sound(world, art, cast->point);
    cast_linger(world, cast, FALL_TIME, FOREVER);
    return period_from_seconds(cast->level->cast_time);
}

enum { RAIN_AMOUNT, RAIN_INTERVAL, RAIN_BUILDINGS, RAIN_SAFE_TIME };

static Time rain_interval(const Cast *cast) { return period_from_seconds(cast_datum(cast, RAIN_INTERVAL)); }
static void start_rain(World *world, Cast *cast) { channel_storm(world, cast, rain_interval(cast)); }

static Time rain_harm(World *world, Cast *cast) {
    volley_damage(world, cast, cast->point, cast->level->area,
                  (Volley){cast_datum(cast, RAIN_AMOUNT), 0, cast_datum(cast, RAIN_BUILDINGS), cast_flash_buff});
    return rain_interval(cast);
}

static void start_tranquility(World *world, Cast *cast) {
    start_rain(world, cast);
    Buff safety = cast_buff(cast, BUFF_POSITIVE | BUFF_PLAIN);
    safety.type_id = RAWCODE("Bvul");
    safety.flags |= BUFF_KEEPS_LONGER;
    safety.conditions = CONDITION_INVULNERABLE;
    if (cast_time_of(cast, RAIN_SAFE_TIME)) buff_apply(world, cast->caster, safety, cast_time_of(cast, RAIN_SAFE_TIME));
}

static void soothe(World *world, const Cast *cast, Unit *unit) {
    cast_mark(world, unit, cast_buff(cast, BUFF_POSITIVE), rain_interval(cast));
}

static Time rain_healing(World *world, Cast *cast) {
    volley_heal(world, cast, cast->point, cast->level->area,
                (Volley){cast_datum(cast, RAIN_AMOUNT), 0, cast_datum(cast, RAIN_BUILDINGS), soothe});
    return rain_interval(cast);
}

enum { DECAY_SHARE, DECAY_BUILDINGS };

static void start_decay(World *world, Cast *cast) { channel_storm(world, cast, SECOND); }

static void rot(World *world, Cast *cast, Unit *unit) {
    float factor = unit->type->is_building ? cast_datum(cast, DECAY_BUILDINGS) : 1;
    cast_mark(world, unit, cast_buff(cast, 0), SECOND);
    cast_damage(world, cast, unit, unit->widget.life.max * cast_datum(cast, DECAY_SHARE) * factor);
}

static Time decay(World *world, Cast *cast) {
    enum { PUFFS = 4 };
    for (int32_t i = 0; i < PUFFS; i++)
        art_flash(world, cast_effect_art(world, cast), EFFECT_ART, NULL,
                  random_point_near(world, cast->point, cast->level->area));
    cast_spread(world, cast);
    trees_fell(world, cast, cast->point, cast->level->area);
    return SECOND;
}

enum { QUAKE_DELAY, QUAKE_DAMAGE, QUAKE_SLOW };

static void start_quake(World *world, Cast *cast) { channel_storm(world, cast, cast_time_of(cast, QUAKE_DELAY)); }

static Time quake(World *world, Cast *cast) {
    Buff slow = cast_buff(cast, 0);
    slow.bonus.speed = -cast_datum(cast, QUAKE_SLOW);
    IdArray shaken = cast_collect(world, cast, cast->point, cast->level->area);
    array_each (id, &shaken) {
        Unit *unit = world_unit(world, *id);
        if (unit && !unit->type->is_building)
            cast_mark(world, unit, slow, SECOND);
        else
            cast_damage_widget(world, cast, world_widget(world, *id), cast_datum(cast, QUAKE_DAMAGE));
    }
    array_free(&shaken);
    return SECOND;
}

static bool when_at_buildings(const World *world, Cast *cast) {
    const Unit *foe = world_unit(world, cast->caster->fight.target);
    if (foe) cast_aim(cast, NULL, unit_position(foe));
    bool wants_towers = cast->ability.type->code == RAWCODE("Aclf");
    return foe && foe->type->is_building && (!wants_towers || foe->stats.weapons_enabled);
}

enum { CLOUD_PREVENTS, CLOUD_MISS_CHANCE, CLOUD_SPEED, CLOUD_ATTACK_SPEED };
enum { CLOUD_INTERVAL = SECOND / 2 };

static void start_cloud(World *world, Cast *cast) { channel_storm(world, cast, 0); }

static void befog(World *world, Cast *cast, Unit *unit) {
    Buff buff = cast_buff(cast, 0);
    buff.conditions = conditions_preventing(cast_count(cast, CLOUD_PREVENTS));
    buff.bonus = (Bonus){.speed = -cast_datum(cast, CLOUD_SPEED),
                         .attack_speed = -cast_datum(cast, CLOUD_ATTACK_SPEED),
                         .miss_chance = cast_datum(cast, CLOUD_MISS_CHANCE)};
    cast_mark(world, unit, buff, CLOUD_INTERVAL);
}

static Time cloud(World *world, Cast *cast) {
    cast_spread(world, cast);
    return CLOUD_INTERVAL;
}

enum { FLAME_DAMAGE, FLAME_INTERVAL, EMBER_DAMAGE, EMBER_INTERVAL, FLAME_BUILDINGS, FLAME_TOTAL };

static void conjure_flame(World *world, Cast *cast) {
    cast_flash(world, cast, EFFECT_ART, NULL);
    cast_channel(world, cast, FOREVER, time_from_seconds(cast->level->cast_time));
}

static void light_flame(World *world, Cast *cast, bool was_completed) {
    if (cast->mode != CAST_CHANNELLED || !was_completed) return;
    cast_flash(world, cast, SPECIAL_ART, NULL);
    Cast *flame = cast_linger(world, cast, 0, cast_whole_duration(cast));
    cast_show(world, flame, cast_effect_art(world, cast), EFFECT_ART, NULL, cast->point);
}

static void singe(World *world, const Cast *cast, Unit *unit) { cast_mark(world, unit, cast_buff(cast, 0), SECOND); }

// The hero duration is how long it burns in full. Then embers go on for the rest of the duration.
static Time flame(World *world, Cast *cast) {
    Time full_left = time_from_seconds(cast->level->hero_duration) - (world->time - cast->since);
    volley_damage(world, cast, cast->point, cast->level->area,
                  (Volley){cast_datum(cast, full_left >= 0 ? FLAME_DAMAGE : EMBER_DAMAGE),
                           cast_datum(cast, FLAME_TOTAL), cast_datum(cast, FLAME_BUILDINGS), singe});
    Time next = period_from_seconds(cast_datum(cast, FLAME_INTERVAL));
    return next <= full_left ? next
                             : (full_left > 0 ? full_left : 0) + period_from_seconds(cast_datum(cast, EMBER_INTERVAL));
}

enum { STORM = SPELL_AT_POINT | SPELL_SPREADS | SPELL_CHANNELS };

const Behaviour *const storm_spells[] = {
    SPELL("AHbz", "blizzard", STORM | SPELL_OWN_CAST_TIME, HINT_ENEMY_CROWD, .effect = start_shower, .tick = shower),
    SPELL("ANrf", "rainoffire", STORM | SPELL_OWN_CAST_TIME, HINT_ENEMY_CROWD, .effect = start_shower, .tick = shower),
    SPELL("AHfs", "flamestrike", STORM | SPELL_OWN_CAST_TIME, HINT_ENEMY_CROWD, .effect = conjure_flame, .tick = flame,
          .end = light_flame),
    SPELL("ANmo", "monsoon", STORM | SPELL_HOSTILE, HINT_ENEMY_CROWD, .effect = start_rain, .tick = rain_harm),
    SPELL("AEsf", "starfall", SPELL_CHANNELS | SPELL_HOSTILE | SPELL_UNIVERSAL, HINT_ENEMY_CROWD, .effect = start_rain,
          .tick = rain_harm),
    SPELL("AEtq", "tranquility", SPELL_CHANNELS | SPELL_FRIENDLY, HINT_ALLY_HURT, .effect = start_tranquility,
          .tick = rain_healing),
    SPELL("AUdd", "deathanddecay", STORM | SPELL_UNIVERSAL, HINT_ENEMY_CROWD, .effect = start_decay, .touch = rot,
          .tick = decay),
    SPELL("AOeq", "earthquake", STORM | SPELL_UNIVERSAL, HINT_FIGHTING, .effect = start_quake, .tick = quake,
          .choose = when_at_buildings),
    SPELL("Aclf", "cloudoffog", STORM | SPELL_HOSTILE | SPELL_UNIVERSAL, HINT_FIGHTING, .effect = start_cloud,
          .touch = befog, .tick = cloud, .choose = when_at_buildings),
    NULL};
