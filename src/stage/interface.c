#include "stage/interface.h"

SCHEMA(message_schema, Message, FIELD(Message, text, REQUIRED), STRUCT_FIELD(Message, shown, interval_schema));
SCHEMA(chat_line_schema, ChatLine, FIELD(ChatLine, text, REQUIRED), FIELD(ChatLine, player_slot, SLOT_OF(KIND_PLAYER)),
       FIELD(ChatLine, when));
SCHEMA(ping_schema, Ping, FIELD(Ping, position), FIELD(Ping, color), FIELD(Ping, is_alarm),
       STRUCT_FIELD(Ping, shown, interval_schema));
SCHEMA(indicator_schema, Indicator, FIELD(Indicator, widget), FIELD(Indicator, color), FIELD(Indicator, since));
SCHEMA(forced_key_schema, ForcedKey, FIELD(ForcedKey, key), FIELD(ForcedKey, when));
SCHEMA(interface_schema, Interface, FIELD(Interface, disabled), FIELD(Interface, ally_color_filter),
       FIELD(Interface, reserved_hero_buttons), FIELD(Interface, minimap_icon), FIELD(Interface, message_offset),
       ARRAY_FIELD(Interface, messages, message_schema), ARRAY_FIELD(Interface, pings, ping_schema),
       ARRAY_FIELD(Interface, indicators, indicator_schema), ARRAY_FIELD(Interface, forced_keys, forced_key_schema),
       FIELD(Interface, load_dialog_requests, COUNTER), ARRAY_FIELD(Interface, chat, chat_line_schema),
       FIELD(Interface, messages_shown), FIELD(Interface, chat_lines_shown), FIELD(Interface, keys_forced));

void interface_switch(Interface *ui, Feature feature, bool on) {
    ui->disabled = on ? ui->disabled & ~(1U << feature) : ui->disabled | 1U << feature;
}

void interface_show_message(Interface *ui, const char *text, Interval shown) {
    Message *message = recent_add(&ui->messages, MAX_MESSAGES, &message_schema);
    text_set(&message->text, text);
    message->shown = shown;
    ui->messages_shown++;
}

void interface_show_chat(Interface *ui, const char *text, int32_t player_slot, Time now) {
    *recent_add(&ui->chat, MAX_MESSAGES, &chat_line_schema) =
        (ChatLine){text_from_span(span_of(text)), player_slot, now};
    ui->chat_lines_shown++;
}

void interface_clear_messages(Interface *ui) {
    array_each (message, &ui->messages) schema_free(&message_schema, message);
    ui->messages.count = 0;
}

void interface_ping(Interface *ui, Ping ping) { *recent_add(&ui->pings, MAX_PINGS, &ping_schema) = ping; }

void interface_indicate(Interface *ui, Indicator indicator) {
    *recent_add(&ui->indicators, MAX_INDICATORS, &indicator_schema) = indicator;
}

void interface_force_key(Interface *ui, ForcedKey key) {
    *recent_add(&ui->forced_keys, MAX_FORCED_KEYS, &forced_key_schema) = key;
    ui->keys_forced++;
}
