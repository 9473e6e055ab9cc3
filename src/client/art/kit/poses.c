#include "client/art/kit/kit.h"

enum { GAP_BETWEEN_ACTS = 100, KEYS_PER_SWAY = 8, KEYS_PER_TURN = 4, DECAY_MILLISECONDS = 60000, WALK_SPEED = 270 };

static const struct {
    const char *name;
    bool plays_once, walks;
} act_kinds[ACT_COUNT] = {
    [ACT_STAND] = {.name = "Stand"},
    [ACT_WALK] = {"Walk", .walks = true},
    [ACT_ATTACK] = {"Attack", .plays_once = true},
    [ACT_SPELL] = {"Spell", .plays_once = true},
    [ACT_CHANNEL] = {.name = "Spell Channel"},
    [ACT_WORK] = {.name = "Stand Work"},
    [ACT_SLEEP] = {.name = "Sleep"},
    [ACT_TALK] = {.name = "Portrait Talk"},
    [ACT_STAND_GOLD] = {.name = "Stand Gold"},
    [ACT_WALK_GOLD] = {"Walk Gold", .walks = true},
    [ACT_STAND_LUMBER] = {.name = "Stand Lumber"},
    [ACT_WALK_LUMBER] = {"Walk Lumber", .walks = true},
    [ACT_CHOP] = {"Attack Lumber", .plays_once = true},
    [ACT_BIRTH] = {"Birth", .plays_once = true},
    [ACT_DEATH] = {"Death", .plays_once = true},
    [ACT_DECAY] = {"Decay", .plays_once = true},
};

static const MdxSequence *current(const Kit *kit) { return &kit->sequences[kit->act_count - 1]; }

void kit_act(Kit *kit, Act act, int32_t milliseconds) {
    int32_t start = kit->act_count ? current(kit)->end + GAP_BETWEEN_ACTS : 0;
    kit->acts[kit->act_count] = act;
    kit->sequences[kit->act_count++] = (MdxSequence){.name = act_kinds[act].name,
                                                     .start = start,
                                                     .end = start + milliseconds,
                                                     .move_speed = act_kinds[act].walks ? WALK_SPEED : 0,
                                                     .plays_once = act_kinds[act].plays_once};
    // Scaling to nothing comes first, and an act that shows the bone takes that key back.
    for (Joint *joint = kit->joints; joint < kit->joints + BONE_COUNT; joint++)
        if (joint->is_hidden) array_push(&joint->keys[CHANNEL_SCALE], (MdxKey){.time = start});
}

// A turn is about x, then y, then z.
static MdxValue value_of(Channel channel, Vec3 v) {
    if (channel != CHANNEL_TURN) return (MdxValue){v.x, v.y, v.z, 0};
    Vec3 a = around(v.x / 2, 1, 0), b = around(v.y / 2, 1, 0), c = around(v.z / 2, 1, 0);
    return (MdxValue){a.y * b.x * c.x - a.x * b.y * c.y, a.x * b.y * c.x + a.y * b.x * c.y,
                      a.x * b.x * c.y - a.y * b.y * c.x, a.x * b.x * c.x + a.y * b.y * c.y};
}

static void add_key(Joint *joint, Channel channel, int32_t time, Vec3 value) {
    if (joint->keys[channel].count && array_last(&joint->keys[channel])->time == time) joint->keys[channel].count--;
    array_push(&joint->keys[channel], (MdxKey){.time = time, .value = value_of(channel, value)});
}

static void add_beat(Kit *kit, Bone bone, Channel channel, float share, Vec3 value) {
    Joint *joint = &kit->joints[bone];
    const MdxSequence *act = current(kit);
    if (joint->exists && !joint->periods[channel])
        add_key(joint, channel, act->start + (int32_t)(share * (act->end - act->start) + 0.5F), value);
}

static Vec3 rest_of(Channel channel) { return channel == CHANNEL_SCALE ? at(1, 1, 1) : at(0, 0, 0); }
static Vec3 beat_value(const Beat beat) { return at(beat[1], beat[2], beat[3]); }

// An act starts from rest unless its first beat says otherwise, and ends on its last beat.
void kit_key(Kit *kit, Bone bone, Channel channel, const Beat *beats, int32_t count) {
    add_beat(kit, bone, channel, 0, rest_of(channel));
    for (int32_t i = 0; i < count; i++) add_beat(kit, bone, channel, beats[i][0], beat_value(beats[i]));
    add_beat(kit, bone, channel, 1, beat_value(beats[count - 1]));
}

void kit_sway(Kit *kit, Bone bone, Channel channel, Vec3 middle, Vec3 swing, int32_t times, float phase) {
    for (int32_t i = 0, count = KEYS_PER_SWAY * times; i <= count; i++) {
        float wave = sinf(2 * PI * ((float)i / KEYS_PER_SWAY + phase));
        add_beat(kit, bone, channel, (float)i / count, vec3_add(middle, vec3_scale(swing, wave)));
    }
}

void kit_roll_over(Kit *kit, Bone bone, Vec3 axis, int32_t times) {
    for (int32_t i = 0, count = KEYS_PER_TURN * times; i <= count; i++)
        add_beat(kit, bone, CHANNEL_TURN, (float)i / count, vec3_scale(axis, 360.0F * i / KEYS_PER_TURN));
}

void kit_spin(Kit *kit, Bone bone, Vec3 axis, int32_t milliseconds) {
    Joint *joint = &kit->joints[bone];
    if (joint->periods[CHANNEL_TURN]) return;
    joint->periods[CHANNEL_TURN] = milliseconds;
    for (int32_t i = 0; i <= KEYS_PER_TURN; i++)
        add_key(joint, CHANNEL_TURN, milliseconds * i / KEYS_PER_TURN, vec3_scale(axis, 360.0F * i / KEYS_PER_TURN));
}

void kit_waver(Kit *kit, Bone bone, Channel channel, Vec3 swing, int32_t milliseconds) {
    Joint *joint = &kit->joints[bone];
    if (joint->periods[channel]) return;
    joint->periods[channel] = milliseconds;
    for (int32_t i = 0; i <= KEYS_PER_SWAY; i++)
        add_key(joint, channel, milliseconds * i / KEYS_PER_SWAY,
                vec3_add(rest_of(channel), vec3_scale(swing, sinf(2 * PI * i / KEYS_PER_SWAY))));
}

void kit_decay(Kit *kit, float depth) {
    int32_t death_end = current(kit)->end;
    kit_act(kit, ACT_DECAY, DECAY_MILLISECONDS);
    Vec3 lying = {0};
    for (Bone bone = 0; bone < BONE_COUNT; bone++)
        for (Channel channel = 0; channel < CHANNEL_COUNT; channel++) {
            Joint *joint = &kit->joints[bone];
            if (joint->periods[channel] || !joint->keys[channel].count) continue;
            MdxKey last = *array_last(&joint->keys[channel]);
            if (last.time != death_end) continue;
            last.time = current(kit)->start;
            array_push(&joint->keys[channel], last);
            if (bone == BONE_ROOT && channel == CHANNEL_MOVE) lying = at(last.value.x, last.value.y, last.value.z);
        }
    add_beat(kit, BONE_ROOT, CHANNEL_MOVE, 0, lying);
    add_beat(kit, BONE_ROOT, CHANNEL_MOVE, 1, vec3_sub(lying, at(0, 0, depth)));
}
