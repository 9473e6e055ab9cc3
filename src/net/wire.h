// Numbers and commands as they travel. Reading never trusts the bytes: a fault sets the reader's `failed`.
#pragma once

#include "base/reader.h"
#include "sim/command.h"

enum { MAX_CHAT_SIZE = 512, MAX_COMMAND_TEXT = 16 << 10, MAX_COMMAND_UNITS = 256 };

// Seven bits to a byte.
void wire_put_number(Bytes *out, uint64_t number);
uint64_t wire_take_number(Reader *in, uint64_t most);

// Without its player, and without the parts of an order that only the game may set.
void wire_put_command(Bytes *out, const Command *command);
// Free it with schema_free, also after a fault.
Command wire_take_command(Reader *in);
// Whether the other end would take it.
bool wire_can_carry(const Command *command);

// The log is every command of a game so far, each with its player and the step after which it was submitted.
void wire_put_entry(Bytes *log, int64_t step, const Command *command);
Command wire_take_entry(Reader *log, int64_t *step);
