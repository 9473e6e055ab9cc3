// The buttons of the basic orders, and of the abilities that are no spells.
#include "client/hud/card/parts.h"

enum { AT_ONCE, AT_POINT, AT_WIDGET, AT_EITHER };

static void aim_at(CardButton *button, int32_t targets) {
    button->aiming.takes_point = targets & AT_POINT;
    button->aiming.takes_widget = targets & AT_WIDGET;
}

static void add_basic(const CardMaker *maker, const char *name, IconSymbol symbol, int32_t order, int32_t targets,
                      bool is_active) {
    CardButton button = command_button(maker->world->content, name, symbol);
    button_set_order(&button, order, SCOPE_EVERYONE);
    aim_at(&button, targets);
    button.is_active = is_active;
    card_add(maker->card, button);
}

static bool has_artillery(const Unit *unit) {
    for (int32_t i = 0; i < WEAPON_COUNT; i++)
        if (unit->stats.weapons_enabled >> i & 1 && weapon_is_artillery(&unit->type->weapons[i])) return true;
    return false;
}

void card_add_basic_orders(const CardMaker *maker) {
    const Unit *unit = maker->unit;
    ActivityKind doing = unit->activity.kind;
    bool walks = unit->stats.speed > 0, fights = unit->stats.weapons_enabled;
    // Maps class a unit as a ward to clear these off its card.
    if (unit->classes & CLASS_WARD) walks = fights = false;
    // A rooted ancient needs its whole card for what it makes.
    bool makes_things = unit->type->trains.count || unit->type->researches.count || unit->shop.wares.count;
    if (unit->classes & CLASS_ANCIENT && !walks && makes_things) fights = false;
    if (walks) {
        add_basic(maker, "CmdMove", ICON_MOVE, ORDER_MOVE, AT_EITHER,
                  doing == ACTIVITY_MOVE || doing == ACTIVITY_FOLLOW);
        add_basic(maker, "CmdHoldPos", ICON_HOLD, ORDER_HOLD, AT_ONCE, doing == ACTIVITY_HOLD);
        add_basic(maker, "CmdPatrol", ICON_PATROL, ORDER_PATROL, AT_EITHER, doing == ACTIVITY_PATROL);
    }
    if (walks || fights) add_basic(maker, "CmdStop", ICON_STOP, ORDER_STOP, AT_ONCE, doing == ACTIVITY_IDLE);
    if (fights)
        add_basic(maker, "CmdAttack", ICON_ATTACK, ORDER_ATTACK, walks ? AT_EITHER : AT_WIDGET,
                  doing == ACTIVITY_ATTACK || doing == ACTIVITY_ATTACK_MOVE);
    if (fights && has_artillery(unit))
        add_basic(maker, "CmdAttackGround", ICON_ATTACK_GROUND, ORDER_ATTACK_GROUND, AT_POINT, false);
    if (!unit->type->builds.count || unit->summon.is_illusion || !unit_has_built_in(unit, BUILT_IN_BUILD)) return;
    CardButton build = command_button(maker->world->content, "CmdBuild", ICON_BUILD);
    build.action = ACTION_OPEN;
    build.page.kind = PAGE_BUILD;
    build.is_active = doing == ACTIVITY_BUILD;
    card_add(maker->card, build);
}

static void adjust_gather(CardButton *button, const CardMaker *maker, const AbilityType *type) {
    const Unit *unit = maker->unit;
    button->is_active = unit->activity.kind == ACTIVITY_HARVEST || unit->activity.kind == ACTIVITY_RETURN_RESOURCES;
    if (!unit->harvester.load) return;
    button->icon = symbol_icon(ICON_RETURN);
    button_wear_undo(button, type);
    button->aiming.order.id = ORDER_RETURN_RESOURCES;
    aim_at(button, AT_ONCE);
}

// The orders that switch autocasting on and off follow the ability's own.
static void adjust_repair(CardButton *button, const CardMaker *maker, UNUSED const AbilityType *type) {
    const Unit *unit = maker->unit;
    button->is_active = unit->activity.kind == ACTIVITY_REPAIR;
    button->is_autocast = unit->construction.repairs_unasked;
    button->autocast_order = button->aiming.order.id + 1 + button->is_autocast;
}

static void adjust_unload(CardButton *button, const CardMaker *maker, UNUSED const AbilityType *type) {
    const Unit *unit = maker->unit;
    button->is_disabled |= !unit->cargo.passengers.count && !unit->mine.crew.count;
    if (unit->stats.speed <= 0) aim_at(button, AT_ONCE);
}

static void adjust_root(CardButton *button, const CardMaker *maker, const AbilityType *type) {
    const Unit *unit = maker->unit;
    if (unit->is_uprooted) {
        button->aiming.building = unit->type;
        return;
    }
    button_wear_undo(button, type);
    button->aiming.order.id = ORDER_UNROOT;
    aim_at(button, AT_ONCE);
}

typedef struct Duty {
    char code[5];
    int32_t order, targets; // with no order it has no button
    Scope scope;
    IconSymbol symbol; // ICON_SYMBOL_COUNT for the ability's own stand-in
    void (*adjust)(CardButton *button, const CardMaker *maker, const AbilityType *type);
} Duty;

static const Duty duties[] = {
    {"Ahar", ORDER_HARVEST, AT_WIDGET, SCOPE_EVERYONE, ICON_GATHER, adjust_gather},
    {"Ahrl", ORDER_HARVEST, AT_WIDGET, SCOPE_EVERYONE, ICON_GATHER, adjust_gather},
    {"Awha", ORDER_HARVEST, AT_WIDGET, SCOPE_EVERYONE, ICON_GATHER, adjust_gather},
    {"Aaha", ORDER_HARVEST, AT_WIDGET, SCOPE_EVERYONE, ICON_GATHER, adjust_gather},
    {"Arep", ORDER_REPAIR, AT_WIDGET, SCOPE_SUBGROUP, ICON_REPAIR, adjust_repair},
    {"Aren", ORDER_RENEW, AT_WIDGET, SCOPE_SUBGROUP, ICON_REPAIR, adjust_repair},
    {"Arst", ORDER_RESTORE, AT_WIDGET, SCOPE_SUBGROUP, ICON_REPAIR, adjust_repair},
    {"Aloa", ORDER_LOAD, AT_WIDGET, SCOPE_ONE, ICON_LOAD, NULL},
    {"Adro", ORDER_UNLOAD_ALL, AT_POINT, SCOPE_SUBGROUP, ICON_UNLOAD, adjust_unload},
    {"Adri", ORDER_UNLOAD_ALL_NOW, AT_ONCE, SCOPE_SUBGROUP, ICON_UNLOAD, adjust_unload},
    {"Abtl", ORDER_BATTLE_STATIONS, AT_ONCE, SCOPE_SUBGROUP, ICON_LOAD, NULL},
    {"Astd", ORDER_STAND_DOWN, AT_ONCE, SCOPE_SUBGROUP, ICON_UNLOAD, adjust_unload},
    {"Aroo", ORDER_ROOT, AT_POINT, SCOPE_ONE, ICON_SYMBOL_COUNT, adjust_root},
    {"Aent", ORDER_ENTANGLE, AT_WIDGET, SCOPE_ONE, ICON_SYMBOL_COUNT, NULL},
    {"Auns", ORDER_UNSUMMON, AT_WIDGET, SCOPE_ONE, ICON_SYMBOL_COUNT, NULL},
    {.code = "Aenc"},
    {.code = "Aneu"},
    {.code = "Aall"},
    {.code = "Asid"},
    {.code = "Asud"},
    {.code = "Apit"},
    {.code = "ACsp"},
    {.code = "Asla"},
    {.code = "AInv"},
    {.code = "Acar"},
};

static const Duty *duty_of(const AbilityType *type) {
    for (int32_t i = 0; i < COUNT_OF(duties); i++)
        if (RAWCODE(duties[i].code) == type->code) return &duties[i];
    return NULL;
}

bool is_duty(const AbilityType *type) { return duty_of(type); }

void card_add_duties(const CardMaker *maker) {
    const Unit *unit = maker->unit;
    array_each (ability, &unit->abilities) {
        const AbilityType *type = ability->type;
        const Duty *duty = duty_of(type);
        if (!duty || !duty->order || ability->hides > 0 || !player_tech(unit->owner, type->row.id).is_available)
            continue;
        IconRef icon =
            duty->symbol == ICON_SYMBOL_COUNT ? row_icon(FROM_ABILITY, &type->row) : symbol_icon(duty->symbol);
        CardButton button = ability_button(type, ability->level, icon);
        button_set_order(&button, duty->order, duty->scope);
        aim_at(&button, duty->targets);
        button.requirements = type->requirements;
        button.is_disabled = !ability_is_usable(maker->world, unit, ability);
        if (duty->adjust) duty->adjust(&button, maker, type);
        card_add(maker->card, button);
    }
}
