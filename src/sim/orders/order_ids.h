// Retail's numbers and names for orders. An order to train, research or build is the rawcode of what it makes.
#pragma once

#include "base/text.h"

enum {
    ORDER_SMART = 851971,
    ORDER_STOP = 851972,
    ORDER_STUNNED = 851973, // what the order of a held unit reads as
    ORDER_CANCEL = 851976,
    ORDER_SET_RALLY = 851980,
    ORDER_GET_ITEM = 851981,
    ORDER_ATTACK = 851983,
    ORDER_ATTACK_GROUND = 851984,
    ORDER_ATTACK_ONCE = 851985,
    ORDER_MOVE = 851986,
    ORDER_AI_MOVE = 851988,
    ORDER_PATROL = 851990,
    ORDER_PATROLLING = 851991, // what a patrol reads as once it is under way
    ORDER_HOLD = 851993,
    ORDER_DROP_ITEM = 852001,
    ORDER_MOVE_ITEM = 852002, // plus the slot
    ORDER_USE_ITEM = 852008,  // plus the slot
    ORDER_RESUME_HARVESTING = 852017,
    ORDER_HARVEST = 852018,
    ORDER_RETURN_RESOURCES = 852020,
    ORDER_HARVEST_NEAREST_GOLD = 852021,
    ORDER_HARVEST_NEAREST_LUMBER = 852022,
    ORDER_REPAIR = 852024,
    ORDER_REVIVE = 852039,
    ORDER_BOARD = 852043,
    ORDER_LOAD = 852046,
    ORDER_UNLOAD = 852047,
    ORDER_UNLOAD_ALL = 852048,
    ORDER_UNLOAD_ALL_NOW = 852049,
    ORDER_BATTLE_STATIONS = 852099,
    ORDER_STAND_DOWN = 852113,
    ORDER_AMBUSH = 852131,
    ORDER_ENTANGLE = 852147,
    ORDER_ENTANGLE_NOW = 852148,
    ORDER_RENEW = 852161,
    ORDER_ROOT = 852165,
    ORDER_UNROOT = 852166,
    ORDER_RESTORE = 852202,
    ORDER_UNSUMMON = 852210,
    ORDER_AWAKEN = 852466,
    ORDER_AUTO_ENTANGLE = 852505,
    ORDER_AUTO_ENTANGLE_NOW = 852506,
    ORDER_PICK_PATRON = 852566,
};

// In any case. Zero for an unknown name.
int32_t order_id(const char *name);
// Empty for an order that has none.
Span order_name(int32_t id);
