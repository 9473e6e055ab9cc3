#include "sim/world.h"

SCHEMA(cost_schema, Cost, FIELD(Cost, gold, COUNTER), FIELD(Cost, lumber, COUNTER), FIELD(Cost, food, COUNTER));

Refusal purse_check(const Player *player, Cost cost) {
    const int32_t *states = player->states;
    if (cost.gold > states[STATE_GOLD]) return REFUSAL_NO_GOLD;
    if (cost.lumber > states[STATE_LUMBER]) return REFUSAL_NO_LUMBER;
    bool is_fed = cost.food <= 0 || (int64_t)states[STATE_FOOD_USED] + cost.food <=
                                        int_min(states[STATE_FOOD_CAP], states[STATE_FOOD_CEILING]);
    return is_fed ? ACCEPTED : REFUSAL_NO_FOOD;
}

static void spend(World *world, Player *player, int32_t gold, int32_t lumber) {
    player->gold_spent += gold;
    player_add_state(world, player, STATE_GOLD, -gold);
    player_add_state(world, player, STATE_LUMBER, -lumber);
}

void purse_pay(World *world, Player *player, Cost cost) { spend(world, player, cost.gold, cost.lumber); }

void purse_refund(World *world, Player *player, Cost cost, float share) {
    spend(world, player, -float_to_int((float)cost.gold * share), -float_to_int((float)cost.lumber * share));
}

static void add_score(Player *player, Score score, int32_t amount) {
    player->scores[score] = int_add_saturating(player->scores[score], amount);
}

static int32_t percentage(int32_t amount, int32_t percent) {
    return int_clamp((int64_t)amount * percent / 100, -MAX_RESOURCE, amount);
}

void purse_reward(World *world, Player *player, PlayerState resource, int32_t amount, Vec2 place) {
    if (amount)
        world_emit(world, &(Event){EVENT_EARNED, .player = player, .code = resource, .level = amount, .point = place});
    player_add_state(world, player, resource, amount);
}

void purse_deposit(World *world, Player *player, PlayerState resource, int32_t amount, Vec2 place) {
    bool is_gold = resource == STATE_GOLD;
    int32_t upkeep = percentage(amount, player->states[is_gold ? STATE_GOLD_UPKEEP_RATE : STATE_LUMBER_UPKEEP_RATE]);
    int32_t income = amount - upkeep, kept = income, taxes[PLAYER_SLOTS] = {0};
    const int32_t *rates = is_gold ? player->gold_tax : player->lumber_tax;
    pool_each (other, &world->players) {
        if (other == player || rates[other->slot] <= 0) continue;
        taxes[other->slot] = int_min(percentage(income, rates[other->slot]), kept);
        kept -= taxes[other->slot];
        add_score(other, is_gold ? SCORE_GOLD_RECEIVED : SCORE_LUMBER_RECEIVED, taxes[other->slot]);
    }
    add_score(player, is_gold ? SCORE_GOLD_MINED : SCORE_LUMBER_GATHERED, amount);
    add_score(player, is_gold ? SCORE_GOLD_LOST_TO_UPKEEP : SCORE_LUMBER_LOST_TO_UPKEEP, upkeep);
    add_score(player, is_gold ? SCORE_GOLD_LOST_TO_TAX : SCORE_LUMBER_LOST_TO_TAX, income - kept);
    if (is_gold) add_score(player, SCORE_GOLD_KEPT, income);

    purse_reward(world, player, resource, kept, place);
    player_add_state(world, player, is_gold ? STATE_GOLD_GATHERED : STATE_LUMBER_GATHERED, income);
    for (int32_t slot = 0; slot < PLAYER_SLOTS; slot++)
        if (taxes[slot]) player_add_state(world, world_player(world, slot), resource, taxes[slot]);
}

static const UpkeepTier *upkeep_tier(const World *world, int32_t food) {
    const UpkeepTier *tier = world->content->constants.upkeep;
    while (food > tier->most_food) tier++;
    return tier;
}

void purse_food_changed(World *world, Player *player, int32_t used_before) {
    int32_t used = player->states[STATE_FOOD_USED], *scores = player->scores;
    scores[SCORE_MOST_FOOD_USED] = int_max(scores[SCORE_MOST_FOOD_USED], used);
    scores[SCORE_MOST_FOOD_MADE] = int_max(scores[SCORE_MOST_FOOD_MADE], player->states[STATE_FOOD_CAP]);
    // Rates that a script has set last until the tier changes.
    const UpkeepTier *tier = upkeep_tier(world, used);
    bool is_first_tax = !used_before && used && (tier->gold_rate || tier->lumber_rate);
    if (tier == upkeep_tier(world, used_before) && !is_first_tax) return;
    player_set_state(world, player, STATE_GOLD_UPKEEP_RATE, tier->gold_rate);
    tier = upkeep_tier(world, player->states[STATE_FOOD_USED]);
    player_set_state(world, player, STATE_LUMBER_UPKEEP_RATE, tier->lumber_rate);
}
