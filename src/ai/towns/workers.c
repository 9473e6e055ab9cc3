// Sharing workers between gold and lumber, and sparing them for other jobs. What a worker does is read from its
// activity, and one that is doing what is wanted gets no order.
#include "ai/towns/parts.h"
#include "sim/economy/parts.h"

enum { MAX_DEMANDS = 64, MAX_WORKERS = 256 };
// How much further a worker may be, and still be picked before one that gathers lumber, digs gold or has a load.
enum { LUMBER_COST = 600, GOLD_COST = 1400, LOAD_COST = 300 };
enum { TREE_SEARCH_PAUSE = 5 * SECOND };
// A mine with more than this only has a longer queue.
enum { FULL_CREW = 5 };

// One town's gold or lumber.
typedef struct Trade {
    int32_t town;
    Id mine; // zero for lumber
    int32_t vacancies;
} Trade;

typedef struct Roster {
    Trade trades[2 * MAX_TOWNS + 1];
    int32_t trade_count;
    Id unplaced[MAX_WORKERS];
    int32_t unplaced_count;
} Roster;

static bool is_cutting(const Unit *unit) {
    return unit_is_gathering(unit) && id_kind(unit->harvester.source) == KIND_DESTRUCTABLE;
}
static bool has_job(const Unit *unit) {
    ActivityKind kind = unit->activity.kind;
    return kind == ACTIVITY_BUILD || kind == ACTIVITY_BUILD_INSIDE || kind == ACTIVITY_REPAIR ||
           kind == ACTIVITY_UNSUMMON;
}

bool towns_employ(const Computer *computer, const Unit *unit) {
    if (has_job(unit) || computer->towns.errand.worker == unit->widget.id) return true;
    if (ids_find(&computer->towns.gatherers, unit->widget.id) >= 0) return true;
    return unit->classes & CLASS_PEON && (computer->policies[POLICY_MELEE] || unit_is_gathering(unit));
}

bool worker_is_free(const Computer *computer, const Unit *unit) {
    bool is_idle = unit->activity.kind == ACTIVITY_IDLE && !unit->widget.is_hidden;
    return (is_idle || unit_is_gathering(unit)) && unit_is_alive(unit) && !unit->is_paused &&
           !unit->type->is_building && unit->owner_slot == computer->slot &&
           computer->towns.errand.worker != unit->widget.id && !army_has_enlisted(computer, unit);
}

static float cost_of_taking(const Unit *worker, Vec2 place) {
    int32_t loss = is_cutting(worker) ? LUMBER_COST : unit_is_gathering(worker) ? GOLD_COST : 0;
    if (worker->harvester.load || worker->widget.is_hidden) loss += LOAD_COST;
    return vec2_distance(unit_position(worker), place) + (float)loss;
}

static bool can_reach(World *world, const Unit *worker, Vec2 place) {
    return harvest_walk_length(world, worker, place, 3 * TILE_SIZE, false) != INFINITY;
}

Unit *worker_pick(World *world, const Computer *computer, Vec2 place, WorkerTest suits, const void *job) {
    Unit *best = NULL;
    float least = INFINITY;
    array_each (id, &computer_player(world, computer)->units) {
        Unit *unit = world_unit(world, *id);
        if (!(unit->classes & CLASS_PEON || unit->type->builds.count) || !worker_is_free(computer, unit)) continue;
        float cost = cost_of_taking(unit, place);
        if (cost >= least || !suits(world, unit, job) || !can_reach(world, unit, place)) continue;
        best = unit;
        least = cost;
    }
    return best;
}

static bool builds(UNUSED const World *world, const Unit *worker, const void *job) {
    const UnitType *type = job;
    return type ? rawcodes_contain(worker->type->builds, type->row.id) : worker->type->builds.count > 0;
}

Unit *worker_pick_builder(World *world, const Computer *computer, Vec2 place, const UnitType *type) {
    return worker_pick(world, computer, place, builds, type);
}

void workers_demand(Computer *computer, Demand demand) {
    if (demand.workers > 0 && computer->towns.demands.count < MAX_DEMANDS) array_push(&computer->towns.demands, demand);
}

static bool digs(const Unit *unit) {
    const Ability *pick = unit_ability_coded(unit, RAWCODE("Ahar"));
    return pick ? level_amount(ability_level(pick), GOLD_CAPACITY) > 0
                : unit_ability_coded(unit, RAWCODE("Aaha")) || unit_ability_coded(unit, RAWCODE("Awha"));
}

static bool can_work(const World *world, const Unit *worker, const Trade *trade) {
    const Unit *mine = world_unit(world, trade->mine);
    return trade->mine ? mine && gold_tool(worker, mine) : lumber_tool(worker) != NULL;
}

static Trade *trade_for(Roster *roster, int32_t town, Id mine) {
    for (Trade *trade = roster->trades; trade < roster->trades + roster->trade_count; trade++)
        if (trade->mine == mine && (mine || trade->town == town)) return trade;
    roster->trades[roster->trade_count] = (Trade){town, mine, 0};
    return &roster->trades[roster->trade_count++];
}

// Melee scripts take it that the towns with gold follow each other, so a town that has none passes the demand on.
static Trade *gold_trade(World *world, Computer *computer, Roster *roster, int32_t town) {
    const Unit *mine = town_claimed_mine(world, computer, town, true);
    if (mine) return trade_for(roster, town, mine->widget.id);
    if (!computer->policies[POLICY_MELEE]) return NULL;
    bool has_any = false;
    for (int32_t i = 0; i < computer->towns.list.count; i++) {
        mine = town_claimed_mine(world, computer, i, true);
        Trade *trade = mine ? trade_for(roster, i, mine->widget.id) : NULL;
        if (trade && trade->vacancies < FULL_CREW) return trade;
        has_any |= mine != NULL;
    }
    mine = has_any ? NULL : expansion_wild_mine(world, computer);
    return mine ? trade_for(roster, town, mine->widget.id) : NULL;
}

static Trade *lumber_trade(const World *world, const Computer *computer, Roster *roster, int32_t town) {
    if (computer->policies[POLICY_MELEE] && !town_hall(world, computer, town)) town = town_main(world, computer);
    return town_at(computer, town) ? trade_for(roster, town, 0) : NULL;
}

// Each demand in turn gets as many as are left of those who could meet it.
static void open_vacancies(World *world, Computer *computer, Roster *roster) {
    bool is_counted[MAX_WORKERS] = {0};
    array_each (demand, &computer->towns.demands) {
        Trade *trade = demand->resource == STATE_GOLD ? gold_trade(world, computer, roster, demand->town)
                                                      : lumber_trade(world, computer, roster, demand->town);
        int32_t wanted = !trade ? 0 : demand->workers;
        if (trade && trade->mine && computer->policies[POLICY_MELEE])
            wanted = int_min(wanted, FULL_CREW - trade->vacancies);
        for (int32_t i = 0; i < roster->unplaced_count && wanted > 0; i++) {
            if (is_counted[i] || !can_work(world, world_unit(world, roster->unplaced[i]), trade)) continue;
            is_counted[i] = true;
            trade->vacancies++;
            wanted--;
        }
    }
}

static void place(Computer *computer, Roster *roster, int32_t index, Trade *trade) {
    array_push(&computer->towns.gatherers, roster->unplaced[index]);
    roster->unplaced[index] = 0;
    trade->vacancies--;
}

static bool works_at(const World *world, const Computer *computer, const Unit *worker, const Trade *trade) {
    if (!trade->mine) return is_cutting(worker) && town_of(computer, worker->harvester.source_place) == trade->town;
    return unit_is_gathering(worker) && !is_cutting(worker) &&
           mine_outermost(world, worker->harvester.source) == world_unit(world, trade->mine);
}

// With `any_grove`, a cutter whose trees lie nearer another town is left at them too.
static void keep_workers(const World *world, Computer *computer, Roster *roster, Trade *trade, bool any_grove) {
    for (int32_t i = 0; i < roster->unplaced_count && trade->vacancies > 0; i++) {
        const Unit *worker = world_unit(world, roster->unplaced[i]);
        if (worker && (any_grove ? is_cutting(worker) : works_at(world, computer, worker, trade)))
            place(computer, roster, i, trade);
    }
}

static bool send(World *world, Computer *computer, Unit *worker, const Trade *trade) {
    Towns *towns = &computer->towns;
    const Widget *source = unit_widget(world_unit(world, trade->mine));
    if (!trade->mine && world->time >= towns->next_tree_search) {
        source = grove_choose_tree(world, computer, worker, trade->town);
        if (!source) towns->next_tree_search = world->time + TREE_SEARCH_PAUSE;
    }
    return source && order_give(world, worker, order_at_widget(ORDER_HARVEST, source), false) == ACCEPTED;
}

static void fill_vacancies(World *world, Computer *computer, Roster *roster, Trade *trade) {
    while (trade->vacancies > 0) {
        const Unit *mine = world_unit(world, trade->mine);
        if (trade->mine && !mine) return;
        Vec2 workplace = mine ? unit_position(mine) : town_at(computer, trade->town)->centre;
        int32_t best = -1;
        float least = INFINITY;
        for (int32_t i = 0; i < roster->unplaced_count; i++) {
            const Unit *worker = world_unit(world, roster->unplaced[i]);
            if (!worker || cost_of_taking(worker, workplace) >= least || !worker_is_free(computer, worker) ||
                !can_work(world, worker, trade) || !can_reach(world, worker, workplace))
                continue;
            best = i;
            least = cost_of_taking(worker, workplace);
        }
        if (best < 0 || !send(world, computer, world_unit(world, roster->unplaced[best]), trade)) return;
        place(computer, roster, best, trade);
    }
}

// Fighters are let go for the captains. In melee the others cut lumber rather than stand about.
static void dismiss(World *world, Computer *computer, Unit *worker, const IdArray *before) {
    if (!(worker->classes & CLASS_PEON)) {
        if (unit_is_gathering(worker) && ids_find(before, worker->widget.id) >= 0)
            order_give(world, worker, (Order){.id = ORDER_STOP}, false);
    } else if (computer->policies[POLICY_MELEE] && computer->towns.demands.count && !is_cutting(worker) &&
               lumber_tool(worker)) {
        send(world, computer, worker, &(Trade){.town = town_main(world, computer)});
    }
}

void workers_share_out(World *world, Computer *computer) {
    Towns *towns = &computer->towns;
    if (!towns->demands.count && !towns->gatherers.count) return;
    Roster roster = {0};
    array_each (id, &computer_player(world, computer)->units) {
        const Unit *unit = world_unit(world, *id);
        if (roster.unplaced_count < MAX_WORKERS && !unit->type->is_building && (digs(unit) || lumber_tool(unit)) &&
            worker_is_free(computer, unit))
            roster.unplaced[roster.unplaced_count++] = *id;
    }
    IdArray before = towns->gatherers;
    towns->gatherers = (IdArray){0};
    open_vacancies(world, computer, &roster);
    Trade *end = roster.trades + roster.trade_count;
    for (Trade *trade = roster.trades; trade < end; trade++) keep_workers(world, computer, &roster, trade, false);
    for (Trade *trade = roster.trades; trade < end; trade++)
        if (trade->mine) fill_vacancies(world, computer, &roster, trade);
    for (Trade *trade = roster.trades; trade < end; trade++) {
        if (trade->mine) continue;
        keep_workers(world, computer, &roster, trade, true);
        fill_vacancies(world, computer, &roster, trade);
    }
    for (int32_t i = 0; i < roster.unplaced_count; i++) {
        Unit *worker = world_unit(world, roster.unplaced[i]);
        if (worker && worker_is_free(computer, worker)) dismiss(world, computer, worker, &before);
    }
    array_free(&before);
    for (int32_t i = 0; i < towns->gatherers.count; i++) {
        Unit *worker = world_unit(world, towns->gatherers.items[i]);
        if (worker && is_cutting(worker)) grove_shorten_haul(world, computer, worker);
    }
}

void workers_stop(World *world, Computer *computer) {
    const Player *player = computer_player(world, computer);
    computer->towns.demands.count = computer->towns.gatherers.count = 0;
    for (int32_t i = 0; i < player->units.count; i++) {
        Unit *unit = world_unit(world, player->units.items[i]);
        if (unit_is_gathering(unit)) order_give(world, unit, (Order){.id = ORDER_STOP}, false);
    }
}
