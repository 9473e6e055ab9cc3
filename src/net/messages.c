#include "net/messages.h"

SCHEMA(seat_wish_schema, SeatWish, FIELD(SeatWish, slot), FIELD(SeatWish, occupant, UP_TO(OCCUPANT_CLOSED)),
       FIELD(SeatWish, race_preference), FIELD(SeatWish, team));
SCHEMA(hello_schema, Hello, FIELD(Hello, name), FIELD(Hello, password), FIELD(Hello, token), FIELD(Hello, has_wish),
       STRUCT_FIELD(Hello, wish, seat_wish_schema));
SCHEMA(terms_schema, Terms, FIELD(Terms, map), FIELD(Terms, path), FIELD(Terms, edition, UP_TO(EDITION_TFT)),
       FIELD(Terms, is_bundled_game), FIELD(Terms, script_hash), ARRAY_FIELD(Terms, files, fingerprint_schema),
       ARRAY_FIELD(Terms, scripts, fingerprint_schema));
SCHEMA(lobby_seat_schema, LobbySeat, FIELD(LobbySeat, slot), FIELD(LobbySeat, color),
       FIELD(LobbySeat, occupant, UP_TO(OCCUPANT_CLOSED)), FIELD(LobbySeat, user), FIELD(LobbySeat, race_preference),
       FIELD(LobbySeat, team), FIELD(LobbySeat, is_ready), FIELD(LobbySeat, is_fixed), FIELD(LobbySeat, picks_race),
       FIELD(LobbySeat, picks_team), FIELD(LobbySeat, has_team), FIELD(LobbySeat, keeps_map_setup));
SCHEMA(roster_schema, LobbyRoster, ARRAY_FIELD(LobbyRoster, seats, lobby_seat_schema),
       ARRAY_FIELD(LobbyRoster, observers, text_schema, REQUIRED), FIELD(LobbyRoster, own_slot),
       FIELD(LobbyRoster, is_host));
SCHEMA(start_schema, Start, STRUCT_FIELD(Start, options, game_options_schema), FIELD(Start, token),
       FIELD(Start, step, UP_TO(0x1p41)), FIELD(Start, heard_step, UP_TO(0x1p41)));
SCHEMA(ending_schema, Ending, FIELD(Ending, cause, UP_TO(END_MISMATCH)), FIELD(Ending, step, UP_TO(0x1p41)),
       FIELD(Ending, hash), FIELD(Ending, text));

Bytes message_new(MessageKind kind) {
    Bytes message = {0};
    array_push(&message, (uint8_t)kind);
    return message;
}

Bytes message_of_text(MessageKind kind, const char *text) {
    Bytes message = message_new(kind);
    bytes_append(&message, text, strlen(text));
    return message;
}

Bytes message_of_object(MessageKind kind, const Schema *schema, const void *object) {
    Bytes message = message_new(kind);
    schema_save_value(schema, object, &message);
    return message;
}

bool message_take_object(Reader *in, const Schema *schema, void *object) {
    Bytes whole = {0};
    Error cause;
    Span value = read_span(in, in->rest.size);
    schema_describe(schema, &whole);
    bytes_append(&whole, value.data, value.size);
    if (!schema_load(schema, object, span_of_bytes(&whole), &cause) || !schema_check(schema, object, NULL, &cause))
        in->failed = true;
    array_free(&whole);
    return !in->failed;
}

static bool continues_character(char byte) { return ((uint8_t)byte & 0xC0) == 0x80; }

char *plain_line(Span text, size_t most) {
    size_t size = text.size < most ? text.size : most;
    while (size && size < text.size && continues_character(text.data[size])) size--;
    char *line = memory_new(size + 1, 1);
    for (size_t i = 0; i < size; i++)
        line[i] = (char)((uint8_t)text.data[i] < ' ' || text.data[i] == '|' ? ' ' : text.data[i]);
    return line;
}
