// Why an order was not taken.
#pragma once

// The list drives both the enum and the texts. In saves: append only.
#define REFUSALS(X)                                                \
    X(ACCEPTED, "")                                                \
    X(REFUSAL_UNKNOWN_ORDER, "This unit cannot do that.")          \
    X(REFUSAL_NOT_YOURS, "You do not control that unit.")          \
    X(REFUSAL_DEAD, "That unit is dead.")                          \
    X(REFUSAL_BUSY, "That unit is busy.")                          \
    X(REFUSAL_QUEUE_FULL, "The queue is full.")                    \
    X(REFUSAL_CANNOT_MOVE, "That unit cannot move.")               \
    X(REFUSAL_BAD_TARGET, "That is not a valid target.")           \
    X(REFUSAL_TARGET_UNSEEN, "You cannot see that target.")        \
    X(REFUSAL_OUT_OF_RANGE, "The target is out of range.")         \
    X(REFUSAL_NO_GOLD, "Not enough gold.")                         \
    X(REFUSAL_NO_LUMBER, "Not enough lumber.")                     \
    X(REFUSAL_NO_FOOD, "Not enough food.")                         \
    X(REFUSAL_REQUIREMENT, "Something else is needed first.")      \
    X(REFUSAL_LIMIT, "No more of those are allowed.")              \
    X(REFUSAL_BAD_SITE, "That cannot be built there.")             \
    X(REFUSAL_NEEDS_BLIGHT, "That must be built on blight.")       \
    X(REFUSAL_NEEDS_WATER, "That must be built near water.")       \
    X(REFUSAL_NEEDS_MINE, "That must be built on a gold mine.")    \
    X(REFUSAL_TOO_NEAR_MINE, "That is too close to a gold mine.")  \
    X(REFUSAL_WRONG_MINE, "This worker cannot use that mine.")     \
    X(REFUSAL_NOTHING_CARRIED, "That unit carries nothing.")       \
    X(REFUSAL_NO_DROP_OFF, "There is nowhere to bring that.")      \
    X(REFUSAL_UNDAMAGED, "That needs no repair.")                  \
    X(REFUSAL_NOTHING_TO_CANCEL, "There is nothing to cancel.")    \
    X(REFUSAL_INVENTORY_FULL, "The inventory is full.")            \
    X(REFUSAL_UNDROPPABLE, "That item cannot be dropped.")         \
    X(REFUSAL_OUT_OF_STOCK, "That is out of stock.")               \
    X(REFUSAL_NO_PATRON, "One of your units must be nearby.")      \
    X(REFUSAL_COOLDOWN, "That is not ready yet.")                  \
    X(REFUSAL_NOT_NEEDED, "That would have no effect.")            \
    X(REFUSAL_NO_SKILL_POINT, "That skill cannot be learned yet.") \
    X(REFUSAL_NO_ROOM, "There is no room.")                        \
    X(REFUSAL_NO_MANA, "Not enough mana.")                         \
    X(REFUSAL_SILENCED, "That unit cannot cast spells now.")       \
    X(REFUSAL_IMMUNE, "That target is immune to magic.")           \
    X(REFUSAL_ETHEREAL, "That target is ethereal.")                \
    X(REFUSAL_NO_CORPSE, "There are no usable corpses nearby.")    \
    X(REFUSAL_TOO_POWERFUL, "That creature is too powerful.")      \
    X(REFUSAL_BAD_PLACE, "That place cannot be targeted.")         \
    X(REFUSAL_NO_DESTINATION, "There is nowhere to go.")

#define REFUSAL_NAME(name, text) name,
typedef enum Refusal { REFUSALS(REFUSAL_NAME) } Refusal;
#undef REFUSAL_NAME

// For a client to show.
const char *refusal_text(Refusal refusal);
