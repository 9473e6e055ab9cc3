// run: --map tests/maps/ai-towns

globals
    // The commands and questions of steward.ai.
    constant integer DIG = 1
    constant integer CUT = 2
    constant integer IN_TOWN = 3
    constant integer EXPAND = 4
    constant integer REPAIR = 5
    constant integer SHIFT_NORTH = 6
    constant integer STOP_GATHERING = 7
    constant integer UNSUMMON = 8
    constant integer SLOW_DOWN = 9
    constant integer COUNT = 20
    constant integer DONE = 21
    constant integer TOWN_COUNT = 22
    constant integer MINES = 23
    constant integer GOLD_OWNED = 24
    constant integer TOWN_WITH_MINE = 25
    constant integer HALL_AND_MINE = 26
    constant integer LEVEL = 27
    constant integer NEXT_TOWN = 28
    constant integer EXPANSION_FOE = 29
    constant integer EXPANSION_X = 30
    constant integer IGNORED = 31
    constant integer PRODUCE = 32
    constant integer RESEARCH = 33
    constant integer ADD_TO_SECRET = 34
    constant integer TICKS = 35
    constant integer THREADS = 36
    constant integer SCRIBE_COUNT = 37
    constant integer CONVERT = 38
    constant integer UPGRADE_PRICE = 39

    integer secret = 1
    integer orders = 0
    unit hall
    unit mine
    unit array workers
endglobals

function Tell takes integer command, integer data returns nothing
    call CommandAI(Player(0), command, data)
    call TestWait(0.2)
endfunction

function Ask takes integer question, integer data returns integer
    call SetPlayerName(Player(1), "-999")
    call Tell(question, data)
    return S2I(GetPlayerName(Player(1)))
endfunction

function Has takes playerstate which returns integer
    return GetPlayerState(Player(0), which)
endfunction

function Fund takes integer amount returns nothing
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, amount)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER, amount)
endfunction

function Seam takes real x, real y returns unit
    return CreateUnit(Player(PLAYER_NEUTRAL_PASSIVE), 'wmin', x, y, 270)
endfunction

// A hall with its mine to the east and a wood to the west.
function Town takes integer hallType, integer workerType, integer count returns nothing
    local integer i = 0
    set mine = Seam(768, 0)
    set hall = CreateUnit(Player(0), hallType, 0, 0, 270)
    loop
        exitwhen i == 12
        call CreateDestructable('Dtre', -1088, 128 * i - 704, 270, 1, 0)
        set i = i + 1
    endloop
    loop
        exitwhen count == 0
        set count = count - 1
        set workers[count] = CreateUnit(Player(0), workerType, 64 * count - 128, -360, 0)
    endloop
    call StartCampaignAI(Player(0), "steward.ai")
endfunction

function UnitsOf takes integer kind returns group
    local group all = CreateGroup()
    local group found = CreateGroup()
    local unit u
    call GroupEnumUnitsOfPlayer(all, Player(0), null)
    loop
        set u = FirstOfGroup(all)
        exitwhen u == null
        call GroupRemoveUnit(all, u)
        if GetUnitTypeId(u) == kind and GetWidgetLife(u) > 0.5 then
            call GroupAddUnit(found, u)
        endif
    endloop
    return found
endfunction

function One takes integer kind returns unit
    return FirstOfGroup(UnitsOf(kind))
endfunction

function CountOrder takes nothing returns nothing
    set orders = orders + 1
endfunction

// Scripts

function test_each_script_has_its_own_globals takes nothing returns nothing
    call StartCampaignAI(Player(0), "steward.ai")
    call StartMeleeAI(Player(2), "steward.ai")
    call TestAssertInt(Ask(ADD_TO_SECRET, 10), 17, "the first script's")
    call TestReload()
    call CommandAI(Player(2), ADD_TO_SECRET, 1)
    call TestWait(0.2)
    call TestAssertString(GetPlayerName(Player(1)), "8", "the second script's")
    call TestAssertInt(Ask(ADD_TO_SECRET, 0), 17, "the first script's, after a reload")
    call TestAssertInt(secret, 1, "the map's")
endfunction

function test_a_script_has_six_threads takes nothing returns nothing
    call StartCampaignAI(Player(0), "steward.ai")
    call TestAssertInt(Ask(THREADS, 0), 4, "beside main and the ticking one")
endfunction

function test_sleep_follows_game_time_and_a_pause_holds_it takes nothing returns nothing
    call StartCampaignAI(Player(0), "steward.ai")
    call TestWait(5.3)
    call TestAssertInt(Ask(TICKS, 0), 5, "ticks")
    call PauseCompAI(Player(0), true)
    call TestAssertInt(Ask(TICKS, 0), -999, "no answer while paused")
    call TestReload()
    call TestWait(20)
    call PauseCompAI(Player(0), false)
    call TestWait(0.3)
    call TestAssertString(GetPlayerName(Player(1)), "6", "the command waited, and the ticks too")
endfunction

function test_the_newest_command_comes_first takes nothing returns nothing
    call StartCampaignAI(Player(0), "steward.ai")
    call CommandAI(Player(0), ADD_TO_SECRET, 0)
    call CommandAI(Player(0), ADD_TO_SECRET, 100)
    call TestWait(0.15)
    call TestAssertString(GetPlayerName(Player(1)), "107", "the answer to the second")
endfunction

function test_a_second_script_for_a_player_is_ignored takes nothing returns nothing
    call StartCampaignAI(Player(0), "steward.ai")
    call StartCampaignAI(Player(0), "stumbling.ai")
    call TestWait(2)
    call TestAssert(GetPlayerName(Player(1)) != "recovered", "it did not run")
endfunction

function test_a_missing_or_garbled_script_leaves_room_for_another takes nothing returns nothing
    call StartCampaignAI(Player(0), "absent.ai")
    call StartCampaignAI(Player(0), "garbled.ai")
    call TestAssertInt(Ask(ADD_TO_SECRET, 0), -999, "no script runs")
    call TestReload()
    call StartCampaignAI(Player(0), "steward.ai")
    call TestAssertInt(Ask(ADD_TO_SECRET, 0), 7, "the good one does")
endfunction

function test_a_fault_ends_only_its_thread takes nothing returns nothing
    call StartCampaignAI(Player(0), "stumbling.ai")
    call TestWait(2)
    call TestAssertString(GetPlayerName(Player(1)), "recovered", "main went on")
    call TestAssert(GetPlayerName(Player(2)) != "unreached", "the other did not")
endfunction

function test_the_script_chooses_hero_skills takes nothing returns nothing
    local unit hero = CreateUnit(Player(0), 'Tcpt', 0, 0, 0)
    call StartCampaignAI(Player(0), "steward.ai")
    call TestWait(2)
    call TestAssertInt(GetUnitAbilityLevel(hero, 'Kmnd'), 1, "the first")
    call TestAssertInt(GetUnitAbilityLevel(hero, 'Tgrd'), 0, "not yet the second")
    call SetHeroLevel(hero, 2, false)
    call TestReload()
    call TestWait(2)
    call TestAssertInt(GetUnitAbilityLevel(hero, 'Tgrd'), 1, "the second")
endfunction

// Gathering

function test_workers_go_to_the_most_urgent_demand_first takes nothing returns nothing
    call Town('thal', 'twrk', 3)
    call Tell(DIG, 3)
    call Tell(CUT, 2)
    call TestWait(40)
    call TestAssert(Has(PLAYER_STATE_GOLD_GATHERED) >= 100, "gold comes in")
    call TestAssertInt(Has(PLAYER_STATE_LUMBER_GATHERED), 0, "none is left for lumber")
    call TestAssertInt(Ask(GOLD_OWNED, 0), GetResourceAmount(mine), "gold owned")
    call Tell(DIG, 1)
    call TestReload()
    call TestWait(40)
    call TestAssert(Has(PLAYER_STATE_LUMBER_GATHERED) >= 20, "lumber comes in")
    call Tell(STOP_GATHERING, 0)
    call TestWait(3)
    call TestAssertInt(GetUnitCurrentOrder(workers[0]) + GetUnitCurrentOrder(workers[1]) + GetUnitCurrentOrder(workers[2]), 0, "orders")
endfunction

function test_a_worker_at_work_gets_no_more_orders takes nothing returns nothing
    local trigger t = CreateTrigger()
    call Town('toak', 'tspr', 4)
    call Tell(DIG, 2)
    call Tell(CUT, 2)
    call TestWait(40)
    call TestAssertInt(Ask(DONE, 'tvin'), 1, "the mine is entangled")
    call TriggerRegisterPlayerUnitEvent(t, Player(0), EVENT_PLAYER_UNIT_ISSUED_TARGET_ORDER, null)
    call TriggerAddAction(t, function CountOrder)
    call Fund(0)
    call TestWait(60)
    call TestAssert(Has(PLAYER_STATE_RESOURCE_GOLD) > 0 and Has(PLAYER_STATE_RESOURCE_LUMBER) > 0, "both come in")
    call TestAssertInt(orders, 0, "orders")
endfunction

function test_a_cutter_is_moved_to_a_shorter_haul takes nothing returns nothing
    local destructable far = CreateDestructable('Dtre', 0, -2048, 270, 1, 0)
    local real life = GetDestructableLife(far)
    call Town('thal', 'twrk', 1)
    call IssueTargetOrder(workers[0], "harvest", far)
    call Tell(CUT, 1)
    call TestWait(100)
    call TestAssertReal(GetDestructableLife(far), life, 0, "the far tree is left alone")
    call TestAssert(Has(PLAYER_STATE_LUMBER_GATHERED) >= 30, "lumber comes from the wood")
endfunction

function test_fighters_cut_lumber_only_while_asked takes nothing returns nothing
    call Town('tcry', 'tsaw', 3)
    call Tell(CUT, 2)
    call TestWait(30)
    call TestAssert(Has(PLAYER_STATE_LUMBER_GATHERED) > 0, "lumber comes in")
    call TestAssertInt(Ask(IGNORED, 'tsaw'), 2, "kept from attacks")
    call Tell(CUT, 0)
    call TestWait(3)
    call TestAssertInt(Ask(IGNORED, 'tsaw'), 0, "let go")
    call TestAssertInt(GetUnitCurrentOrder(workers[0]) + GetUnitCurrentOrder(workers[1]) + GetUnitCurrentOrder(workers[2]), 0, "orders")
endfunction

// Production

function test_counts_take_in_what_is_on_its_way takes nothing returns nothing
    call Town('thal', 'twrk', 1)
    call CreateUnit(Player(1), 'kfrm', 4000, 4000, 270)
    call TestAssertInt(Ask(PRODUCE, 'twrk'), 0, "no money")
    call Fund(1000)
    call TestAssertInt(Ask(PRODUCE, 'kswd'), 1, "a missing building does not end the round")
    call TestAssertInt(Ask(PRODUCE, 'twrk') + Ask(PRODUCE, 'twrk') + Ask(PRODUCE, 'kfrm'), 3, "answers")
    call TestAssertInt(Ask(COUNT, 'twrk'), 2, "nothing is queued behind the first")
    call TestAssertInt(Ask(DONE, 'twrk'), 1, "finished workers")
    call TestAssertInt(Ask(COUNT, 'kfrm'), 1, "a croft that is only ordered")
    call TestAssertInt(Ask(DONE, 'kfrm'), 0, "finished crofts")
    call TestAssertInt(Ask(SCRIBE_COUNT, 'kfrm'), 1, "another player's")
endfunction

function test_a_town_grows_from_its_own_income takes nothing returns nothing
    call Town('thal', 'twrk', 5)
    call Tell(DIG, 5)
    call Tell(CUT, 3)
    call Tell('twrk', 8)
    call Tell('kfrm', 2)
    call Tell('tbar', 1)
    call Tell('kswd', 3)
    call TestWait(70)
    call TestReload()
    call TestWait(200)
    call TestAssertInt(Ask(DONE, 'twrk'), 8, "workers")
    call TestAssertInt(Ask(COUNT, 'kfrm'), 2, "crofts")
    call TestAssertInt(Ask(DONE, 'kswd'), 3, "swordsmen")
    call TestAssertInt(Ask(RESEARCH, 'Rstl'), 1, "research starts")
    call TestAssertInt(Ask(RESEARCH, 'Rstl'), 0, "once")
    call TestWait(51)
    call TestAssertInt(Ask(LEVEL, 'Rstl'), 1, "level")
    call TestAssertInt(Ask(UPGRADE_PRICE, 'Rstl'), 170, "the price of the next")
endfunction

function test_an_upgrading_hall_counts_as_its_next_type takes nothing returns nothing
    call Town('thal', 'twrk', 1)
    call Fund(1000)
    call Tell('tkep', 1)
    call TestWait(2)
    call TestAssertInt(100 * Ask(COUNT, 'thal') + 10 * Ask(COUNT, 'tkep') + Ask(DONE, 'tkep'), 10, "halls, keeps, finished keeps")
    call TestWait(30)
    call TestAssertInt(GetUnitTypeId(hall), 'tkep', "type")
endfunction

function test_a_fallen_hero_is_revived takes nothing returns nothing
    local unit hero
    call Town('thal', 'twrk', 1)
    call Fund(2000)
    call Tell('Tcpt', 1)
    call TestWait(13)
    set hero = One('Tcpt')
    call KillUnit(hero)
    call TestWait(8)
    call TestReload()
    call TestWait(60)
    call TestAssert(hero != null and One('Tcpt') == hero, "the same hero is back")
    call TestAssertInt(Ask(COUNT, 'Tcpt'), 1, "heroes")
endfunction

function test_a_worker_fetches_mercenaries takes nothing returns nothing
    call Town('thal', 'twrk', 1)
    call CreateUnit(Player(PLAYER_NEUTRAL_PASSIVE), 'tcmp', 0, 3000, 270)
    call Fund(1000)
    call Tell(DIG, 1)
    call Tell('thir', 1)
    call TestWait(5)
    call TestReload()
    call TestWait(60)
    call TestAssertInt(Ask(DONE, 'thir'), 1, "hired")
    call TestAssert(GetUnitY(workers[0]) < 500, "the worker is back")
endfunction

function test_an_order_that_no_unit_knows_does_not_stall_the_script takes nothing returns nothing
    call Town('thal', 'karc', 1)
    call CreateUnit(Player(0), 'khwk', 0, 0, 0)
    call TestAssertInt(Ask(CONVERT, 'karc'), 0, "answer")
endfunction

// Sites

function Walks takes real fromX, real fromY, real toX, real toY returns boolean
    local unit walker = CreateUnit(Player(0), 'kcat', fromX, fromY, 0)
    call IssuePointOrder(walker, "move", toX, toY)
    call TestWait(60)
    return IsUnitInRangeXY(walker, toX, toY, 200)
endfunction

// Whatever rocks lie about, a crowded town leaves its lane and its ways open.
function Crowd takes integer seed returns nothing
    local integer i = 0
    local group crofts
    local unit croft
    call SetRandomSeed(seed)
    loop
        exitwhen i == 10
        call CreateDestructable('Drok', 384 * GetRandomInt(-3, 3), (768 + 512 * GetRandomInt(0, 1)) * (2 * GetRandomInt(0, 1) - 1), 270, 1, 0)
        set i = i + 1
    endloop
    call Town('thal', 'twrk', 6)
    call Fund(20000)
    call Tell('tbar', 4)
    call Tell('kfrm', 24)
    call TestWait(330)
    call TestAssertInt(Ask(DONE, 'kfrm') + Ask(DONE, 'tbar'), 28, "buildings")
    set crofts = UnitsOf('kfrm')
    loop
        set croft = FirstOfGroup(crofts)
        exitwhen croft == null
        call GroupRemoveUnit(crofts, croft)
        call TestAssert(GetUnitX(croft) < 0 or GetUnitX(croft) > 768 or GetUnitY(croft) > 160 or GetUnitY(croft) < -160, "off the lane")
    endloop
    call TestAssert(Walks(380, 0, 0, 3000), "out to the north")
    call TestAssert(Walks(0, -3000, -900, 0), "in to the wood")
endfunction

function test_a_crowded_town_stays_open_1 takes nothing returns nothing
    call Crowd(1)
endfunction

function test_a_crowded_town_stays_open_2 takes nothing returns nothing
    call Crowd(2)
endfunction

function test_a_timber_yard_stands_by_the_trees takes nothing returns nothing
    call Town('thal', 'twrk', 1)
    call Fund(1000)
    call Tell('tyrd', 1)
    call TestWait(15)
    call TestAssertReal(GetUnitX(One('tyrd')), -850, 150, "x")
endfunction

function test_the_script_moves_the_building_spot takes nothing returns nothing
    call Town('thal', 'twrk', 1)
    call Fund(1000)
    call Tell(SHIFT_NORTH, 2500)
    call Tell('kfrm', 1)
    call TestWait(25)
    call TestAssertReal(GetUnitY(One('kfrm')), 2500, 100, "y")
endfunction

function test_cultists_haunt_and_build_on_blight takes nothing returns nothing
    call Town('tcry', 'tcul', 3)
    call Fund(1000)
    call Tell(DIG, 3)
    call Tell('thnt', 1)
    call Tell('tspi', 2)
    call TestWait(60)
    call TestAssertInt(Ask(DONE, 'tspi'), 2, "spires")
    call TestAssert(Has(PLAYER_STATE_GOLD_GATHERED) > 0, "gold comes in")
    call TestAssertInt(Ask(MINES, 0), 1, "mines")
endfunction

function test_a_worker_unsummons takes nothing returns nothing
    call Town('tcry', 'tcul', 1)
    call Tell(UNSUMMON, 0)
    call TestWait(30)
    call TestAssertInt(Ask(COUNT, 'tcry'), 0, "crypts")
    call TestAssert(Has(PLAYER_STATE_RESOURCE_GOLD) > 0, "some gold comes back")
endfunction

function test_a_halted_site_is_resumed takes nothing returns nothing
    call Town('thal', 'twrk', 1)
    call Fund(1000)
    call Tell('kfrm', 1)
    call TestWait(10)
    call RemoveUnit(workers[0])
    call CreateUnit(Player(0), 'twrk', 0, 2000, 0)
    call TestWait(50)
    call TestAssertInt(Ask(DONE, 'kfrm'), 1, "finished")
    call TestAssertInt(Has(PLAYER_STATE_RESOURCE_GOLD), 915, "and paid for once")
endfunction

function test_repair_follows_the_policy takes nothing returns nothing
    call Town('thal', 'twrk', 2)
    call Fund(1000)
    call SetWidgetLife(hall, 600)
    call TestWait(10)
    call TestAssertReal(GetWidgetLife(hall), 600, 0, "left alone")
    call Tell(REPAIR, 0)
    call TestWait(150)
    call TestAssertReal(GetWidgetLife(hall), 1400, 0, "repaired")
endfunction

// Towns

function test_placed_towns_are_numbered_outward takes nothing returns nothing
    local unit far = CreateUnit(Player(0), 'thal', 0, -5000, 270)
    call CreateUnit(Player(0), 'thal', 0, 3000, 270)
    call Seam(768, 3000)
    call Town('thal', 'twrk', 1)
    call TestAssertInt(100 * Ask(HALL_AND_MINE, 1) + Ask(HALL_AND_MINE, 2), 1110, "the second has a mine, the third none")
    call TestAssertInt(Ask(HALL_AND_MINE, 3) + Ask(HALL_AND_MINE, -1), 0, "no other")
    call RemoveUnit(mine)
    call KillUnit(far)
    call TestWait(3)
    call TestAssertInt(Ask(TOWN_WITH_MINE, 0), 1, "the first with a mine")
    call TestAssertInt(Ask(HALL_AND_MINE, 2), 0, "razed")
endfunction

function Expands takes integer claimType returns nothing
    local unit second = Seam(3000, 3000)
    local unit guard = CreateUnit(Player(PLAYER_NEUTRAL_AGGRESSIVE), 'wwlf', 3000, 3400, 270)
    local integer gold = GetResourceAmount(second)
    call Seam(-5000, -5000)
    call Fund(2000)
    call Tell(DIG, 2)
    call Tell(EXPAND, claimType)
    call TestWait(35)
    call TestAssertInt(Ask(NEXT_TOWN, 0), 1, "its index")
    call TestAssertReal(Ask(EXPANSION_X, 0), 3000, 900, "the nearer mine")
    call TestAssertInt(Ask(EXPANSION_FOE, 0), 'wwlf', "guard")
    call KillUnit(guard)
    call TestWait(8)
    call TestReload()
    call TestWait(130)
    call TestAssertInt(Ask(MINES, 0), 2, "mines")
    call Tell(IN_TOWN, 1)
    call TestAssertInt(Ask(TOWN_COUNT, claimType), 1, "in the new town")
    call TestAssert(GetResourceAmount(second) < gold, "the new mine is worked")
endfunction

function test_expanding_with_a_hall takes nothing returns nothing
    call Town('thal', 'twrk', 4)
    call Expands('thal')
    call Tell('kfrm', 1)
    call TestWait(30)
    call TestAssert(IsUnitInRangeXY(One('kfrm'), 3000, 3000, 1500), "a croft for that town")
endfunction

function test_expanding_by_haunting takes nothing returns nothing
    call Town('tcry', 'tcul', 4)
    call Fund(200)
    call Tell('thnt', 1)
    call TestWait(5)
    call Expands('thnt')
endfunction

function test_expanding_by_entangling takes nothing returns nothing
    call Town('toak', 'tspr', 4)
    call Expands('toak')
endfunction

function test_slow_chopping_brings_one_at_a_time takes nothing returns nothing
    local integer gold
    call Town('thal', 'twrk', 1)
    call Tell(SLOW_DOWN, 0)
    call Tell(DIG, 1)
    call TestReload()
    call TestWait(30)
    set gold = GetPlayerState(Player(0), PLAYER_STATE_GOLD_GATHERED)
    call TestAssert(gold > 0 and gold < 10, "gathered " + I2S(gold))
endfunction
