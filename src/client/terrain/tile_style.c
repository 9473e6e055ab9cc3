#include "client/terrain/tile_style.h"

static const Climate climates[] = {
    {'L', 0x967A54, 0x5A8438, 0x8C8679, 0xA39C8C, 0x4FB0B4, 0x1B5288, 0xB4CCDC},
    {'F', 0x8E6C46, 0x8C8638, 0x877C6E, 0xA09684, 0x58A49C, 0x1F4C74, 0xD4C4A8},
    {'W', 0x7C6C5C, 0x587C58, 0x7C828C, 0x989CA4, 0x68ACC0, 0x21496F, 0xC8D4E0},
    {'B', 0xB4854E, 0x90913E, 0xA67850, 0xB89C74, 0x54B0A4, 0x1E6484, 0xE0CCA4},
    {'A', 0x6F5E40, 0x36783F, 0x69776F, 0x84908A, 0x3CA8A4, 0x14486C, 0x8CB4B4},
    {'C', 0x5E5040, 0x4C6440, 0x5E5E68, 0x747078, 0x5C9C54, 0x1C4834, 0x748C6C},
    {'N', 0x888078, 0x688470, 0x748090, 0x8890A0, 0x5CA4BC, 0x183C64, 0xB4C8DC},
    {'Y', 0x907858, 0x58823C, 0x8A867E, 0xB0A692, 0x50A8BC, 0x1C5088, 0xB8CCDC},
    {'X', 0x8C7658, 0x488440, 0x84848C, 0xA8A4B0, 0x54A4C8, 0x20488C, 0xB8C4E4},
    {'J', 0x7C6A54, 0x607444, 0x78747C, 0x908A94, 0x5494A4, 0x20406C, 0xA4A4B8},
    {'V', 0x9A7C54, 0x60883C, 0x8E887A, 0xA69C88, 0x4FB0B4, 0x1B5288, 0xB4CCDC},
    {'Q', 0x947048, 0x94883C, 0x887E70, 0xA09480, 0x58A49C, 0x1F4C74, 0xD4C4A8},
    {'D', 0x6C5444, 0x68686C, 0x6C5C58, 0x80746C, 0x448878, 0x143440, 0x1C1414},
    {'G', 0x54584E, 0x60686C, 0x526068, 0x6C7880, 0x3C8C94, 0x10344C, 0x10181C},
    {'Z', 0xA48C5C, 0x42903E, 0x7E8C78, 0x9CA48C, 0x48CCC0, 0x146C9C, 0xB0DCDC},
    {'I', 0x5C6878, 0x547478, 0x5C7894, 0x5C687C, 0x5CACC8, 0x143C68, 0xA8C4DC},
    {'O', 0xA05C3C, 0x80783C, 0x86503E, 0x9C7058, 0x7C9C5C, 0x344834, 0xA86848},
    {'K', 0x84503C, 0x70683C, 0x644844, 0x786058, 0x7C9C5C, 0x344834, 0x845040},
};

const Climate *climate_of(char tileset) {
    for (int32_t i = 0; i < COUNT_OF(climates); i++)
        if (climates[i].tileset == tileset) return &climates[i];
    return &climates[0];
}

// Small numbers in place of a colour stand for the climate's.
enum { DIRT = 1, GRASS, ROCK, PAVING, SNOW = 0xE4ECF4, LAVA = 0xFF7A1C };

typedef struct TileRecipe {
    const char *ids; // suffixes, or whole ids where a suffix means something else in one tileset
    Pattern pattern;
    uint32_t main;
    int32_t percent; // of the main colour's brightness
    uint32_t accent;
} TileRecipe;

static const TileRecipe recipes[] = {
    {"drt", PATTERN_DIRT, DIRT, 100, ROCK},
    {"Dgrs Ggrs", PATTERN_COBBLES, GRASS, 110, DIRT},
    {"Odtr Kfsl", PATTERN_DIRT, DIRT, 118, ROCK},
    {"dro drh drd drr dtr Osmb", PATTERN_GRAVEL, DIRT, 84, ROCK},
    {"drg", PATTERN_PATCHY, DIRT, 94, GRASS},
    {"grs gsb grr", PATTERN_GRASS, GRASS, 100, 0xF0E8B0},
    {"grd grt hdg Zvin", PATTERN_GRASS, GRASS, 80, 0xC8D0F0},
    {"vin", PATTERN_LEAVES, GRASS, 66, GRASS},
    {"lvd lvg", PATTERN_LEAVES, GRASS, 84, 0x7C8C40},
    {"rok rck flr", PATTERN_STONES, ROCK, 100, DIRT},
    {"fst Olgb Ofsl", PATTERN_CRACKED, DIRT, 108, 0x40241C},
    {"dkr", PATTERN_STONES, ROCK, 62, 0x241C1C},
    {"rds", PATTERN_COBBLES, 0x8C5444, 100, DIRT},
    {"snw", PATTERN_DRIFTS, SNOW, 100, 0xB4C8E4},
    {"sng", PATTERN_PATCHY, SNOW, 94, GRASS},
    {"snr", PATTERN_GRAVEL, SNOW, 90, ROCK},
    {"ice", PATTERN_CRACKED, 0x98C8E0, 100, 0xE8F8FF},
    {"dki", PATTERN_CRACKED, 0x4C7CA0, 100, 0x98C8E0},
    {"dsr san", PATTERN_DRIFTS, 0xDCC088, 100, 0xBC9860},
    {"dsd", PATTERN_CRACKED, 0xBC9860, 100, 0x7C5830},
    {"cbp rtl til", PATTERN_COBBLES, PAVING, 96, DIRT},
    {"stp", PATTERN_STONES, PAVING, 104, DIRT},
    {"btl", PATTERN_BRICKS, 0xA07C64, 100, 0x605448},
    {"brk bks smb tbk", PATTERN_BRICKS, PAVING, 92, DIRT},
    {"bkb", PATTERN_BRICKS, PAVING, 64, 0x202834},
    {"rbk", PATTERN_BRICKS, PAVING, 90, 0x60B8DC},
    {"sqd sqt bkl lgb", PATTERN_SLABS, PAVING, 100, DIRT},
    {"blm bsq dkt", PATTERN_SLABS, PAVING, 48, 0x28282C},
    {"wmb", PATTERN_SLABS, 0xD8D4CC, 100, 0x98948C},
    {"crp", PATTERN_FURROWS, DIRT, 78, GRASS},
    {"lav", PATTERN_MOLTEN, LAVA, 100, 0x601808},
    {"lvc", PATTERN_CRACKED, 0x403030, 100, LAVA},
    {"pos", PATTERN_MOLTEN, 0x6CA434, 100, 0x30401C},
    {"aby", PATTERN_DRIFTS, 0x0C080C, 100, 0x040204},
};

static bool lists(const char *words, const char *word) {
    Span rest = span_of(words);
    for (Span listed; span_split(&rest, ' ', &listed);)
        if (span_equals(listed, span_of(word))) return true;
    return false;
}

static const TileRecipe *recipe_for(const char *word) {
    for (int32_t i = 0; i < COUNT_OF(recipes); i++)
        if (lists(recipes[i].ids, word)) return &recipes[i];
    return NULL;
}

static uint32_t resolve(const Climate *climate, uint32_t color, int32_t percent) {
    const uint32_t named[] = {0, climate->dirt, climate->grass, climate->rock, climate->paving};
    if (color <= PAVING) color = named[color];
    uint32_t scaled = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        uint32_t channel = (color >> shift & 255) * (uint32_t)percent / 100;
        scaled |= (channel > 255 ? 255 : channel) << shift;
    }
    return scaled;
}

TileStyle tile_style_of_ground(Rawcode id) {
    RawcodeText name = rawcode_text(id);
    // 'cLc1' is the ground of one of tileset L's cliffs.
    const Climate *climate = climate_of(name.text[name.text[0] == 'c' ? 1 : 0]);
    const TileRecipe *recipe = recipe_for(name.text);
    if (!recipe) recipe = recipe_for(name.text + 1);
    if (!recipe) recipe = &recipes[0];
    return (TileStyle){recipe->pattern, resolve(climate, recipe->main, recipe->percent),
                       resolve(climate, recipe->accent, 100)};
}

// 'CYsq' is tileset Y's wall.
TileStyle tile_style_of_cliff(Rawcode id) {
    RawcodeText name = rawcode_text(id);
    const Climate *climate = climate_of(name.text[1]);
    if (lists("sq lb rb", name.text + 2))
        return (TileStyle){PATTERN_BRICKS, climate->paving, resolve(climate, ROCK, 70)};
    return (TileStyle){PATTERN_CRAG, climate->rock, climate->dirt};
}

TileStyle tile_style_of_blight(char tileset) {
    bool is_frozen = tileset == 'N' || tileset == 'I' || tileset == 'W';
    return (TileStyle){PATTERN_BLIGHT, is_frozen ? 0x505064 : 0x4C4248, 0x566838};
}
