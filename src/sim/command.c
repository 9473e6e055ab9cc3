#include "sim/command.h"

// A client may send a kind that the game does not know, which is recorded and ignored.
SCHEMA(command_schema, Command, FIELD(Command, kind, UP_TO(INT8_MAX)), FIELD(Command, player_slot),
       FIELD(Command, number), FIELD(Command, target), FIELD(Command, text), ARRAY_FIELD(Command, units, u64_schema),
       STRUCT_FIELD(Command, order, order_schema));

void command_queue(CommandQueue *queue, Command command) {
    if (command.text) command.text = text_from_span(span_of(command.text));
    IdArray borrowed = command.units;
    command.units = (IdArray){0};
    array_each (id, &borrowed) array_push(&command.units, *id);
    array_push(queue, command);
}
