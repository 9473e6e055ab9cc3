// Why an order was not taken.
#pragma once

// The list drives both the enum and the texts. In saves: append only.
#define REFUSALS(X)                                         \
    X(ACCEPTED, "")                                         \
    X(REFUSAL_UNKNOWN_ORDER, "This unit cannot do that.")   \
    X(REFUSAL_NOT_YOURS, "You do not control that unit.")   \
    X(REFUSAL_DEAD, "That unit is dead.")                   \
    X(REFUSAL_BUSY, "That unit is busy.")                   \
    X(REFUSAL_QUEUE_FULL, "The queue is full.")             \
    X(REFUSAL_CANNOT_MOVE, "That unit cannot move.")        \
    X(REFUSAL_BAD_TARGET, "That is not a valid target.")    \
    X(REFUSAL_TARGET_UNSEEN, "You cannot see that target.") \
    X(REFUSAL_OUT_OF_RANGE, "The target is out of range.")

#define REFUSAL_NAME(name, text) name,
typedef enum Refusal { REFUSALS(REFUSAL_NAME) } Refusal;
#undef REFUSAL_NAME

// For a client to show.
const char *refusal_text(Refusal refusal);
