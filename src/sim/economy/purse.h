// Paying, refunding and earning.
#pragma once

#include "sim/player.h"

typedef struct Cost {
    int32_t gold, lumber, food;
} Cost;

extern const Schema cost_schema;

static inline Cost unit_cost(const UnitType *type) {
    return (Cost){type->gold_cost, type->lumber_cost, type->food_used};
}

Refusal purse_check(const Player *player, Cost cost);
// These two move gold and lumber only. Food is counted by whatever eats it.
void purse_pay(World *world, Player *player, Cost cost);
void purse_refund(World *world, Player *player, Cost cost, float share);
// Something that the player has gathered, before upkeep and tax.
void purse_deposit(World *world, Player *player, PlayerState resource, int32_t amount, Vec2 place);
// A bounty, which is kept in full.
void purse_reward(World *world, Player *player, PlayerState resource, int32_t amount, Vec2 place);
// After food used or made has changed: moves the upkeep rates and the most-food scores.
void purse_food_changed(World *world, Player *player, int32_t used_before);
