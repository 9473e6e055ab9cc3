// Each folk's way of building a house and a turret. Every building is put together from those two.
#include "client/art/models/models.h"

enum { FOOTING = -36 }; // walls go on below the ground, for slopes

static const float STEEPENING = 1.2F; // the camera looks down, which shortens walls

Masonry masonry_of(const Kit *kit) {
    switch (kit->standin.folk) {
    case FOLK_HUMAN:
    case FOLK_DWARF: return (Masonry){STYLE_TOWN, LINEN, 0xB4B2AE, TEAM_ROOF, DARK_WOOD, LAMPLIGHT, 0x887C6C};
    case FOLK_ELF: return (Masonry){STYLE_TOWN, SNOW, 0xE4DCC4, TEAM_ROOF, 0xD0A040, 0x9CE8FF, 0xBCB49C};
    case FOLK_COMMON:
    case FOLK_GOBLIN:
        return (Masonry){STYLE_TOWN, kit_pick(kit, LINEN, 0xE8D0A4, 0xDCD8D0),
                         STONE,      kit_pick(kit, 0xB85C3C, 0xD0A850, 0x5C7490, 0x98503C),
                         DARK_WOOD,  LAMPLIGHT,
                         0x948468};
    case FOLK_ORC: return (Masonry){STYLE_CAMP, 0x8C5E38, 0x84786C, TEAM_ROOF, HIDE, 0xFF9C40, 0x78583C};
    case FOLK_UNDEAD:
    case FOLK_GHOUL:
    case FOLK_SKELETON:
    case FOLK_GHOST: return (Masonry){STYLE_CRYPT, 0x9490A4, 0x68647C, TEAM_ROOF, IVORY, 0x8CF850, 0x403C4C};
    case FOLK_DEMON: return (Masonry){STYLE_CRYPT, 0x6C5454, 0x483C40, TEAM_ROOF, 0xD8B890, 0xFF8030, 0x44383A};
    case FOLK_NIGHT_ELF:
    case FOLK_WOOD: return (Masonry){STYLE_GROVE, 0x9C7858, 0xA8B0C4, TEAM_ROOF, 0x48987C, 0x9CF0FF, 0x54785C};
    case FOLK_NAGA:
    case FOLK_FISH: return (Masonry){STYLE_REEF, 0x7CB8AC, 0x58888C, TEAM_ROOF, 0xF4CCB0, 0x8CFFF0, 0xB8AC84};
    default: return (Masonry){STYLE_CAMP, 0x94704C, STONE, 0xB08848, STRAW, 0xFF9C40, 0x8C7450};
    }
}

static void lit_plate(Kit *kit, Paint paint, Vec3 base, float half_width, float height) {
    Coat coat = kit->pen.coat;
    if (!kit_has(kit, TRAIT_FIXED)) kit->pen.coat = COAT_LAMP;
    kit_plate(kit, paint, base, half_width, height);
    kit->pen.coat = coat;
}

static void doorway(Kit *kit, Paint frame, Paint door, float x, float half_width, float height) {
    for (int32_t i = 0; i < 2; i++) {
        float y = half_width + (i ? 0 : 4), top = height + (i ? 0 : 5), front = x + 0.8F + 0.6F * i;
        kit_panel(kit, i ? door : frame, {front, -y, 0}, {front, y, 0}, {front, y, top * 0.72F}, {front, 0, top},
                  {front, -y, top * 0.72F});
    }
}

static float town_house(Kit *kit, const Masonry *with, float x, float y, float height) {
    float course = height * 0.34F, rise = float_min(x, y) * 1.05F;
    kit_box(kit, with->stone, at(0, 0, FOOTING), x + 2, y + 2, course - FOOTING);
    kit_stack(kit, with->wall, 4, at(0, 0, 0), {course, x, y}, {height, x, y});
    kit->pen.mirrors = true;
    kit_beam(kit, with->trim, at(x - 1, y - 1, course), at(x - 1, y - 1, height), 2.9F);
    kit_plate(kit, with->trim, at(x + 0.4F, y / 2, course), y / 2, 3.5F);
    if (y > 60) {
        for (int32_t i = 0; i < 2; i++) {
            float foot = y * (i ? 0.94F : 0.34F), head = y * 0.62F + (i ? 13 : -13);
            kit_panel(kit, with->trim, {x + 0.3F, foot - 2, course}, {x + 0.3F, foot + 2, course},
                      {x + 0.3F, head + 2, height}, {x + 0.3F, head - 2, height});
        }
    }
    kit_plate(kit, with->trim, at(x + 0.4F, y * 0.62F, course + 3), 8.5F, height * 0.36F + 4);
    lit_plate(kit, with->light, at(x + 0.9F, y * 0.62F, course + 5), 6, height * 0.36F);
    kit->pen.mirrors = false;
    Pen outer = kit_enter(kit, at(0, 0, height), y > x ? 90 : 0);
    kit_roof(kit, with->roof, with->wall, at(0, 0, 0), float_max(x, y), float_min(x, y), rise);
    kit->pen = outer;
    if (y > x * 1.25F) {
        kit_box(kit, with->wall, at(x, 0, 0), 10, y * 0.3F, height);
        kit_roof(kit, with->roof, with->wall, at(x / 2 + 5, 0, height), x / 2 + 5, y * 0.3F, rise * 0.7F);
        x += 8;
    }
    doorway(kit, with->trim, WOOD, x + 2, float_min(y * 0.22F, 15), float_min(height * 0.74F, 52));
    if (y <= x * 1.25F) lit_plate(kit, with->light, at(x + 0.6F, 0, height + 2), 5, rise * 0.28F);
    return height + rise;
}

static float camp_house(Kit *kit, const Masonry *with, float x, float y, float height) {
    float rise = (x + y) * 0.44F, eaves = height * 0.8F;
    kit_stack(kit, with->wall, 8, at(0, 0, 0), {FOOTING, x * 1.05F, y * 1.05F}, {eaves, x * 0.9F, y * 0.9F});
    kit_canopy(kit, with->trim, paint_shade(with->trim, 0.85F), 12, at(0, 0, eaves - 4),
               at(x * 1.06F, y * 1.06F, rise * 0.55F));
    kit_stack(kit, with->wall, 6, at(0, 0, eaves), {0, x * 0.52F, y * 0.52F}, {rise * 0.6F, x * 0.5F, y * 0.5F});
    kit_canopy(kit, with->roof, paint_shade(with->roof, 0.82F), 10, at(0, 0, eaves + rise * 0.55F),
               at(x * 0.72F, y * 0.72F, rise * 0.65F));
    kit_stack(kit, DARK_WOOD, 5, at(0, 0, eaves + rise * 1.15F), {0, x * 0.14F}, {12, x * 0.18F});
    kit->pen.mirrors = true;
    for (int32_t i = 0; i < 3; i++) {
        Vec3 out = around(32 + 56 * i, 1, 0);
        kit_horn(kit, IVORY, at(out.x * x * 0.9F, out.y * y * 0.9F, eaves * 0.6F),
                 at(out.x * x * 1.25F, out.y * y * 1.25F, eaves + 6),
                 at(out.x * x * 1.3F, out.y * y * 1.3F, eaves + 24 + rise * 0.4F), 5 + x * 0.06F);
    }
    kit->pen.mirrors = false;
    kit_box(kit, DARK_WOOD, at(x, 0, 0), 12, y * 0.22F + 5, eaves * 0.86F);
    kit_stack(kit, with->roof, 4, at(x, 0, eaves * 0.86F), {0, 17, y * 0.22F + 11}, {16, 15, 1});
    doorway(kit, with->trim, SOOT, x + 12, y * 0.19F, eaves * 0.7F);
    return eaves + rise * 1.2F;
}

static float crypt_house(Kit *kit, const Masonry *with, float x, float y, float height) {
    float top = height + (x + y) * 0.42F;
    kit_stack(kit, with->stone, 4, at(0, 0, 0), {FOOTING, x * 1.16F, y * 1.16F}, {height * 0.4F, x * 0.96F, y * 0.96F});
    kit_stack(kit, with->wall, 4, at(0, 0, 0), {height * 0.4F, x * 0.82F, y * 0.82F},
              {height * 0.85F, x * 0.68F, y * 0.68F});
    kit_stack(kit, with->roof, 4, at(0, 0, 0), {height * 0.85F, x * 0.58F, y * 0.58F},
              {top - 16, x * 0.26F, y * 0.26F});
    kit_stack(kit, with->stone, 4, at(0, 0, top - 16), {0, x * 0.2F, y * 0.2F}, {16, x * 0.28F, y * 0.28F});
    part_lit_gem(kit, with->light, at(0, 0, top + x * 0.16F), x * 0.11F, x * 0.3F);
    kit->pen.mirrors = true;
    for (int32_t end = -1; end <= 1; end += 2)
        kit_horn(kit, with->trim, at(x * 0.86F * end, y * 0.86F, height * 0.36F), at(x * 1.1F * end, y * 1.1F, height),
                 at(x * 0.72F * end, y * 0.72F, top), 4 + x * 0.07F);
    kit_panel(kit, TEAM, {x * 1.07F, y * 0.46F, height * 0.06F}, {x * 1.07F, y * 0.68F, height * 0.06F},
              {x * 0.97F, y * 0.68F, height * 0.4F}, {x * 0.97F, y * 0.46F, height * 0.4F});
    kit->pen.mirrors = false;
    kit_stack(kit, with->wall, 4, at(x * 0.92F, 0, 0), {0, x * 0.22F, y * 0.32F},
              {height * 0.6F, x * 0.22F, y * 0.26F});
    lit_plate(kit, with->light, at(x * 1.14F + 0.6F, 0, 0), y * 0.15F, height * 0.48F);
    part_skull(kit, at(x * 0.98F, 0, height * 0.6F), 8 + y * 0.13F);
    return top;
}

static float grove_house(Kit *kit, const Masonry *with, float x, float y, float height) {
    float rise = (x + y) * 0.5F;
    kit_stack(kit, with->stone, 6, at(0, 0, 0), {FOOTING, x, y}, {12, x, y});
    kit_stack(kit, with->wall, 6, at(0, 0, 0), {12, x * 0.88F, y * 0.88F}, {height, x * 0.8F, y * 0.8F});
    kit_stack(kit, with->trim, 6, at(0, 0, height), {0, x * 1.08F, y * 1.08F}, {rise * 0.2F, x * 0.66F, y * 0.66F});
    kit_stack(kit, with->roof, 6, at(0, 0, height), {rise * 0.24F, x * 0.8F, y * 0.8F},
              {rise * 0.52F, x * 0.34F, y * 0.34F}, {rise * 1.1F});
    kit->pen.mirrors = true;
    for (int32_t i = 0; i < 3; i++) {
        Vec3 out = around(30 + 60 * i, 1.2F, 0);
        kit_spike(kit, PALE_STONE, at(out.x * x * 0.9F, out.y * y * 0.9F, height),
                  at(out.x * x * 1.14F, out.y * y * 1.14F, height + 24), 5);
    }
    kit->pen.mirrors = false;
    kit_box(kit, with->wall, at(x * 0.86F, 0, 0), x * 0.16F, y * 0.26F, height * 0.8F);
    lit_plate(kit, with->light, at(x * 1.02F + 0.6F, 0, 4), y * 0.15F, height * 0.6F);
    return height + rise * 1.1F;
}

// A shell whose whorls are of two paints by turns.
static float whorls(Kit *kit, const Masonry *with, float z, float radius, float height) {
    enum { WHORLS = 4 };
    for (int32_t i = 0; i < WHORLS; i++) {
        float size = radius * (1 - 0.23F * i), step = height / WHORLS;
        kit_stack(kit, i % 2 ? with->roof : with->trim, 6, around(100 * i, radius * 0.08F, z + step * i),
                  {-3, size * 0.9F}, {step * 0.45F, size},
                  {step * (i == WHORLS - 1 ? 2 : 1), i == WHORLS - 1 ? 0 : size * 0.66F});
    }
    return z + height * 1.25F;
}

static float reef_house(Kit *kit, const Masonry *with, float x, float y, float height) {
    kit_stack(kit, with->wall, 7, at(0, 0, 0), {FOOTING, x * 1.1F, y * 1.1F}, {height * 0.75F, x * 0.88F, y * 0.88F});
    doorway(kit, with->stone, 0x1C3844, x + 2, y * 0.2F, height * 0.6F);
    kit->pen.mirrors = true;
    kit_horn(kit, 0xF0806C, at(x * 0.8F, y * 0.8F, 0), at(x, y, height * 0.7F), at(x * 0.8F, y * 1.1F, height * 1.3F),
             7);
    kit->pen.mirrors = false;
    return whorls(kit, with, height * 0.75F, (x + y) * 0.44F, (x + y) * 0.55F);
}

float part_house(Kit *kit, Vec3 base, float half_x, float half_y, float height) {
    static float (*const houses[])(Kit *, const Masonry *, float, float, float) = {[STYLE_TOWN] = town_house,
                                                                                   [STYLE_CAMP] = camp_house,
                                                                                   [STYLE_CRYPT] = crypt_house,
                                                                                   [STYLE_GROVE] = grove_house,
                                                                                   [STYLE_REEF] = reef_house};
    Masonry with = masonry_of(kit);
    Pen outer = kit_enter(kit, base, 0);
    float peak = houses[with.style](kit, &with, half_x, half_y, height * STEEPENING);
    kit->pen = outer;
    return base.z + peak;
}

static float town_turret(Kit *kit, const Masonry *with, float r, float height) {
    kit_stack(kit, paint_shade(with->stone, 0.85F), 6, at(0, 0, 0), {FOOTING, r * 1.35F}, {height * 0.2F, r * 1.08F});
    kit_stack(kit, with->stone, 6, at(0, 0, 0), {height * 0.2F, r * 0.92F}, {height * 0.62F, r * 0.82F},
              {height * 0.7F, r * 1.06F});
    kit_stack(kit, with->wall, 6, at(0, 0, 0), {height * 0.7F, r * 0.84F}, {height, r * 0.84F});
    kit_canopy(kit, with->roof, paint_shade(with->roof, 0.86F), 8, at(0, 0, height), at(r * 1.06F, r * 1.06F, r * 2));
    kit_spike(kit, GOLD, at(0, 0, height + r * 1.85F), at(0, 0, height + r * 2.9F), r * 0.2F);
    lit_plate(kit, with->light, at(r * 0.84F + 0.6F, 0, height * 0.74F), r * 0.2F, height * 0.14F);
    kit_panel(kit, TEAM, {r * 1.07F, 0, height * 0.3F}, {r * 1.07F, r * 0.3F, height * 0.38F},
              {r * 1.07F, r * 0.3F, height * 0.69F}, {r * 1.07F, -r * 0.3F, height * 0.69F},
              {r * 1.07F, -r * 0.3F, height * 0.38F});
    return height + r * 2.4F;
}

static float camp_turret(Kit *kit, const Masonry *with, float r, float height) {
    kit->pen.mirrors = true;
    for (int32_t end = -1; end <= 1; end += 2)
        kit_rod(kit, with->wall, 3, at(r * end, r, -16), at(r * 0.6F * end, r * 0.6F, height + 4), r * 0.2F, r * 0.15F);
    kit_beam(kit, DARK_WOOD, at(r * 0.95F, r * 0.9F, height * 0.12F), at(r * 0.78F, -r * 0.72F, height * 0.62F), 2.6F);
    kit_spike(kit, IVORY, at(r * 0.7F, r * 0.7F, height * 0.76F), at(r * 1.6F, r * 1.5F, height), r * 0.17F);
    kit->pen.mirrors = false;
    kit_stack(kit, with->wall, 6, at(0, 0, 0), {height * 0.62F, r * 0.85F}, {height * 0.8F, r * 1.1F});
    kit_canopy(kit, with->roof, with->trim, 8, at(0, 0, height), at(r, r, r));
    kit_spike(kit, IVORY, at(0, 0, height + r * 0.8F), at(0, 0, height + r * 1.7F), r * 0.2F);
    return height + r;
}

static float crypt_turret(Kit *kit, const Masonry *with, float r, float height) {
    kit_stack(kit, with->stone, 4, at(0, 0, 0), {FOOTING, r * 1.35F}, {height * 0.2F, r * 0.95F});
    kit_stack(kit, with->wall, 4, at(0, 0, 0), {height * 0.2F, r * 0.66F}, {height * 0.74F, r * 0.48F});
    kit_stack(kit, with->roof, 4, at(0, 0, height * 0.72F), {0, r * 0.52F}, {height * 0.14F, r * 0.74F});
    kit_band(kit, with->stone, with->stone, 4, at(0, 0, height * 0.86F + 1), 0, r * 0.74F);
    lit_plate(kit, with->light, at(r * 0.64F, 0, height * 0.36F), r * 0.1F, height * 0.26F);
    part_skull(kit, at(r * 0.76F, 0, height * 0.2F), r * 0.3F);
    kit->pen.mirrors = true;
    for (int32_t end = -1; end <= 1; end += 2)
        kit_spike(kit, with->trim, at(r * 0.6F * end, r * 0.6F, height * 0.84F),
                  at(r * 0.86F * end, r * 0.86F, height + r * 0.7F), r * 0.17F);
    kit->pen.mirrors = false;
    part_lit_gem(kit, with->light, at(0, 0, height + r * 0.4F), r * 0.36F, r * 0.85F);
    return height + r * 1.2F;
}

static float grove_turret(Kit *kit, const Masonry *with, float r, float height) {
    kit_stack(kit, with->wall, 5, at(0, 0, 0), {FOOTING, r * 1.3F}, {height * 0.25F, r * 0.55F, 0, 4},
              {height, r * 0.5F, 0, -4});
    kit_stack(kit, with->roof, 5, at(-2, 0, height * 0.5F), {0, r * 1.05F}, {r * 0.6F, r * 0.5F});
    kit_blob(kit, paint_shade(with->trim, 0.8F), with->trim, 7, at(-4, 0, height + r * 0.3F),
             at(r * 1.45F, r * 1.45F, r * 1.1F));
    part_lit_gem(kit, with->light, at(r * 1.3F, 0, height * 0.72F), r * 0.18F, r * 0.36F);
    return height + r * 1.3F;
}

static float reef_turret(Kit *kit, const Masonry *with, float r, float height) {
    kit_stack(kit, with->wall, 5, at(0, 0, 0), {FOOTING, r * 1.2F}, {height * 0.6F, r * 0.6F});
    return whorls(kit, with, height * 0.6F, r, height * 0.4F + r);
}

float part_turret(Kit *kit, Vec3 base, float radius, float height) {
    static float (*const turrets[])(Kit *, const Masonry *, float, float) = {[STYLE_TOWN] = town_turret,
                                                                             [STYLE_CAMP] = camp_turret,
                                                                             [STYLE_CRYPT] = crypt_turret,
                                                                             [STYLE_GROVE] = grove_turret,
                                                                             [STYLE_REEF] = reef_turret};
    Masonry with = masonry_of(kit);
    Pen outer = kit_enter(kit, base, 0);
    float peak = turrets[with.style](kit, &with, radius, height * STEEPENING);
    kit->pen = outer;
    return base.z + peak;
}
