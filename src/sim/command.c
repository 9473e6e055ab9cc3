#include "sim/command.h"

SCHEMA(command_schema, Command, FIELD(Command, kind), FIELD(Command, player_slot), FIELD(Command, number),
       FIELD(Command, target), FIELD(Command, text));

void command_queue(CommandQueue *queue, Command command) {
    if (command.text) command.text = text_from_span(span_of(command.text));
    array_push(queue, command);
}
