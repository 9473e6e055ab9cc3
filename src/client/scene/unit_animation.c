// Which sequence a unit plays, and how fast.
#include "client/scene/parts.h"
#include "sim/economy/parts.h"

#define SWIMMING_FROM_DEPTH 50.0F
#define USUAL_WALK_SPEED 270.0F
#define STANDIN_STRIKES_AT 0.45F // of its attack

// What the game's own animation leaves out. Unlike tags, these are cheap to work out for every frame.
typedef enum Manner {
    MANNER_GOLD = 1 << 0,
    MANNER_LUMBER = 1 << 1,
    MANNER_WORK = 1 << 2,
    MANNER_SWIM = 1 << 3,
    MANNER_ALTERNATE = 1 << 4,
    MANNER_READY = 1 << 5,
    MANNER_CHANNEL = 1 << 6,
} Manner;
static const char *const manner_words[] = {"gold", "lumber", "work", "swim", "alternate", "ready", "channel"};

static bool is_at_work(const Unit *unit) {
    const Activity *activity = &unit->activity;
    if (unit->type->is_building) return unit->production.queue.count || unit->mine.crew.count;
    if (activity->kind == ACTIVITY_HARVEST) return activity->phase == HARVEST_WORKING;
    return activity->kind == ACTIVITY_REPAIR && !motion_is_walking(&unit->motion);
}

static uint32_t manners_of(const Scene *scene, const Unit *unit) {
    if (unit->widget.is_dead) return 0;
    const Relief *relief = &scene->land.relief;
    bool stands = unit->animation == ANIMATION_STAND, is_harvesting = unit->activity.kind == ACTIVITY_HARVEST;
    uint32_t manners = 0;
    if (unit->animation == ANIMATION_ATTACK ? is_harvesting : harvester_load(&unit->harvester, STATE_LUMBER) > 0)
        manners |= MANNER_LUMBER;
    else if (unit->animation != ANIMATION_ATTACK && harvester_load(&unit->harvester, STATE_GOLD))
        manners |= MANNER_GOLD;
    if (stands && is_at_work(unit)) manners |= MANNER_WORK;
    if (stands && unit->fight.phase != FIGHT_NONE) manners |= MANNER_READY;
    if (unit->animation == ANIMATION_SPELL && casting_is_channelling(unit)) manners |= MANNER_CHANNEL;
    // An ancient's model walks, and takes root in its alternate sequences.
    if (unit->type->is_building && unit->classes & CLASS_ANCIENT && !unit->is_uprooted) manners |= MANNER_ALTERNATE;
    if (unit->type->move_type == MOVE_AMPHIBIOUS &&
        relief_water_height(relief, unit_position(unit)) - scene_floor_height(scene, unit_position(unit)) >
            SWIMMING_FROM_DEPTH)
        manners |= MANNER_SWIM;
    return manners;
}

static SequenceTags properties_of(const UnitActor *actor, const Unit *unit, uint32_t manners) {
    SequenceTags tags = actor->costume->tags | sequence_tags(unit->widget.look.animation_tags);
    for (int32_t i = 0; i < COUNT_OF(manner_words); i++)
        if (manners >> i & 1) tags |= sequence_tags(manner_words[i]);
    return tags;
}

// A model of the data has a birth for each of its upgrades. A stand-in would sink to its foundations, so it works.
static void play_upgrade(ModelInstance *instance, const Match *match, const Unit *unit) {
    const UnitType *goal = content_unit(match->content, unit->production.queue.items[0].code);
    if (instance->model->is_standin || !goal) {
        model_instance_play(instance, "stand work", END_REPEAT);
        return;
    }
    instance->properties = sequence_tags(goal->animation_tags);
    model_instance_play(instance, "birth", END_HOLD);
}

static void play(Puppet *puppet, const Match *match, const Unit *unit, uint32_t manners) {
    ModelInstance *instance = puppet->instance;
    const char *name = unit_animation_name(unit);
    if (unit->animation == ANIMATION_SPELL) {
        SequenceTags tags = sequence_tags(name);
        // "slam" or "throw" alone is a manner of casting.
        if (!(tags & sequence_tags("stand attack walk morph birth"))) tags |= sequence_tags("spell");
        model_instance_play_tags(instance, tags, SEQUENCE_ANY, manners & MANNER_CHANNEL ? END_REPEAT : END_STAND);
    } else if (!puppet_play_scripted(puppet, &unit->widget.look)) {
        bool is_birth = unit->animation == ANIMATION_BIRTH;
        if (is_birth && production_is_upgrading(&unit->production))
            play_upgrade(instance, match, unit);
        else if (unit->widget.is_dead || unit->is_site)
            model_instance_play(instance, name, END_HOLD);
        else
            model_instance_play(instance, name,
                                is_birth || unit->animation == ANIMATION_ATTACK ? END_STAND : END_REPEAT);
    }
}

static float walk_pace(const ModelInstance *instance, const Unit *unit) {
    float authored = instance->model->mdx.sequences[instance->playhead.sequence].move_speed;
    if (!instance->model->is_standin && unit->type->walk_speed > 0) authored = unit->type->walk_speed;
    float stride = (authored > 0 ? authored : USUAL_WALK_SPEED) * float_max(unit->widget.look.scale, 0.1F);
    return float_clamp(unit->stats.speed / stride, 0.5F, 2);
}

// A model of the data is made for its table's damage point. A stand-in is hurried or slowed to meet it.
static float attack_pace(const ModelInstance *instance, const Unit *unit) {
    float pace = float_clamp(unit->stats.attack_speed, 0.1F, 5);
    if (!instance->model->is_standin) return pace;
    float strikes = model_sequence_seconds(instance->model, instance->playhead.sequence) * STANDIN_STRIKES_AT;
    return pace * float_clamp(strikes / float_max(unit->type->weapons[unit->fight.weapon].damage_point, STEP_SECONDS),
                              0.6F, 2);
}

static float pace_of(const Puppet *puppet, const Unit *unit) {
    const ModelInstance *instance = puppet->instance;
    float speed = float_clamp(unit->widget.look.animation_speed, 0, LARGEST_SCALE);
    if (unit_has(unit, CONDITION_FROZEN)) return 0;
    if (instance->playhead.sequence == MDX_NONE) return speed;
    if (unit->animation == ANIMATION_WALK && !unit_is_flying(unit)) return speed * walk_pace(instance, unit);
    if (unit->animation == ANIMATION_ATTACK && !instance->laps) return speed * attack_pace(instance, unit);
    return speed;
}

// How far through its sequence the game holds it, or a negative number where the sequence keeps its own time.
static float held_share(const Puppet *puppet, const Match *match, const Unit *unit) {
    const Constants *constants = &match->content->constants;
    const Look *look = &unit->widget.look;
    if (look->animation || look->animation_index) return -1;
    if (unit->animation == ANIMATION_BIRTH && puppet_is_playing(puppet, "birth")) {
        if (unit->is_site) return site_progress(unit);
        return production_is_upgrading(&unit->production) ? production_progress(match->world, unit) : -1;
    }
    if (unit->decay < DECAY_FLESH || !puppet_is_playing(puppet, "decay")) return -1;
    float seconds = float_max(time_to_seconds(match->game_time - look->animation_since), 0);
    // A model with only one decay keeps it for the second stage.
    if (unit->decay == DECAY_FLESH)
        return puppet_is_playing(puppet, "flesh") ? seconds / constants->flesh_decay_time : 0;
    return seconds / (unit->type->is_building ? constants->structure_decay_time : constants->bone_decay_time);
}

ModelInstance *unit_instance(Scene *scene, const Match *match, const Unit *unit) {
    UnitActor *actor = slot_entry(&scene->units, unit->widget.id);
    Puppet *puppet = &actor->puppet;
    const Look *look = &unit->widget.look;
    bool is_fresh = puppet_dress(puppet, actor->costume->model, unit->widget.id, match->game_time);
    bool is_scripted = look->animation || look->animation_index;
    uint32_t manners = manners_of(scene, unit);
    if (puppet_takes_cue(puppet, look, (uint64_t)manners << 8 | unit->animation)) {
        puppet->instance->properties = properties_of(actor, unit, manners);
        play(puppet, match, unit, manners);
        if (!is_scripted && (unit->animation == ANIMATION_STAND || unit->animation == ANIMATION_SLEEP)) {
            puppet->clock = match->game_time;
            if (is_fresh) model_instance_seek(puppet->instance, noise_at(id_slot(unit->widget.id), 0, 2));
        }
    }
    float share = held_share(puppet, match, unit);
    puppet->instance->blend_time = float_clamp(unit->widget.look.blend_time * 1000, 1, FARTHEST);
    puppet->instance->speed = share >= 0 ? 0 : pace_of(puppet, unit);
    puppet_advance(puppet, match->game_time);
    if (share >= 0)
        model_instance_seek(puppet->instance, float_clamp(share, 0, 1));
    else if (is_scripted || look->queued_animation)
        puppet_follow_queue(puppet, look);
    return puppet->instance;
}
