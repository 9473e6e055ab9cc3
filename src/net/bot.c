#include "net/bot.h"

enum { STEPS_PER_ACTION = 16, MOST_IN_GROUP = 12, RARE = 40 };

static void order_some(Guest *guest, Random *random, const World *world, const Player *player) {
    static const int32_t orders[] = {ORDER_MOVE, ORDER_ATTACK, ORDER_ATTACK, ORDER_PATROL, ORDER_SMART};
    Box area = world->content->map.playable_area;
    Vec2 point = area.min;
    point.x += random_fraction(random) * (area.max.x - area.min.x);
    point.y += random_fraction(random) * (area.max.y - area.min.y);
    Command command = {COMMAND_ORDER, .order = order_at_point(orders[random_below(random, COUNT_OF(orders))], point)};
    command.number = random_below(random, 4) == 0;
    const Unit *first = world_unit(world, player->units.items[random_below(random, player->units.count)]);
    array_push(&command.units, first->widget.id);
    for (int32_t left = random_below(random, MOST_IN_GROUP); left > 0; left--) {
        Id id = player->units.items[random_below(random, player->units.count)];
        if (ids_find(&command.units, id) < 0) array_push(&command.units, id);
    }
    RawcodeList trains = first->type->trains;
    if (trains.count) {
        command.order = (Order){.id = (int32_t)trains.items[random_below(random, trains.count)]};
        command.units.count = 1;
    }
    guest_submit(guest, (Command){.kind = COMMAND_DESELECT});
    guest_submit(guest, (Command){COMMAND_SELECT, .target = first->widget.id});
    guest_submit(guest, command);
    array_free(&command.units);
}

void bot_act(Guest *guest, Random *random) {
    const World *world = &guest->session->game->world;
    if (!guest->start.token || guest_is_catching_up(guest) || random_below(random, STEPS_PER_ACTION)) return;
    const Player *player = world_player(world, guest->start.options.local_slot);
    switch (random_below(random, RARE)) {
    case 0: guest_submit(guest, (Command){COMMAND_CHAT, .text = "onward"}); break;
    case 1: guest_submit(guest, (Command){.kind = COMMAND_SKIP_CINEMATIC}); break;
    case 2: guest_submit(guest, (Command){.kind = COMMAND_CLICK_DIALOG}); break;
    default:
        if (player->units.count) order_some(guest, random, world, player);
    }
}
