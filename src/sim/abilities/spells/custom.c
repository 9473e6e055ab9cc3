// The abilities that exist for map makers to build on: Channel, Spell Book, and Charge Gold and Lumber.
#include "sim/abilities/spells/parts.h"

enum { CHANNEL_TIME, CHANNEL_AIM, CHANNEL_OPTIONS, CHANNEL_ART_TIME, CHANNEL_IS_FIRM, CHANNEL_ORDER };
enum { AIMS_AT_UNIT = 1, AIMS_AT_POINT = 2 };
enum { IS_VISIBLE = 1, SHOWS_AREA = 2, IS_PHYSICAL = 4, IS_UNIVERSAL = 8, IS_UNIQUE = 16 };

static uint32_t channel_flags(const AbilityLevel *level) {
    int32_t aim = float_to_int(level->data[CHANNEL_AIM]), options = float_to_int(level->data[CHANNEL_OPTIONS]);
    uint32_t nature = options & IS_UNIVERSAL ? SPELL_UNIVERSAL : options & IS_PHYSICAL ? SPELL_PHYSICAL : 0;
    return nature | (aim & AIMS_AT_UNIT ? SPELL_AT_WIDGET : 0) | (aim & AIMS_AT_POINT ? SPELL_AT_POINT : 0) |
           (options & IS_VISIBLE ? 0 : SPELL_HIDDEN) | (options & SHOWS_AREA ? SPELL_SPREADS : 0) |
           (options & IS_UNIQUE ? 0 : SPELL_ALL_CAST) | (level->data[CHANNEL_IS_FIRM] != 0 ? SPELL_IS_FIRM : 0);
}

// It only shows its art and keeps the caster busy. The map's triggers do the rest.
static void channel(World *world, Cast *cast) {
    const SpellArt *art = cast_art(cast);
    Cast *show = cast_linger(world, cast, FOREVER, cast_time_of(cast, CHANNEL_ART_TIME));
    if (cast->target) cast_show(world, show, art, TARGET_ART, cast->target, cast->point);
    cast_show(world, show, art, EFFECT_ART, NULL, cast->point);
    Time time = cast_time_of(cast, CHANNEL_TIME);
    cast_show(world, time ? cast_channel(world, cast, FOREVER, time) : show, art, CASTER_ART, &cast->caster->widget,
              cast->origin);
}

enum { BOOK_SPELLS, BOOK_LEAST = 2, BOOK_MOST, MOST_PAGES = 64 };

static int32_t read_pages(const World *world, const AbilityLevel *level, Rawcode pages[MOST_PAGES]) {
    int32_t count = 0;
    Span rest = span_of(level->data_text[BOOK_SPELLS]);
    for (Span word; count < MOST_PAGES && span_split(&rest, ',', &word);)
        if (content_ability(world->content, rawcode_parse(span_trim(word))))
            pages[count++] = rawcode_parse(span_trim(word));
    return count;
}

// Takes away the book's spells that are not in `kept`, and counts the rest.
static int32_t tear_out_pages(World *world, Unit *unit, Rawcode book, RawcodeList kept) {
    int32_t left = 0;
    for (int32_t i = unit->abilities.count - 1; i >= 0; i = int_min(i, unit->abilities.count) - 1) {
        const Ability *page = &unit->abilities.items[i];
        if (page->book != book) continue;
        if (rawcodes_contain(kept, page->type_id))
            left++;
        else
            unit_remove_ability(world, unit, page->type_id);
    }
    return left;
}

// Brings its spells in line with its level. A book that may hold fewer than it lists draws them at random.
static void open_book(World *world, Unit *unit, Ability *ability) {
    Rawcode book = ability->type_id, pages[MOST_PAGES];
    const AbilityLevel *level = ability_level(ability);
    int32_t count = read_pages(world, level, pages);
    int32_t most = int_clamp(float_to_int(level->data[BOOK_MOST]), 0, count);
    int32_t least = int_clamp(float_to_int(level->data[BOOK_LEAST]), 0, most);
    int32_t held = tear_out_pages(world, unit, book, (RawcodeList){pages, count}), lacking = 0;
    if (held && held >= least) return;
    for (int32_t i = 0; i < count; i++)
        if (!unit_ability(unit, pages[i]) || unit_ability(unit, pages[i])->book != book) pages[lacking++] = pages[i];
    int32_t wanted = (least == most ? most : least + random_below(&world->random, most - least + 1)) - held;
    for (int32_t i = 0; i < lacking && wanted > 0; i++) {
        if (wanted < lacking - i && random_below(&world->random, lacking - i) >= wanted) continue;
        wanted--;
        if (pages[i] == book || !unit_add_ability(world, unit, content_ability(world->content, pages[i]))) continue;
        Ability *page = unit_ability(unit, pages[i]);
        if (page) page->book = book;
    }
}

// It also hears this when its unit dies, and is then still in the list.
static void close_book(World *world, Unit *unit, Ability *ability) {
    Rawcode book = ability->type_id;
    if (!unit_ability(unit, book) && !unit_borrows_ability(unit, book))
        tear_out_pages(world, unit, book, (RawcodeList){0});
}

static const Behaviour spell_book = {
    "Aspb", .hear = {[MOMENT_INIT] = open_book, [MOMENT_LEVEL_CHANGED] = open_book, [MOMENT_REMOVED] = close_book}};

enum { CHARGE_GOLD, CHARGE_LUMBER, CHARGE_ORDER = 4, CHARGES_OWNER };

static Cost charge(const Cast *cast) {
    if (cast->player == cast->caster->owner && cast_datum(cast, CHARGES_OWNER) == 0) return (Cost){0};
    return (Cost){cast_count(cast, CHARGE_GOLD), .lumber = cast_count(cast, CHARGE_LUMBER)};
}

const Behaviour *const custom_spells[] = {
    SPELL("ANcl", "channel", SPELL_CHANNELS | SPELL_OWN_ART, .effect = channel, .more_flags = channel_flags,
          .order_field = CHANNEL_ORDER + 1),
    &spell_book, SPELL("AAns", "neutralspell", SPELL_NO_POINT, .price = charge, .order_field = CHARGE_ORDER + 1), NULL};
