// A snapshot with good checksums and bad values is refused with its cause, or else plays on unharmed.
#include "natives/ai/brain.h"
#include "saves/forgeries.h"

#include <math.h>

static const char script[] =
    "function Nothing takes nothing returns nothing\nendfunction\n"
    "function main takes nothing returns nothing\n"
    "local trigger watcher = CreateTrigger()\n"
    "local unit hero = CreateUnit(Player(0), 'Kcpt', 0, 0, 0)\n"
    "call CreateUnit(Player(0), 'khal', 900, 900, 0)\n"
    "call CreateUnit(Player(1), 'kswd', -2000, 0, 0)\n"
    "call CreateItem('ipot', 300, 0)\n"
    "call AddSpecialEffectTarget(\"glow.mdl\", hero, \"origin\")\n"
    "call TriggerRegisterTimerEvent(watcher, 1, true)\n"
    "call TriggerAddAction(watcher, function Nothing)\n"
    "call SaveInteger(InitHashtable(), 1, 2, 3)\n"
    "call QuestCreateItem(CreateQuest())\n"
    "call DialogAddButton(DialogCreate(), \"Yes\", 0)\n"
    "call MultiboardSetRowCount(CreateMultiboard(), 2)\n"
    "call FogModifierStart(CreateFogModifierRadius(Player(0), FOG_OF_WAR_VISIBLE, 0, 0, 900, true, false))\n"
    "call StartCampaignAI(Player(1), \"skirmish.ai\")\n"
    "call DisplayTextToPlayer(Player(0), 0, 0, \"Hello\")\n"
    "call TriggerSleepAction(100)\n"
    "endfunction\n";

static void start(void) { test_game_start(&original, NULL, script, (GameOptions){.seed = 1}); }
static void stop(void) { test_game_free(&original); }

TestSuite(forged, .init = start, .fini = stop);

static void expect_refusal(const char *cause) {
    Error error = {0};
    Game *loaded = load_forgery(&error);
    cr_expect(!loaded && error.kind == ERROR_INPUT && strstr(error.message, cause), "\"%s\" lacks \"%s\"",
              error.message, cause);
    game_free(loaded);
}

#define REFUSED(cause, ...)    \
    do {                       \
        begin_forgery();       \
        __VA_ARGS__;           \
        expect_refusal(cause); \
    } while (0)
Test(forged, a_value_out_of_range_is_named) {
    REFUSED("world.units[0].activity.kind is 200, outside 0 to", hero->activity.kind = 200);
    REFUSED("world.units[1].widget.position.y is nan", hall->widget.position.y = NAN);
    REFUSED("fight.weapon is 2, outside 0 to 1", hero->fight.weapon = WEAPON_COUNT);
    REFUSED("owner_slot is 28, outside 0 to 27", hero->owner_slot = PLAYER_SLOTS);
    REFUSED("hero.name_index is -1", hero->hero.name_index = -1);
    REFUSED("world.steps is -1", game->world.steps = -1);
    REFUSED("last_strike", hero->last_strike = INT64_MIN);
    REFUSED("queue has 8 items, and the limit is 7", array_resize(&hall->production.queue, QUEUE_LENGTH + 1));
    REFUSED("messages[0].text is missing", text_set(&game->stage.interface.messages.items[0].text, NULL));
    REFUSED("text_tags.spare[0]", game->stage.text_tags.spare.items[0] = MAX_TEXT_TAGS);
    REFUSED("units[0] has been reused too often", hero->widget.id |= (Id)UINT32_MAX << 32);
}

static void list_a_free_slot_twice(void) {
    Shot *shots[] = {pool_add(&game->world.shots), pool_add(&game->world.shots)};
    pool_remove(&game->world.shots, shots[0]);
    pool_remove(&game->world.shots, shots[1]);
    game->world.shots.any.free_slots.items[1] = 0;
}

Test(forged, a_world_whose_parts_disagree_is_refused) {
    REFUSED("damaged near byte", list_a_free_slot_twice());
    REFUSED("another's slot", FIRST(world.players)->slot = 31);
    REFUSED("lists a unit", array_push(&FIRST(world.players)->units, hero->widget.id));
    REFUSED("selection", array_push(&FIRST(world.players)->selection, 77));
    REFUSED("overdue", game->world.time = (Time)100 * SECOND);
    REFUSED("wrong thing", add_alarm(ALARM_WIDGET_GONE, hero->widget.id, 0));
    REFUSED("still has a place", FIRST(world.items)->widget.is_removed = true);
    REFUSED("an effect", FIRST(world.effects)->host = 0);
    REFUSED("to be freed", array_push(&game->world.retired, hero->widget.id));
    REFUSED("lacks its target", hero->activity.kind = ACTIVITY_FOLLOW);
    REFUSED("lacks its target", hero->casting.resume.kind = ACTIVITY_PICK_UP);
    REFUSED("empty queue", hall->production.is_started = true);
    REFUSED("passenger", array_push(&hall->cargo.passengers, hero->widget.id));
    REFUSED("way gate", array_push(&game->world.waygates, hall->widget.id));
    REFUSED("not running", FIRST(world.vision.modifiers)->is_running = false);
    REFUSED("circle", FIRST(world.vision.modifiers)->override.area.top += 100);
    REFUSED("outcome", game->contenders = 1U << 31);
}

Test(forged, so_is_a_script_or_a_stage) {
    REFUSED("a trigger lists", pool_remove(&game->script.actions, FIRST(script.actions)));
    REFUSED("a trigger lists", FIRST(script.triggers)->registrations.count = 0);
    REFUSED("not registered", FIRST(script.audiences)->subject = hero->widget.id);
    REFUSED("spare handle", array_push(&game->script.handles.spare, 5));
    REFUSED("hashtable", FIRST(script.hashtables)->children.items[0].slots.count = 3);
    REFUSED("hashtable", array_each (slot, &FIRST(script.hashtables)->children.items[0].slots) slot->type = 1);
    REFUSED("first town", FIRST(script.brains)->computer.towns.list.count = 0);
    REFUSED("waiting thread", game->script.waiting.items[0].thread.frames.items[0].call = 9999);
    REFUSED("quest log", array_push(&game->stage.quest_log.order, 77));
    REFUSED("button", array_push(&FIRST(stage.dialogs.dialogs)->buttons, FIRST(stage.dialogs.buttons)->id));
    REFUSED("multiboard", FIRST(stage.boards.multiboards)->column_count = 9);
    REFUSED("doodad", array_resize(&game->stage.scenery.doodad_animations, 1));
}

static void tick_without_pause(void) {
    array_push(&hero->buffs, (Buff){.tick_alarm = add_alarm(ALARM_BUFF, hero->widget.id, 0)->id});
}

// Its generation is the one that the slot has while it is free.
static void aim_at_a_free_slot(void) {
    Unit *gone = pool_add(&game->world.units);
    pool_remove(&game->world.units, gone);
    add_alarm(ALARM_DECAY, gone->widget.id, 0);
}

Test(forged, what_is_merely_odd_plays_on) {
    PLAYS(hero->widget.position.x = 3e38F);
    PLAYS(hero->widget.life.value = hero->stats.speed = hero->facing = NAN);
    PLAYS(tick_without_pause());
    PLAYS(aim_at_a_free_slot());
    PLAYS(add_alarm(ALARM_BLAST, 77, 0));
    PLAYS(add_alarm(ALARM_DAMAGE_POINT, FIRST(world.items)->widget.id, 0));
    for (int32_t argument = 0; argument < 3; argument++) PLAYS(add_alarm(ALARM_PRODUCTION, hall->widget.id, argument));
    PLAYS(array_push(&hall->mine.crew, hero->widget.id); add_alarm(ALARM_TIMED_LIFE, hall->widget.id, 0));
    PLAYS(array_push(&hall->mine.waiting, 77); add_alarm(ALARM_TIMED_LIFE, hall->widget.id, 0));
    PLAYS(array_push(&game->world.sleepers, 77);
          pool_at(&game->world.units, 2)->activity = (Activity){ACTIVITY_ATTACK_MOVE, .order.aim = AIM_POINT});
}
