// Orders and other input, answered by what the player knows.
#include "game/commands.h"
#include "api/parts.h"
#include "natives/input.h"
#include "sim/terrain/stamp.h"

enum { MAX_CHAT_SIZE = 255 };

#define SAME_NUMBER(name, text) _Static_assert((int)WARKEEP_##name == (int)(name), "warkeep.h lists every refusal");
REFUSALS(SAME_NUMBER)

const char *warkeep_refusal_text(int32_t refusal) {
#define TEXT_OF(name, text) text,
    static const char *const texts[] = {REFUSALS(TEXT_OF)};
    return refusal > 0 && refusal < COUNT_OF(texts) ? texts[refusal] : NULL;
}

uint32_t warkeep_order_id(const char *name) { return name ? (uint32_t)order_id(name) : 0; }

static bool find_commander(const WarkeepGame *game, int32_t slot, Player **player, WarkeepError *error) {
    if (!find_player(game, slot, player, error)) return false;
    if (!*player) fail_call(error, "the referee gives no commands");
    return *player;
}

static bool take_order(Command *command, const WarkeepOrder *given, WarkeepError *error) {
    static const Aim aims[] = {AIM_NONE, AIM_POINT, AIM_WIDGET};
    WarkeepOrder own;
    if (!take_sized(&own, sizeof own, given, "order", error) ||
        !require_range(own.aim, WARKEEP_AT_NOTHING, WARKEEP_AT_TARGET, "the order's aim", error) ||
        !require_range(own.is_queued, 0, 1, "is_queued", error) ||
        !require_range(own.queue_place, 0, QUEUE_LENGTH, "queue_place", error))
        return false;
    if (!own.id) return fail_call(error, "the order has no id");
    if (!isfinite(own.x) || !isfinite(own.y)) return fail_call(error, "the order's point is not finite");
    if (own.aim != WARKEEP_AT_POINT && (own.x != 0 || own.y != 0))
        return fail_call(error, "the order has a point, but is not aimed at one");
    if ((own.aim == WARKEEP_AT_TARGET) != (own.target != 0))
        return fail_call(error, own.target ? "the order has a target, but is not aimed at one"
                                           : "the order is aimed at a target, but has none");
    *command = (Command){
        COMMAND_ORDER, .number = own.is_queued,
        .order = {(int32_t)own.id, aims[own.aim], {own.x, own.y}, own.target, own.item, .position = own.queue_place}};
    return true;
}

// A pool also finds an empty slot by its last id.
static Widget *find_widget(const World *world, Id id) { return id_is_live(id) ? world_widget(world, id) : NULL; }

static bool is_carried_for(const World *world, const Player *player, Id id) {
    const Item *item = widget_as(find_widget(world, id), KIND_ITEM);
    const Unit *carrier = item && item->carrier ? world_unit(world, item->carrier) : NULL;
    return carrier && player_controls(player, carrier);
}

static bool sees_site(const World *world, const Player *player, const UnitType *type, Vec2 point) {
    point = site_snap(world, type, box_clamp(world_bounds(world), point));
    if (!type->footprint) return vision_sees_point(world, player, point);
    Stamp stamp = stamp_at(&world->pathing, type->footprint, point, -PI / 2);
    CellBox box = pathing_clip(&world->pathing, stamp_box(&stamp));
    // One cell of each tile.
    for (int32_t y = box.min.y - box.min.y % CELLS_PER_TILE; y <= box.max.y; y += CELLS_PER_TILE)
        for (int32_t x = box.min.x - box.min.x % CELLS_PER_TILE; x <= box.max.x; x += CELLS_PER_TILE)
            if (!vision_sees_point(world, player, pathing_centre(&world->pathing, (Cell){x, y}))) return false;
    return true;
}

// Whether a site is free would tell what stands under the fog.
static bool builds_unseen(const World *world, const Player *player, const Command *command) {
    const Order *order = &command->order;
    if (order->aim == AIM_NONE) return false;
    array_each (id, &command->units) {
        const UnitType *own = world_unit(world, *id)->type;
        const UnitType *type = order->id == ORDER_ROOT ? own
                               : rawcodes_contain(own->builds, (Rawcode)order->id)
                                   ? content_unit(world->content, (Rawcode)order->id)
                                   : NULL;
        if (!type) continue;
        const Widget *target = order->aim == AIM_WIDGET ? world_widget(world, order->target) : NULL;
        Vec2 point = target ? target->position : order->point;
        if (!(type->is_built_on ? vision_sees_point(world, player, point) : sees_site(world, player, type, point)))
            return true;
    }
    return false;
}

// A remembered building may be gone, so an order at another player's goes to its place, as in the window. Mines,
// shops and trees keep their meaning for as long as they are there.
static Refusal aim_at_known(const WarkeepGame *game, const Player *player, Order *order) {
    const World *world = &game->game->world;
    if (order->aim != AIM_WIDGET) return ACCEPTED;
    const Widget *target = find_widget(world, order->target);
    const Item *item = widget_as(target, KIND_ITEM);
    const Widget *shown = item && item->carrier ? world_widget(world, item->carrier) : target;
    if (shown && player_perceives(world, player, shown)) return ACCEPTED;
    const Destructable *destructable = widget_as(target, KIND_DESTRUCTABLE);
    const Recollection *building = knowledge_recall(&game->knowledge, world, player, order->target);
    if (!building && !(destructable && knowledge_has_standing(&game->knowledge, world, player, destructable)))
        return REFUSAL_TARGET_UNSEEN;
    bool is_landmark = !building || building->owner_slot == world_neutral(world, NEUTRAL_PASSIVE)->slot;
    if (is_landmark && widget_is_present(target)) return ACCEPTED;
    *order = order_at_point(order->id == ORDER_HARVEST ? ORDER_MOVE : order->id,
                            building ? building->position : target->position);
    return ACCEPTED;
}

// Leaves a command whose units are to be freed, unless it gives -1.
static int32_t prepare(const WarkeepGame *game, int32_t slot, const WarkeepId *units, int32_t unit_count,
                       const WarkeepOrder *order, Command *command, WarkeepError *error) {
    Player *player;
    if (!find_commander(game, slot, &player, error) || !require_range(unit_count, 0, MAX_UNITS, "unit_count", error) ||
        (unit_count && !require(units, "units", error)) || !take_order(command, order, error))
        return -1;
    const World *world = &game->game->world;
    uint64_t is_listed[MAX_UNIT_SLOTS / 64] = {0};
    command->player_slot = slot;
    if (command->order.aim == AIM_POINT) command->order.point = box_clamp(world_bounds(world), command->order.point);
    if (player->slot_state == SLOT_LEFT) return REFUSAL_NOT_YOURS;
    for (int32_t i = 0; i < unit_count; i++) {
        const Widget *widget = widget_as(find_widget(world, units[i]), KIND_UNIT);
        uint32_t at = (uint32_t)id_slot(units[i]) % MAX_UNIT_SLOTS;
        if (!widget || is_listed[at / 64] >> at % 64 & 1 || !player_perceives(world, player, widget)) continue;
        is_listed[at / 64] |= 1ULL << at % 64;
        array_push(&command->units, units[i]);
    }
    if (!command->units.count) return REFUSAL_NOT_YOURS;
    if (!is_carried_for(world, player, command->order.item)) command->order.item = 0;
    Refusal refusal = aim_at_known(game, player, &command->order);
    return refusal == ACCEPTED && builds_unseen(world, player, command) ? REFUSAL_TARGET_UNSEEN : (int32_t)refusal;
}

int32_t warkeep_game_order(WarkeepGame *game, int32_t player, const WarkeepId *units, int32_t unit_count,
                           const WarkeepOrder *order, WarkeepError *error) {
    Command command = {0};
    HostState host = host_leave();
    int32_t answer = prepare(game, player, units, unit_count, order, &command, error);
    if (answer == ACCEPTED) {
        World *world = &game->game->world;
        answer = (int32_t)command_give_order(world, world_player(world, player), &command);
        world_end_step(world);
        public_game_settle(game);
    }
    host_return(&host);
    array_free(&command.units);
    return answer;
}

int32_t warkeep_game_check(const WarkeepGame *game, int32_t player, const WarkeepId *units, int32_t unit_count,
                           const WarkeepOrder *order, WarkeepError *error) {
    Command command = {0};
    HostState host = host_leave();
    int32_t answer = prepare(game, player, units, unit_count, order, &command, error);
    if (answer == ACCEPTED)
        answer = (int32_t)command_check_order(&game->game->world, world_player(&game->game->world, player), &command);
    host_return(&host);
    array_free(&command.units);
    return answer;
}

// A field that a kind does not use may get a meaning later.
static bool check_unused(const WarkeepInput *input, WarkeepError *error) {
    bool has_target = input->kind == WARKEEP_INPUT_SELECT || input->kind == WARKEEP_INPUT_DESELECT;
    const char *field = input->number && input->kind != WARKEEP_INPUT_CLICK_DIALOG ? "number"
                        : input->text && input->kind != WARKEEP_INPUT_CHAT         ? "text"
                        : input->target && !has_target                             ? "target"
                                                                                   : NULL;
    return !field || fail_call(error, "this kind of input takes no %s", field);
}

static Refusal check_input(Game *game, const Player *player, const WarkeepInput *input) {
    if (input->kind == WARKEEP_INPUT_CLICK_DIALOG) {
        const Dialog *dialog = dialog_in_front(&game->stage.dialogs, player);
        return dialog && input->number >= 0 && input->number < dialog->buttons.count ? ACCEPTED : REFUSAL_BAD_TARGET;
    }
    // One who has lost or won still has a last dialog to answer.
    if (player->slot_state == SLOT_LEFT) return REFUSAL_NOT_YOURS;
    if (input->kind != WARKEEP_INPUT_SELECT) return ACCEPTED;
    const Unit *unit = widget_as(find_widget(&game->world, input->target), KIND_UNIT);
    if (!unit || !player_perceives(&game->world, player, &unit->widget)) return REFUSAL_TARGET_UNSEEN;
    return unit_is_selectable(unit) ? ACCEPTED : REFUSAL_BAD_TARGET;
}

int32_t warkeep_game_input(WarkeepGame *game, int32_t player, const WarkeepInput *input, WarkeepError *error) {
    static const CommandKind kinds[] = {[WARKEEP_INPUT_CHAT] = COMMAND_CHAT,
                                        [WARKEEP_INPUT_CLICK_DIALOG] = COMMAND_CLICK_DIALOG,
                                        [WARKEEP_INPUT_SKIP_CINEMATIC] = COMMAND_SKIP_CINEMATIC,
                                        [WARKEEP_INPUT_SELECT] = COMMAND_SELECT,
                                        [WARKEEP_INPUT_DESELECT] = COMMAND_DESELECT,
                                        [WARKEEP_INPUT_LEAVE] = COMMAND_LEAVE};
    Player *commander;
    WarkeepInput own;
    if (!find_commander(game, player, &commander, error) || !take_sized(&own, sizeof own, input, "input", error) ||
        !require_range(own.kind, WARKEEP_INPUT_CHAT, COUNT_OF(kinds) - 1, "the input's kind", error) ||
        !check_unused(&own, error))
        return -1;
    bool is_chat = own.kind == WARKEEP_INPUT_CHAT;
    if (is_chat && !require_range((int64_t)span_of(own.text).size, 1, MAX_CHAT_SIZE, "the bytes of a chat line", error))
        return -1;
    Refusal refusal = check_input(game->game, commander, &own);
    if (refusal != ACCEPTED) return (int32_t)refusal;
    HostState host = host_leave();
    command_carry_out(game->game, commander,
                      &(Command){kinds[own.kind], player, own.number, own.target, .text = (char *)own.text});
    world_end_step(&game->game->world);
    public_game_settle(game);
    host_return(&host);
    return ACCEPTED;
}
