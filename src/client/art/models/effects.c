// Spell effects. One that is made and at once destroyed plays only its Death, so Death must show the whole of it.
#include "client/art/models/models.h"

static const Vec3 MIDDLE = {0, 0, 0};

// For effects that last: they swell, stay and shrink.
static void lasting_acts(Kit *kit) {
    kit_act(kit, ACT_BIRTH, 300);
    kit_scale(kit, BONE_ROOT, {0, 0.1F, 0.1F, 0.1F}, {1, 1, 1, 1});
    kit_act(kit, ACT_DEATH, 500);
    kit_scale(kit, BONE_ROOT, {0.4F, 1.1F, 1.1F, 1.1F}, {1});
    kit_act(kit, ACT_STAND, 2000);
}

static void spin(Kit *kit, int32_t milliseconds) {
    kit_bone(kit, BONE_SPINNER, BONE_ROOT, MIDDLE);
    kit_spin(kit, BONE_SPINNER, at(0, 0, 1), milliseconds);
}

// A level hoop of light, soft on both edges.
static void halo(Kit *kit, Paint paint, float z, float radius, float softness) {
    kit->pen.coat = COAT_GLOW;
    kit_band(kit, 0, paint, 12, at(0, 0, z), radius - softness, radius);
    kit_band(kit, paint, 0, 12, at(0, 0, z), radius, radius + softness * 0.4F);
}

// An upright tube of light that fades upwards.
static void curtain(Kit *kit, Paint paint, float foot, float top, float height) {
    kit->pen.coat = COAT_GLOW;
    for (int32_t i = 0; i < 8; i++) {
        Vec3 corners[] = {around(45 * i, foot, 0), around(45 * i + 45, foot, 0), around(45 * i + 45, top, height),
                          around(45 * i, top, height)};
        kit_face(kit, corners, (Paint[]){paint, paint, 0, 0}, 4);
        kit_face(kit, (Vec3[]){corners[1], corners[0], corners[3], corners[2]}, (Paint[]){paint, paint, 0, 0}, 4);
    }
}

static void motes(Kit *kit, Shades magic, float width, uint32_t acts) {
    kit_spray(kit, at(0, 0, 10), (Spray){magic.bright, magic.deep, 9, 70, 10, 0, width, 0.9F, 9, false, acts});
}

void build_burst(Kit *kit) {
    Shades magic = kit_shades(kit, HUE_HOLY);
    const uint32_t bursting = IN(ACT_BIRTH) | IN(ACT_DEATH);
    kit_spray(kit, at(0, 0, 24), (Spray){magic.bright, magic.deep, 44, 170, 85, 200, 16, 0.5F, 19, false, bursting});
    motes(kit, magic, 44, IN(ACT_STAND));
    kit_bone(kit, BONE_BODY, BONE_ROOT, MIDDLE);
    kit->joints[BONE_BODY].is_hidden = true;
    halo(kit, magic.deep, 12, 64, 34);
    kit->pen.coat = COAT_LAMP;
    for (int32_t i = 0; i < 7; i++)
        kit_spike(kit, i % 2 ? magic.bright : magic.deep, around(51 * i, 38, 16), around(51 * i, 70, 44), 5);
    for (Act act = ACT_BIRTH; act <= ACT_DEATH; act++) {
        kit_act(kit, act, 500);
        kit_scale(kit, BONE_BODY, {0, 0.1F, 0.1F, 0.1F}, {0.35F, 0.9F, 0.9F, 1.2F}, {0.9F, 1.25F, 1.25F, 0.1F},
                  {0.95F});
    }
    kit_act(kit, ACT_STAND, 1000);
}

void build_beam(Kit *kit) {
    Shades magic = kit_shades(kit, HUE_HOLY);
    motes(kit, magic, 60, ~0U);
    spin(kit, 1500);
    curtain(kit, paint_shade(magic.deep, 0.4F), 34, 42, 230);
    halo(kit, magic.deep, 8, 46, 22);
    lasting_acts(kit);
}

void build_aura(Kit *kit) {
    Shades magic = kit_shades(kit, HUE_STORM);
    spin(kit, 7000);
    halo(kit, paint_shade(magic.deep, 0.5F), 9, 56, 20);
    for (int32_t i = 0; i < 6; i++, kit_enter(kit, MIDDLE, 60))
        kit_panel(kit, paint_shade(magic.deep, 0.6F), {52, 0, 10}, {60, -5, 10}, {74, 0, 10}, {60, 5, 10});
    lasting_acts(kit);
}

// For each of those that an aura reaches, so it is faint and cheap.
void build_glow(Kit *kit) {
    kit->pen.coat = COAT_GLOW;
    kit_band(kit, paint_shade(kit_shades(kit, HUE_NONE).deep, 0.36F), 0, 8, at(0, 0, 7), 0, 46);
    lasting_acts(kit);
}

void build_area(Kit *kit) {
    Shades magic = kit_shades(kit, HUE_ARCANE);
    kit_spray(kit, at(0, 0, 10), (Spray){magic.bright, magic.deep, 26, 90, 15, 0, 220, 0.9F, 15, false, ~0U});
    spin(kit, 9000);
    halo(kit, paint_shade(magic.deep, 0.6F), 12, 165, 70);
    curtain(kit, paint_shade(magic.deep, 0.35F), 165, 175, 70);
    lasting_acts(kit);
}

void build_mark(Kit *kit) {
    Shades magic = kit_shades(kit, HUE_HOLY);
    spin(kit, 1600);
    part_lit_gem(kit, magic.deep, at(0, 0, 12), 7, 13);
    for (int32_t i = 0; i < 3; i++) part_lit_gem(kit, magic.bright, around(120 * i, 20, 4), 3.4F, 5);
    lasting_acts(kit);
}

void build_shield(Kit *kit) {
    Shades magic = kit_shades(kit, HUE_HOLY);
    spin(kit, 4000);
    kit->pen.coat = COAT_GLOW;
    kit_stack(kit, paint_shade(magic.deep, 0.12F), 8, at(0, 0, 52), {-50, 34}, {-18, 58}, {22, 58}, {52, 36}, {66});
    kit_band(kit, 0, paint_shade(magic.deep, 0.4F), 8, at(0, 0, 52), 50, 63);
    for (int32_t i = 0; i < 3; i++) part_lit_gem(kit, magic.bright, around(120 * i, 60, 52), 3, 6);
    lasting_acts(kit);
}

void build_sparks(Kit *kit) {
    Shades magic = kit_shades(kit, HUE_HOLY);
    kit_spray(kit, MIDDLE, (Spray){magic.bright, magic.deep, 14, 30, 60, -20, 10, 0.6F, 13, false, ~0U});
    part_lit_gem(kit, magic.deep, MIDDLE, 5, 7);
    lasting_acts(kit);
}

void build_rain(Kit *kit) {
    Shades magic = kit_shades(kit, HUE_FROST);
    kit_spray(kit, at(0, 0, 8), (Spray){magic.bright, magic.deep, 26, 100, 60, 160, 90, 0.45F, 17, false, ~0U});
    kit_bone(kit, BONE_BODY, BONE_ROOT, MIDDLE);
    for (int32_t i = 0; i < 4; i++) part_lit_gem(kit, magic.deep, around(100 * i, 16 * i, 50 * i), 9, 34);
    const Act acts[] = {ACT_BIRTH, ACT_STAND, ACT_DEATH};
    for (int32_t i = 0; i < COUNT_OF(acts); i++) {
        kit_act(kit, acts[i], 700);
        kit_move(kit, BONE_BODY, {0, -90, 0, 460}, {1, 30, 0, -200});
    }
}

void build_fire(Kit *kit) {
    Shades fire = kit_shades(kit, HUE_FIRE);
    kit_spray(kit, at(0, 0, 20), (Spray){fire.bright, fire.deep, 10, 70, 14, -30, 26, 0.8F, 24, false, ~0U});
    kit_spray(kit, at(0, 0, 70), (Spray){0x484440, 0x787470, 2, 50, 12, -4, 16, 1.8F, 24, .is_smoke = true});
    part_flame(kit, MIDDLE, 27, kit->standin.hue);
    lasting_acts(kit);
}

void build_cloud(Kit *kit) {
    Paint paint = kit_coat(kit, 0xA8A8AC);
    kit_spray(kit, at(0, 0, 16), (Spray){paint, paint_shade(paint, 1.2F), 5, 26, 50, -4, 70, 1.8F, 38, true, ~0U});
    lasting_acts(kit);
}

void build_whirl(Kit *kit) {
    Shades magic = kit_shades(kit, HUE_WHITE);
    spin(kit, 450);
    for (int32_t i = 0; i < 4; i++) {
        Pen outer = kit_enter(kit, around(100 * i, 7, 50 * i), 20 * i);
        curtain(kit, paint_shade(magic.deep, 0.3F), 14 + 17 * i, 32 + 17 * i, 76);
        kit->pen = outer;
    }
    lasting_acts(kit);
}

void build_snare(Kit *kit) {
    Paint paint = kit_coat(kit, WOOD);
    for (int32_t i = 0; i < 7; i++)
        kit_horn(kit, paint, around(51 * i, 44, -8), around(51 * i + 20, 38, 34), around(51 * i + 55, 14, 66), 6);
    lasting_acts(kit);
}

// Its picture is in the y and z plane, and turns to the camera.
static void signboard(Kit *kit) {
    kit_bone(kit, BONE_HEAD, BONE_ROOT, MIDDLE);
    kit->joints[BONE_HEAD].is_billboard = true;
    kit->pen.coat = COAT_LAMP;
}

void build_notice(Kit *kit) {
    signboard(kit);
    kit_sheet(kit, SLEEP_YELLOW, {0, -4, 20}, {0, 4, 20}, {0, 9, 62}, {0, -9, 62});
    kit_sheet(kit, SLEEP_YELLOW, {0, 0, 0}, {0, 8, 8}, {0, 0, 16}, {0, -8, 8});
    lasting_acts(kit);
    kit_sway(kit, BONE_ROOT, CHANNEL_MOVE, at(0, 0, 6), at(0, 0, 6), 2, 0);
}

static void letter_z(Kit *kit, Vec3 foot, float size) {
    Pen outer = kit_enter(kit, foot, 0);
    kit_grow(kit, size / 10);
    kit_roll(kit, 10);
    kit_plate(kit, SLEEP_YELLOW, at(0, 0, 0), 4.4F, 2.4F);
    kit_plate(kit, SLEEP_YELLOW, at(0, 0, 7.6F), 4.4F, 2.4F);
    kit_panel(kit, SLEEP_YELLOW, {0, -4.4F, 2.4F}, {0, -1, 2.4F}, {0, 4.4F, 7.6F}, {0, 1, 7.6F});
    kit->pen = outer;
}

void build_sleep(Kit *kit) {
    static const Bone letters[] = {BONE_BODY, BONE_TAIL, BONE_WRIST};
    signboard(kit);
    for (int32_t i = 0; i < COUNT_OF(letters); i++) {
        Vec3 foot = at(0, (20 + 3 * i) * i - 16, (13 + 3 * i) * i - 8);
        kit_bone(kit, letters[i], BONE_HEAD, vec3_add(foot, at(0, 0, 10)));
        letter_z(kit, foot, 15 + 6 * i);
    }
    lasting_acts(kit);
    for (int32_t i = 0; i < COUNT_OF(letters); i++) {
        kit_sway(kit, letters[i], CHANNEL_SCALE, at(1, 1, 1), at(0.18F, 0.18F, 0.18F), 1, -0.2F * i);
        kit_sway(kit, letters[i], CHANNEL_MOVE, MIDDLE, at(0, 1.5F, 4), 1, -0.2F * i);
    }
}
