// Missiles. They fly along +x, and their Death is the hit.
#include "client/art/models/models.h"

static const Vec3 MIDDLE = {0, 0, 0};

static void trail(Kit *kit, Shades magic, float size) {
    kit_spray(kit, MIDDLE, (Spray){magic.bright, magic.deep, 34, 16, 90, 0, 4, 0.3F, .size = size});
}

static void missile_end(Kit *kit, Spray hit) {
    kit->coats[COAT_SOLID].acts = kit->coats[COAT_LAMP].acts = kit->coats[COAT_GLOW].acts = WHILE_ALIVE;
    hit.acts = IN(ACT_DEATH);
    if (hit.rate > 0) kit_spray(kit, MIDDLE, hit);
    kit_act(kit, ACT_STAND, 1000);
    kit_act(kit, ACT_DEATH, 200);
}

static Spray flash(Shades magic) { return (Spray){magic.bright, magic.deep, 50, 150, 110, 120, 6, 0.35F, .size = 17}; }

void build_arrow(Kit *kit) {
    Shades magic = kit_shades(kit, HUE_NONE);
    kit_grow(kit, kit->standin.gear == GEAR_SPEAR ? 1.5F : 1);
    kit_beam(kit, PALE_WOOD, at(-30, 0, 0), at(18, 0, 0), 1.8F);
    kit_rod(kit, kit->standin.hue ? magic.deep : SNOW, 4, at(16, 0, 0), at(32, 0, 0), 4, 0);
    kit_sheet(kit, SNOW, {-16, 0, 0}, {-34, 7, 0}, {-29, 0, 0}, {-34, -7, 0});
    if (kit->standin.hue) trail(kit, magic, 11);
    missile_end(kit, kit->standin.hue ? flash(magic) : (Spray){0});
}

void build_thrown(Kit *kit) {
    Gear gear = kit->standin.gear ? kit->standin.gear : GEAR_AXE;
    kit_bone(kit, BONE_SPINNER, BONE_ROOT, MIDDLE);
    kit_spin(kit, BONE_SPINNER, gear == GEAR_GLAIVE ? at(0, 0, 1) : at(0, 1, 0), 320);
    if (kit->standin.hue) trail(kit, kit_shades(kit, HUE_NONE), 18);
    kit_grow(kit, 0.75F);
    if (gear == GEAR_GLAIVE)
        kit_roll(kit, 90);
    else
        kit_enter(kit, at(0, 0, -26), 0);
    part_gear(kit, gear, STEEL);
    missile_end(kit, (Spray){0});
}

void build_boulder(Kit *kit) {
    bool is_shot = kit->standin.gear == GEAR_GUN;
    if (kit->standin.hue) trail(kit, kit_shades(kit, HUE_NONE), 24);
    kit_bone(kit, BONE_SPINNER, BONE_ROOT, MIDDLE);
    kit_spin(kit, BONE_SPINNER, at(0, 1, 0), 800);
    kit_grow(kit, is_shot ? 0.6F : 1);
    kit_stack(kit, is_shot ? 0x3C3C44 : STONE, 5, MIDDLE, {-19}, {-8, 16, 0, 2}, {9, 15}, {18, 0, 0, -3});
    missile_end(kit, (Spray){0xC8B898, 0x9C9080, 50, 130, 70, 160, 30, 0.7F, 30, .is_smoke = true});
}

void build_bolt(Kit *kit) {
    Shades magic = kit_shades(kit, HUE_STORM);
    kit->pen.coat = COAT_LAMP;
    kit_hull(kit, magic.bright, 5, MIDDLE, {-2, 9}, {7, 7}, {13});
    kit_hull(kit, magic.deep, 5, MIDDLE, {-44}, {-2, 10});
    trail(kit, magic, 20);
    missile_end(kit, flash(magic));
}

void build_wave(Kit *kit) {
    Shades magic = kit_shades(kit, HUE_FIRE);
    kit_spray(kit, MIDDLE, (Spray){magic.bright, magic.deep, 50, 60, 50, 0, 110, 0.45F, .size = 30});
    kit->pen.coat = COAT_GLOW;
    for (int32_t i = -3; i < 3; i++) {
        Vec3 from = around(22 * i, 100, 6), to = around(22 * (i + 1), 100, 6);
        from.x -= 70, to.x -= 70;
        kit_face(kit, (Vec3[]){from, to, at(to.x - 90, to.y * 0.8F, 30), at(from.x - 90, from.y * 0.8F, 30)},
                 (Paint[]){magic.deep, magic.deep, 0, 0}, 4);
    }
    missile_end(kit, flash(magic));
}
