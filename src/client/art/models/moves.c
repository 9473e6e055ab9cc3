// How creatures move. One set of acts serves them all, because keys for bones that a model lacks are dropped.
#include "client/art/models/models.h"

static const Vec3 REST = {0, 0, 0};

static bool has(const Kit *kit, Bone bone) { return kit->joints[bone].exists; }
static bool is_airborne(const Kit *kit) { return has(kit, BONE_WING) && !has(kit, BONE_LEG); }
static bool is_floating(const Kit *kit) { return !has(kit, BONE_LEG) && !has(kit, BONE_TAIL) && has(kit, BONE_BODY); }

static void swing(Kit *kit, Bone bone, Vec3 degrees, float phase) {
    kit_sway(kit, bone, CHANNEL_TURN, REST, degrees, 1, phase);
}

static void flap(Kit *kit, int32_t times) {
    float reach = is_airborne(kit) ? 30 : 7;
    kit_sway(kit, BONE_WING, CHANNEL_TURN, at(6, 0, 0), at(reach, 0, 0), times, 0);
    kit_sway(kit, BONE_RIGHT_WING, CHANNEL_TURN, at(-6, 0, 0), at(-reach, 0, 0), times, 0);
}

static void stand(Kit *kit, Act act) {
    kit_act(kit, act, 2400);
    if (is_airborne(kit) || is_floating(kit))
        kit_sway(kit, BONE_ROOT, CHANNEL_MOVE, at(0, 0, 6), at(0, 0, 4), is_airborne(kit) ? 3 : 1, 0.4F);
    kit_sway(kit, BONE_BODY, CHANNEL_MOVE, REST, at(0, 0, 1), 1, 0);
    swing(kit, BONE_HEAD, at(0, 0, 9), 0.1F);
    swing(kit, BONE_ARM, at(2, 4, 0), 0.2F);
    swing(kit, BONE_RIGHT_ARM, at(-2, 4, 0), 0.3F);
    swing(kit, BONE_MUZZLE, at(0, 5, 7), 0);
    swing(kit, BONE_TAIL, at(0, 0, 14), 0);
    flap(kit, is_airborne(kit) ? 3 : 1);
}

static void walk(Kit *kit, Act act) {
    bool is_animal = has(kit, BONE_TRUNK), scuttles = kit->standin.shape == SHAPE_SPIDER;
    kit_act(kit, act, scuttles ? 400 : 620);
    Vec3 stride = scuttles ? at(6, 0, 16) : at(0, 38, 0);
    swing(kit, BONE_LEG, stride, 0);
    swing(kit, BONE_RIGHT_LEG, stride, scuttles ? 0 : is_animal ? 0.2F : 0.5F);
    swing(kit, BONE_HIND, stride, 0.5F);
    swing(kit, BONE_RIGHT_HIND, stride, scuttles ? 0.5F : 0.7F);
    kit_sway(kit, BONE_ROOT, CHANNEL_MOVE, at(0, 0, 2), at(0, 0, is_animal ? 3 : 2), is_animal ? 1 : 2, 0.25F);
    swing(kit, BONE_TRUNK, at(0, 4, 0), 0.3F);
    swing(kit, BONE_MUZZLE, at(0, 7, 0), 0.6F);
    swing(kit, BONE_TAIL, at(0, 0, 24), 0);
    kit_sway(kit, BONE_BODY, CHANNEL_TURN, at(0, 8, 0), at(0, 0, is_animal ? 2 : 8), 1, 0.5F);
    swing(kit, BONE_ARM, at(0, is_animal ? 6 : 28, 0), 0.5F);
    swing(kit, BONE_RIGHT_ARM, at(0, is_animal ? 6 : 20, 0), 0);
    flap(kit, 1);
}

// The blow lands halfway, about where the tables put their damage points.
static void strike(Kit *kit) {
    kit_turn(kit, BONE_RIGHT_ARM, {0.33F, -20, -150, 0}, {0.48F, 0, -55, 15}, {0.62F, 0, -35, 20}, {1});
    kit_turn(kit, BONE_WRIST, {0.33F, 0, 10, 0}, {0.48F, 0, 60, 0}, {0.62F, 0, 55, 0}, {1});
    kit_turn(kit, BONE_BODY, {0.33F, 0, -10, -24}, {0.48F, 0, 18, 22}, {0.62F, 0, 16, 22}, {1});
    kit_turn(kit, BONE_ARM, {0.33F, 0, -35, 0}, {0.5F, 0, 20, 0}, {1});
    kit_move(kit, BONE_BODY, {0.33F, -3, 0, 1}, {0.48F, 7, 0, -2}, {1});
}

static void shoot(Kit *kit, float wrist) {
    kit_turn(kit, BONE_RIGHT_ARM, {0.22F, 0, -62, 0}, {0.55F, 0, -62, 0}, {0.62F, 0, -74, 0}, {0.8F, 0, -60, 0}, {1});
    kit_turn(kit, BONE_WRIST, {0.22F, 0, wrist, -10}, {0.8F, 0, wrist, -10}, {1});
    kit_turn(kit, BONE_ARM, {0.22F, 0, -70, -50}, {0.55F, 0, -60, -70}, {0.62F, 0, -40, -10}, {1});
    kit_turn(kit, BONE_BODY, {0.22F, 0, 0, 24}, {0.55F, 0, -2, 26}, {0.62F, 0, -9, 22}, {1});
    kit_turn(kit, BONE_HEAD, {0.22F, 0, 0, -22}, {0.7F, 0, 0, -22}, {1});
}

static void thrust(Kit *kit, float wrist) {
    kit_turn(kit, BONE_RIGHT_ARM, {0.33F, 0, 30, 0}, {0.48F, 0, -65, 0}, {0.65F, 0, -55, 0}, {1});
    kit_turn(kit, BONE_WRIST, {0.33F, 0, -20, 0}, {0.48F, 0, wrist, -10}, {0.65F, 0, wrist - 8, -10}, {1});
    kit_turn(kit, BONE_BODY, {0.33F, 0, -8, -24}, {0.48F, 0, 14, 24}, {1});
}

static void lunge(Kit *kit) {
    kit_move(kit, BONE_TRUNK, {0.3F, -8, 0, 3}, {0.48F, 16, 0, 0}, {1});
    kit_turn(kit, BONE_TRUNK, {0.3F, 0, -16, 0}, {0.48F, 0, 7, 0}, {1});
    kit_turn(kit, BONE_MUZZLE, {0.3F, 0, -26, 0}, {0.48F, 0, 22, 0}, {1});
    kit_turn(kit, BONE_TAIL, {0.3F, 0, -10, 0}, {0.48F, 0, 28, 0}, {1});
}

static void attack(Kit *kit, Act act) {
    Gear gear = kit->standin.gear;
    kit_act(kit, act, 950);
    flap(kit, 1);
    if (!has(kit, BONE_BODY))
        lunge(kit);
    else if (gear == GEAR_BOW || gear == GEAR_GUN || gear == GEAR_MORTAR)
        shoot(kit, gear == GEAR_GUN ? 76 : gear == GEAR_BOW ? 64 : 35);
    else if (gear == GEAR_STAFF || gear == GEAR_SPEAR)
        thrust(kit, gear == GEAR_STAFF ? 110 : 68);
    else
        strike(kit);
}

static void cast(Kit *kit) {
    float wrist = kit->standin.gear == GEAR_STAFF || kit->standin.gear == GEAR_BOW ? 135 : 70;
    kit_act(kit, ACT_SPELL, 1100);
    kit_turn(kit, BONE_ARM, {0.3F, 25, -135, 0}, {0.6F, 30, -145, 0}, {1});
    kit_turn(kit, BONE_RIGHT_ARM, {0.3F, -25, -135, 0}, {0.6F, -30, -145, 0}, {1});
    kit_turn(kit, BONE_WRIST, {0.3F, 0, wrist, 0}, {0.6F, 0, wrist + 10, 0}, {1});
    kit_turn(kit, BONE_BODY, {0.3F, 0, -10, 0}, {0.6F, 0, -12, 0}, {1});
    kit_turn(kit, BONE_TRUNK, {0.3F, 0, -18, 0}, {0.6F, 0, -20, 0}, {1});
    kit_turn(kit, BONE_MUZZLE, {0.3F, 0, -25, 0}, {0.6F, 0, -25, 0}, {1});
    flap(kit, 1);

    kit_act(kit, ACT_CHANNEL, 1200);
    kit_sway(kit, BONE_ARM, CHANNEL_TURN, at(25, -125, 0), at(8, 12, 0), 1, 0);
    kit_sway(kit, BONE_RIGHT_ARM, CHANNEL_TURN, at(-25, -125, 0), at(-8, 12, 0), 1, 0);
    kit_turn(kit, BONE_WRIST, {0, 0, wrist - 10, 0});
    flap(kit, 2);
}

// Animals crouch, and people sit and nod.
static void lie_down(Kit *kit) {
    float height = has(kit, BONE_TRUNK) ? kit->joints[BONE_TRUNK].pivot.z : 0;
    if (has(kit, BONE_TRUNK)) {
        kit_move(kit, BONE_ROOT, {0, 0, 0, -height * 0.55F});
        kit_turn(kit, BONE_MUZZLE, {0, 0, 24, 25});
        kit_turn(kit, BONE_BODY, {0, 0, 30, 0});
    } else {
        kit_move(kit, BONE_ROOT, {0, 0, 0, -kit->joints[BONE_BODY].pivot.z * 0.72F});
        kit_sway(kit, BONE_BODY, CHANNEL_TURN, at(0, 20, 0), at(0, 3, 0), 1, 0);
    }
    kit_turn(kit, BONE_HEAD, {0, 10, 28, 0});
    if (kit->standin.shape == SHAPE_SPIDER) return;
    for (Bone leg = BONE_LEG; leg <= BONE_RIGHT_HIND; leg++) kit_turn(kit, leg, {0, 0, -80, leg % 2 ? -14 : 14});
}

static void die(Kit *kit) {
    kit_act(kit, ACT_DEATH, 1100);
    if (has(kit, BONE_TRUNK)) {
        float height = kit->joints[BONE_TRUNK].pivot.z, roll = has(kit, BONE_WING)                  ? 25
                                                               : kit->standin.shape == SHAPE_SPIDER ? 170
                                                                                                    : 86;
        kit_turn(kit, BONE_TRUNK, {0.25F, 0, -20, 0}, {0.65F, roll + 6, 0, 0}, {0.8F, roll, 0, 0});
        kit_move(kit, BONE_TRUNK, {0.25F, 0, 0, 10}, {0.65F, 0, 0, -height * 0.62F});
        kit_turn(kit, BONE_MUZZLE, {0.25F, 0, -30, 0}, {0.8F, 0, 20, 0});
    } else {
        kit_turn(kit, BONE_ROOT, {0.25F, 0, -14, 0}, {0.6F, 0, -90, 12}, {0.72F, 0, -80, 12}, {0.85F, 0, -88, 12});
        kit_move(kit, BONE_ROOT, {0.25F, 0, 0, 4}, {0.6F, 26, 0, 9});
    }
    kit_turn(kit, BONE_ARM, {0.3F, 30, -90, 0}, {0.75F, 70, 15, 0});
    kit_turn(kit, BONE_RIGHT_ARM, {0.3F, -30, -90, 0}, {0.75F, -55, 15, 0});
    kit_turn(kit, BONE_WRIST,
             {0.75F, 0, kit->standin.gear == GEAR_STAFF || kit->standin.gear == GEAR_BOW ? 0 : -70, 0});
    kit_turn(kit, BONE_HEAD, {0.3F, 0, -20, 0}, {0.8F, 0, 0, 40});
    kit_turn(kit, BONE_LEG, {0.5F, 0, -40, 0}, {0.8F, 14, 0, 0});
    kit_turn(kit, BONE_WING, {0.3F, 55, 0, 0}, {0.8F, -22, 0, 0});
    kit_turn(kit, BONE_RIGHT_WING, {0.3F, -55, 0, 0}, {0.8F, -25, 0, 0});
    kit_decay(kit, 22);
}

static void carry(Kit *kit, Bone load, Act standing, Act walking) {
    stand(kit, standing);
    kit_scale(kit, load, {0, 1, 1, 1});
    walk(kit, walking);
    kit_scale(kit, load, {0, 1, 1, 1});
}

void moves_of_creature(Kit *kit) {
    stand(kit, ACT_STAND);
    walk(kit, ACT_WALK);
    attack(kit, ACT_ATTACK);
    cast(kit);
    if (has(kit, BONE_LUMBER)) {
        attack(kit, ACT_WORK);
        attack(kit, ACT_CHOP);
        carry(kit, BONE_GOLD, ACT_STAND_GOLD, ACT_WALK_GOLD);
        carry(kit, BONE_LUMBER, ACT_STAND_LUMBER, ACT_WALK_LUMBER);
    }
    kit_act(kit, ACT_TALK, 1600);
    kit_sway(kit, has(kit, BONE_HEAD) ? BONE_HEAD : BONE_MUZZLE, CHANNEL_TURN, at(0, 0, -6), at(2, 5, 0), 3, 0);
    flap(kit, 2);
    kit_act(kit, ACT_SLEEP, 3000);
    if (is_airborne(kit))
        flap(kit, 2);
    else
        lie_down(kit);
    kit_act(kit, ACT_BIRTH, 1000);
    kit_scale(kit, BONE_ROOT, {0, 0.2F, 0.2F, 0.05F}, {0.6F, 1.05F, 1.05F, 1.12F}, {0.8F, 1, 1, 1});
    die(kit);
}
