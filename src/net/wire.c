#include "net/wire.h"

#include "content/map.h"

// A command's numbers. Most are zero, so a mask says which follow.
enum {
    PART_NUMBER,
    PART_TARGET,
    PART_ORDER,
    PART_AIM,
    PART_X,
    PART_Y,
    PART_AIMED_AT,
    PART_ITEM,
    PART_POSITION,
    PART_UNITS,
    PART_TEXT,
    PART_COUNT
};
// Far outside any map, and small enough for any sum of squares.
static const float FARTHEST = 1e6F;

void wire_put_number(Bytes *out, uint64_t number) {
    for (; number >= 0x80; number >>= 7) array_push(out, (uint8_t)(number | 0x80));
    array_push(out, (uint8_t)number);
}

uint64_t wire_take_number(Reader *in, uint64_t most) {
    uint64_t number = 0;
    uint8_t byte = 0x80;
    for (int32_t shift = 0; byte & 0x80 && shift < 64; shift += 7) {
        byte = read_u8(in);
        number |= (uint64_t)(byte & 0x7F) << shift;
    }
    if (byte & 0x80 || number > most) in->failed = true;
    return in->failed ? 0 : number;
}

typedef union FloatBits {
    float real;
    uint32_t bits;
} FloatBits;

void wire_put_command(Bytes *out, const Command *command) {
    const Order *order = &command->order;
    Span text = span_of(command->text);
    uint64_t mask = 0, parts[PART_COUNT] = {[PART_NUMBER] = (uint32_t)command->number,
                                            [PART_TARGET] = command->target,
                                            [PART_ORDER] = (uint32_t)order->id,
                                            [PART_AIM] = order->aim,
                                            [PART_X] = (FloatBits){order->point.x}.bits,
                                            [PART_Y] = (FloatBits){order->point.y}.bits,
                                            [PART_AIMED_AT] = order->target,
                                            [PART_ITEM] = order->item,
                                            [PART_POSITION] = (uint32_t)order->position,
                                            [PART_UNITS] = (uint64_t)command->units.count,
                                            [PART_TEXT] = command->text ? text.size + 1 : 0};
    for (int32_t i = 0; i < PART_COUNT; i++) mask |= (uint64_t)(parts[i] != 0) << i;
    wire_put_number(out, command->kind);
    wire_put_number(out, mask);
    for (int32_t i = 0; i < PART_COUNT; i++)
        if (parts[i]) wire_put_number(out, parts[i]);
    // The ids of a group differ in few bits.
    for (int32_t i = 0; i < command->units.count; i++)
        wire_put_number(out, command->units.items[i] ^ (i ? command->units.items[i - 1] : 0));
    if (text.size) bytes_append(out, text.data, text.size);
}

bool wire_can_carry(const Command *command) {
    const Order *order = &command->order;
    return fabsf(order->point.x) <= FARTHEST && fabsf(order->point.y) <= FARTHEST && order->position >= 0 &&
           command->units.count <= MAX_COMMAND_UNITS &&
           span_of(command->text).size <= (command->kind == COMMAND_CHAT ? MAX_CHAT_SIZE : MAX_COMMAND_TEXT);
}

Command wire_take_command(Reader *in) {
    static const uint64_t limits[PART_COUNT] = {[PART_NUMBER] = UINT32_MAX,
                                                [PART_TARGET] = UINT64_MAX,
                                                [PART_ORDER] = UINT32_MAX,
                                                [PART_AIM] = AIM_WIDGET,
                                                [PART_X] = UINT32_MAX,
                                                [PART_Y] = UINT32_MAX,
                                                [PART_AIMED_AT] = UINT64_MAX,
                                                [PART_ITEM] = UINT64_MAX,
                                                [PART_POSITION] = INT32_MAX,
                                                [PART_UNITS] = MAX_COMMAND_UNITS,
                                                [PART_TEXT] = MAX_COMMAND_TEXT + 1};
    // The game ignores a kind that it does not know.
    CommandKind kind = (CommandKind)wire_take_number(in, INT8_MAX);
    uint64_t mask = wire_take_number(in, (1U << PART_COUNT) - 1), parts[PART_COUNT] = {0};
    for (int32_t i = 0; i < PART_COUNT; i++)
        if (mask >> i & 1) parts[i] = wire_take_number(in, limits[i]);
    Vec2 point = {(FloatBits){.bits = (uint32_t)parts[PART_X]}.real, (FloatBits){.bits = (uint32_t)parts[PART_Y]}.real};
    Command command = {kind, .number = (int32_t)parts[PART_NUMBER], .target = parts[PART_TARGET],
                       .order = {(int32_t)parts[PART_ORDER], (Aim)parts[PART_AIM], point, parts[PART_AIMED_AT],
                                 parts[PART_ITEM], .position = (int32_t)parts[PART_POSITION]}};
    Id id = 0;
    for (uint64_t i = 0; i < parts[PART_UNITS] && !in->failed; i++) {
        id ^= wire_take_number(in, UINT64_MAX);
        if (ids_find(&command.units, id) < 0) array_push(&command.units, id);
    }
    if (parts[PART_TEXT]) command.text = text_from_span(read_span(in, parts[PART_TEXT] - 1));
    if (!wire_can_carry(&command)) in->failed = true;
    return command;
}

void wire_put_entry(Bytes *log, int64_t step, const Command *command) {
    wire_put_number(log, (uint64_t)step);
    wire_put_number(log, (uint64_t)command->player_slot);
    wire_put_command(log, command);
}

Command wire_take_entry(Reader *log, int64_t *step) {
    *step = (int64_t)wire_take_number(log, INT64_MAX);
    int32_t slot = (int32_t)wire_take_number(log, MAX_PLAYERS - 1);
    Command command = wire_take_command(log);
    command.player_slot = slot;
    return command;
}
