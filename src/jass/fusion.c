// Lets one dispatch run two instructions or more. Only the first one's opcode changes, so jumps, call sites and
// the count of operations stay as they were.
#include "jass/emit.h"

static const uint8_t pair_of[OPCODE_COUNT][OPCODE_COUNT] = {
#define X(first, second) [OP_##first][OP_##second] = OP_##first##_THEN_##second,
    JASS_PAIRS(X)
#undef X
};

// Backward, so that an instruction can join a pair that follows it.
void emit_fuse(Instruction *first, Instruction *end) {
    uint16_t next = OP_FINISH, next_alone = OP_FINISH;
    for (Instruction *at = end; at-- > first;) {
        uint16_t alone = at->opcode;
        if (alone == OP_REPEAT) next = next_alone = at[at->c].opcode;
        uint8_t pair = pair_of[alone][next] ? pair_of[alone][next] : pair_of[alone][next_alone];
        if (pair) at->opcode = pair;
        next = at->opcode;
        next_alone = alone;
    }
}
