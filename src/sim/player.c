#include "sim/world.h"

#define COUNT_ONE(name, text) 1,
enum { REFUSAL_COUNT = sizeof(char[]){REFUSALS(COUNT_ONE)} };

SCHEMA(tech_schema, Tech, FIELD(Tech, code), FIELD(Tech, researched, UP_TO(1 << 30)), FIELD(Tech, max_allowed),
       FIELD(Tech, is_available));
SCHEMA(scored_hero_schema, ScoredHero, FIELD(ScoredHero, type), FIELD(ScoredHero, level), FIELD(ScoredHero, experience),
       FIELD(ScoredHero, name, .local = true));
SCHEMA(player_schema, Player, FIELD(Player, id), FIELD(Player, slot), FIELD(Player, name, .local = true),
       FIELD(Player, team), FIELD(Player, color, .local = true), FIELD(Player, start_location),
       FIELD(Player, race_preference), FIELD(Player, ai_difficulty), FIELD(Player, controller, UP_TO(CONTROL_NONE)),
       FIELD(Player, slot_state, UP_TO(SLOT_LEFT)), FIELD(Player, race, UP_TO(RACE_NAGA)),
       FIELD(Player, outcome, UP_TO(OUTCOME_NEUTRAL)), FIELD(Player, race_is_selectable),
       FIELD(Player, harvests_slowly), FIELD(Player, start_is_forced), FIELD(Player, is_on_score_screen),
       FIELD(Player, alliances), FIELD(Player, states), FIELD(Player, scores), FIELD(Player, gold_tax),
       FIELD(Player, lumber_tax), FIELD(Player, cheats), FIELD(Player, handicap), FIELD(Player, experience_rate),
       FIELD(Player, gold_spent), FIELD(Player, last_refusal, UP_TO(REFUSAL_COUNT - 1)), FIELD(Player, alarm_place),
       FIELD(Player, alarm_until), ARRAY_FIELD(Player, techs, tech_schema),
       ARRAY_FIELD(Player, heroes, scored_hero_schema), ARRAY_FIELD(Player, units, u64_schema),
       ARRAY_FIELD(Player, hungry, u64_schema), ARRAY_FIELD(Player, selection, u64_schema));

static void create_player(World *world, int32_t slot) {
    static const char *const neutral_names[] = {"Neutral Hostile", "Neutral Victim", "Neutral Extra",
                                                "Neutral Passive"};
    int32_t neutral = slot - world->content->map.max_players;
    Player *player = pool_add(&world->players);
    player->slot = player->color = slot;
    player->name = neutral < 0 ? text_format("Player %d", slot + 1) : text_from_span(span_of(neutral_names[neutral]));
    player->controller = neutral < 0 ? CONTROL_NONE : CONTROL_CREEP;
    player->slot_state = neutral < 0 ? SLOT_EMPTY : SLOT_PLAYING;
    player->team = neutral < 0 ? 0 : -1;
    player->start_location = -1;
    player->race_preference = PREFER_RANDOM;
    player->ai_difficulty = 1;
    player->race_is_selectable = player->is_on_score_screen = true;
    player->handicap = player->experience_rate = 1;
    player->states[STATE_GAME_RESULT] = OUTCOME_NEUTRAL - 1;
    player->states[STATE_FOOD_CEILING] = world->content->constants.food_ceiling;
    player->states[STATE_GIVES_BOUNTY] = neutral >= 0;
    for (Alliance alliance = 0; alliance <= ALLIANCE_SHARED_ADVANCED_CONTROL; alliance++)
        player->alliances[alliance] = player_bit(player);
}

void players_create(World *world) {
    for (int32_t slot = 0; slot < world->content->map.max_players + NEUTRAL_PLAYERS; slot++) create_player(world, slot);
    Player *passive = world_neutral(world, NEUTRAL_PASSIVE);
    pool_each (player, &world->players) {
        player->alliances[ALLIANCE_PASSIVE] |= player_bit(passive);
        passive->alliances[ALLIANCE_PASSIVE] |= player_bit(player);
    }
}

void player_set_alliance(World *world, Player *from, const Player *toward, Alliance alliance, bool on) {
    if (player_has_alliance(from, toward, alliance) == on) return;
    from->alliances[alliance] ^= player_bit(toward);
    vision_alliances_changed(world);
    world_emit(world, &(Event){EVENT_ALLIANCE, .player = from, .code = alliance});
}

void player_set_state(World *world, Player *player, PlayerState state, int32_t value) {
    if (state == STATE_GOLD || state == STATE_LUMBER) value = int_clamp(value, 0, MAX_RESOURCE);
    if (state == STATE_FOOD_CAP || state == STATE_FOOD_USED) value = int_max(value, 0);
    int32_t before = player->states[state];
    player->states[state] = value;
    if (value == before) return;
    if (state == STATE_FOOD_USED || state == STATE_FOOD_CAP)
        purse_food_changed(world, player, state == STATE_FOOD_USED ? before : player->states[STATE_FOOD_USED]);
    world_emit(world, &(Event){EVENT_PLAYER_STATE, .player = player, .code = state, .level = before});
    if (state == STATE_FOOD_USED ? value < before : state == STATE_FOOD_CAP || state == STATE_FOOD_CEILING)
        production_feed(world, player);
}

void player_add_state(World *world, Player *player, PlayerState state, int32_t amount) {
    player_set_state(world, player, state, int_add_saturating(player->states[state], amount));
}

static void refresh_units(World *world, const Player *player) {
    array_each (id, &player->units) unit_refresh(world, world_unit(world, *id));
}

void player_set_handicap(World *world, Player *player, float handicap) {
    player->handicap = float_clamp(handicap, 0, 10000);
    refresh_units(world, player);
}

void player_select(World *world, Player *player, Unit *unit, bool selected) {
    enum { MAX_SELECTION = 12 };
    if (selected == (ids_find(&player->selection, unit->widget.id) >= 0)) return;
    if (selected && (!unit_is_selectable(unit) || player->selection.count == MAX_SELECTION)) return;
    if (selected)
        array_push(&player->selection, unit->widget.id);
    else
        ids_remove(&player->selection, unit->widget.id);
    world_emit(world,
               &(Event){selected ? EVENT_SELECTED : EVENT_DESELECTED, .subject = &unit->widget, .player = player});
}

void players_deselect(World *world, const Unit *unit) {
    pool_each (player, &world->players) ids_remove(&player->selection, unit->widget.id);
}

void player_note_heroes(const World *world, Player *player) {
    // A later call, once the units have changed hands, must not wipe what the first saw.
    bool is_first = true;
    array_each (id, &player->units) {
        const Unit *unit = world_unit(world, *id);
        if (!unit->hero.level) continue;
        while (is_first && player->heroes.count) free(array_pop(&player->heroes).name);
        is_first = false;
        array_push(&player->heroes, (ScoredHero){unit->type_id, unit->hero.level, unit->hero.experience,
                                                 text_from_span(span_of(hero_name(unit)))});
    }
}

int32_t player_kills(const Player *player) {
    return player->scores[SCORE_UNITS_KILLED] + player->scores[SCORE_STRUCTURES_RAZED] +
           player->scores[SCORE_HEROES_KILLED];
}

const char *outcome_name(Outcome outcome) {
    static const char *const names[] = {"", "victory", "defeat", "tie", "neutral"};
    return outcome <= OUTCOME_NEUTRAL ? names[outcome] : "";
}

Tech player_tech(const Player *player, Rawcode code) {
    array_each (tech, &player->techs)
        if (tech->code == code) return *tech;
    return (Tech){.code = code, .max_allowed = INT32_MAX, .is_available = true};
}

Tech *player_edit_tech(Player *player, Rawcode code) {
    array_each (tech, &player->techs)
        if (tech->code == code) return tech;
    Tech defaults = player_tech(player, code);
    array_push(&player->techs, defaults);
    return array_last(&player->techs);
}

void player_set_researched(World *world, Player *player, Rawcode code, int32_t level) {
    const UpgradeType *upgrade = content_upgrade(world->content, code);
    if (!upgrade) return;
    int32_t before = player_tech(player, code).researched;
    level = int_clamp(level, 0, upgrade->level_count);
    if (level == before) return;
    player_edit_tech(player, code)->researched = level;
    refresh_units(world, player);
    upgrades_changed(world, player, upgrade, before);
}
