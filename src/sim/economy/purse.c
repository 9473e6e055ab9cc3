#include "sim/world.h"

SCHEMA(cost_schema, Cost, FIELD(Cost, gold), FIELD(Cost, lumber), FIELD(Cost, food));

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

void purse_deposit(World *world, Player *player, PlayerState resource, int32_t amount) {
    player_add_state(world, player, resource, amount);
}
void purse_update_upkeep(UNUSED World *world, UNUSED Player *player) {}
