// Human building, placement and repair. A croft costs 85 gold and 25 lumber, has 450 life and takes 32 seconds.

globals
    string heard = ""
endglobals

function Gold takes nothing returns integer
    return GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD)
endfunction

function Fund takes integer amount returns nothing
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, amount)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER, amount)
endfunction

// A living unit of the first player's, or null.
function Find takes integer id returns unit
    local group all = CreateGroup()
    local unit found
    call GroupEnumUnitsOfPlayer(all, Player(0), null)
    loop
        set found = FirstOfGroup(all)
        exitwhen found == null or (GetUnitTypeId(found) == id and GetWidgetLife(found) > 0)
        call GroupRemoveUnit(all, found)
    endloop
    return found
endfunction

// Funds the player with 1000 and returns the site as soon as it is laid.
function Begin takes unit builder, integer id, real x, real y returns unit
    local integer steps = 0
    call Fund(1000)
    call TestAssert(IssueBuildOrderById(builder, id, x, y), "the order is taken")
    loop
        exitwhen Find(id) != null
        call TestAssert(steps < 800, "the site is laid")
        call TestWait(0.025)
        set steps = steps + 1
    endloop
    return Find(id)
endfunction

function Worker takes real x, real y returns unit
    return CreateUnit(Player(0), 'kwrk', x, y, 0)
endfunction

function Hear takes nothing returns nothing
    if GetTriggerEventId() == EVENT_PLAYER_UNIT_CONSTRUCT_START then
        set heard = heard + "start " + GetUnitName(GetConstructingStructure()) + ","
    elseif GetTriggerEventId() == EVENT_PLAYER_UNIT_CONSTRUCT_FINISH then
        set heard = heard + "finish " + GetUnitName(GetConstructedStructure()) + ","
    else
        set heard = heard + "cancel " + GetUnitName(GetCancelledStructure()) + ","
        call IssueImmediateOrderById(GetCancelledStructure(), 851976)
    endif
endfunction

function On takes playerunitevent which, code action returns nothing
    local trigger listener = CreateTrigger()
    call TriggerRegisterPlayerUnitEvent(listener, Player(0), which, null)
    call TriggerAddAction(listener, action)
endfunction

function Listen takes nothing returns nothing
    call On(EVENT_PLAYER_UNIT_CONSTRUCT_START, function Hear)
    call On(EVENT_PLAYER_UNIT_CONSTRUCT_FINISH, function Hear)
    call On(EVENT_PLAYER_UNIT_CONSTRUCT_CANCEL, function Hear)
endfunction

function test_a_site_rises_and_keeps_its_damage takes nothing returns nothing
    local unit worker = Worker(0, 0)
    local unit croft
    call Listen()
    set croft = Begin(worker, 'kfrm', 512, 0)
    call TestAssertReal(GetWidgetLife(croft), 45, 1, "a tenth of its life")
    call TestAssertInt(GetUnitCurrentOrder(worker), OrderId("repair"), "the builder's order")
    call TestWait(16)
    call TestAssertReal(GetWidgetLife(croft), 247.5, 4, "half way")
    call SetWidgetLife(croft, GetWidgetLife(croft) - 100)
    call TestReload()
    call TestAssertString(TestAnimation(croft), "birth", "going up")
    call TestAssertInt(GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_FOOD_CAP), 0, "no food yet")
    call TestWait(17)
    call TestAssertString(TestAnimation(croft), "stand", "finished")
    call TestAssertReal(GetWidgetLife(croft), 350, 0.5, "the damage stays")
    call TestAssertInt(GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_FOOD_CAP), 8, "food")
    call TestAssertInt(GetPlayerScore(Player(0), PLAYER_SCORE_STRUCT_BUILT), 1, "score")
    call TestAssertInt(GetUnitCurrentOrder(worker), 0, "the builder rests")
    call TestAssertInt(Gold(), 915, "gold")
    call TestAssertString(heard, "start Croft,finish Croft,", "events")
endfunction

function test_the_price_is_paid_at_once_and_returned_if_nothing_is_built takes nothing returns nothing
    local unit worker = Worker(0, 0)
    call Fund(85)
    call TestAssert(IssueBuildOrder(worker, "croft", 2000, 0), "by name")
    call TestAssertInt(Gold(), 0, "paid")
    call TestAssert(IssueBuildOrderById(worker, 'kfrm', 2000, 512), "the same money serves for another place")
    call TestReload()
    call IssueImmediateOrder(worker, "stop")
    call TestAssertInt(Gold(), 85, "stopped")
    call IssueBuildOrderById(worker, 'kfrm', 512, 0)
    call CreateUnit(Player(1), 'kfrm', 512, 0, 270)
    call TestWait(6)
    call TestAssertInt(Gold(), 85, "the place was taken")
    call IssueBuildOrderById(worker, 'kfrm', 2000, 0)
    call SetUnitOwner(worker, Player(1), true)
    call TestAssertInt(Gold(), 85, "the builder changed sides")
    set worker = Worker(0, 0)
    call IssueBuildOrderById(worker, 'kfrm', 2000, 0)
    call KillUnit(worker)
    call TestAssertInt(Gold(), 85, "the builder died")
endfunction

function Reorder takes nothing returns nothing
    call DisableTrigger(GetTriggeringTrigger())
    call IssueBuildOrderById(Find('kwrk'), 'kfrm', 2000, 512)
endfunction

function test_a_script_that_answers_the_refund_loses_no_money takes nothing returns nothing
    local unit worker = Worker(0, 0)
    local trigger listener = CreateTrigger()
    call Fund(1000)
    call IssueBuildOrderById(worker, 'kfrm', 2000, 0)
    call TriggerRegisterPlayerStateEvent(listener, Player(0), PLAYER_STATE_RESOURCE_GOLD, EQUAL, 1000)
    call TriggerAddAction(listener, function Reorder)
    call IssueImmediateOrder(worker, "stop")
    call TestAssert(not IsTriggerEnabled(listener), "it heard")
    call KillUnit(worker)
    call TestAssertInt(Gold(), 1000, "gold")
endfunction

function test_refusals_cost_nothing takes nothing returns nothing
    local unit worker = Worker(0, 0)
    call Fund(84)
    call TestAssert(not IssueBuildOrderById(worker, 'kfrm', 512, 0), "too poor")
    call Fund(1000)
    call TestAssert(not IssueBuildOrderById(worker, 'kbar', 512, 0), "needs a hall")
    call TestAssert(not IssueBuildOrderById(worker, 'kswd', 512, 0), "not on its list")
    call SetTerrainPathable(560, 48, PATHING_TYPE_BUILDABILITY, false)
    call TestAssert(not IssueBuildOrderById(worker, 'kfrm', 512, 0), "one unbuildable cell")
    call PauseUnit(CreateUnit(Player(1), 'kwrk', 0, 512, 0), true)
    call TestAssert(not IssueBuildOrderById(worker, 'kfrm', 0, 512), "an enemy stands there")
    call TestAssert(not IssueBuildOrderById(worker, 'kfrm', 99999, 0), "the map's edge")
    call CreateUnit(Player(PLAYER_NEUTRAL_PASSIVE), 'wmin', -2048, 0, 270)
    call TestAssert(not IssueBuildOrderById(worker, 'khal', -1344, 0), "a hall too near a mine")
    call TestAssertInt(Gold(), 1000, "gold")
    call TestAssert(IssueBuildOrderById(worker, 'kfrm', -1728, 0), "a croft may touch the mine")
    call TestAssert(IssueBuildOrderById(worker, 'khal', -1280, 0), "a hall far enough")
endfunction

function test_friends_step_off takes nothing returns nothing
    local unit guard = CreateUnit(Player(0), 'kswd', 512, 0, 0)
    local unit croft = Begin(Worker(0, 0), 'kfrm', 512, 0)
    call TestWait(0.5)
    call TestAssert(not IsUnitInRangeXY(guard, 512, 0, 32), "off the site")
endfunction

function test_a_site_halts_without_builders takes nothing returns nothing
    local unit worker = Worker(0, 0)
    local unit croft = Begin(worker, 'kfrm', 256, 0)
    call PauseUnit(worker, true)
    call TestWait(10)
    call RemoveUnit(worker)
    call TestWait(30)
    call TestAssertReal(GetWidgetLife(croft), 45, 1, "halted")
    call SetUnitPosition(croft, 256, 256)
    call TestAssert(IssueTargetOrder(Worker(0, 0), "smart", croft), "another takes over")
    call TestWait(35)
    call TestAssertReal(GetWidgetLife(croft), 450, 0, "finished")
    call TestAssertInt(Gold(), 915, "at no extra cost")
endfunction

function test_a_second_builder_is_faster_and_dearer takes nothing returns nothing
    local unit helper = Worker(360, 0)
    local unit croft = Begin(Worker(0, 0), 'kfrm', 256, 0)
    call TestAssert(IssueTargetOrder(helper, "repair", croft), "joins")
    call TestWait(20.5)
    call TestAssertString(TestAnimation(croft), "birth", "not yet")
    call TestWait(1.5)
    call TestAssertString(TestAnimation(croft), "stand", "half as fast again")
    call TestAssertReal(Gold(), 915 - 17, 1, "a fifth dearer")
endfunction

function test_cancelling_refunds_less_for_damage takes nothing returns nothing
    local unit worker = Worker(0, 0)
    local unit croft = Begin(worker, 'kfrm', 256, 0)
    call Listen()
    call TestWait(5)
    call TestAssert(IssueImmediateOrderById(croft, 851976), "cancel")
    call TestAssertInt(Gold(), 915 + 63, "three quarters, once")
    call TestAssertString(heard, "cancel Croft,", "events")
    call TestWait(0.1)
    call TestAssertInt(GetUnitCurrentOrder(worker), 0, "the builder rests")
    set croft = Begin(worker, 'kfrm', 256, 0)
    call SetWidgetLife(croft, GetWidgetLife(croft) / 2)
    call IssueImmediateOrderById(croft, 851976)
    call TestAssertInt(Gold(), 915 + 31, "half of that")
endfunction

function Complete takes nothing returns nothing
    call UnitSetConstructionProgress(GetTriggerUnit(), 100)
endfunction

function test_scripts_set_progress_and_builds_queue takes nothing returns nothing
    local unit worker = Worker(0, 0)
    call Fund(1000)
    call Listen()
    call On(EVENT_PLAYER_UNIT_CONSTRUCT_START, function Complete)
    call IssueBuildOrderById(worker, 'kfrm', 256, 0)
    call BlzQueueBuildOrderById(worker, 'kfrm', 256, 256)
    call TestWait(6)
    call TestAssertString(heard, "start Croft,finish Croft,start Croft,finish Croft,", "events")
    call TestAssertReal(GetWidgetLife(Find('kfrm')), 450, 0, "life")
    call TestAssertInt(Gold(), 830, "gold")
endfunction

function Vanish takes nothing returns nothing
    call RemoveUnit(GetTriggerUnit())
endfunction

function test_a_site_removed_as_it_starts_frees_its_builder takes nothing returns nothing
    local unit worker = Worker(0, 0)
    call Fund(1000)
    call On(EVENT_PLAYER_UNIT_CONSTRUCT_START, function Vanish)
    call IssueBuildOrderById(worker, 'kfrm', 256, 0)
    call TestWait(3)
    call TestAssert(Find('kfrm') == null and GetUnitCurrentOrder(worker) == 0, "idle")
endfunction

function test_repair_costs_and_takes_its_share takes nothing returns nothing
    local unit worker = Worker(150, 0)
    local unit croft = CreateUnit(Player(0), 'kfrm', 256, 0, 270)
    local unit guard = CreateUnit(Player(0), 'kswd', 0, 0, 0)
    call Fund(100)
    call TestAssert(not IssueTargetOrder(worker, "repair", croft), "undamaged")
    call SetWidgetLife(guard, 10)
    call TestAssert(not IssueTargetOrder(worker, "repair", guard), "not mechanical")
    call SetWidgetLife(croft, 225)
    call TestAssert(IssueTargetOrder(worker, "smart", croft), "a right click")
    call TestWait(11.2)
    call TestAssertReal(GetWidgetLife(croft), 337.5, 3, "half done")
    call TestReload()
    call TestWait(12)
    call TestAssertReal(GetWidgetLife(croft), 450, 0, "whole")
    call TestAssertInt(Gold(), 87, "0.3 of half its price")
    call TestAssertInt(GetUnitCurrentOrder(worker), 0, "done")
endfunction

function test_repair_autocasts_until_the_money_is_gone takes nothing returns nothing
    local unit worker = Worker(0, 0)
    local unit croft = CreateUnit(Player(0), 'kfrm', 256, 0, 270)
    call Fund(5)
    call SetWidgetLife(croft, 100)
    call TestWait(3)
    call TestAssertReal(GetWidgetLife(croft), 100, 0, "off at first")
    call TestAssert(IssueImmediateOrder(worker, "repairon"), "on")
    call TestWait(30)
    call TestAssertReal(GetWidgetLife(croft), 188, 1, "five gold's worth")
    call TestAssert(IssueImmediateOrder(worker, "repairoff"), "off")
    call Fund(100)
    call TestWait(3)
    call TestAssertInt(Gold(), 100, "left alone")
endfunction

function test_a_site_wakes_and_provokes_creeps takes nothing returns nothing
    local unit near = CreateUnit(Player(PLAYER_NEUTRAL_AGGRESSIVE), 'wwlf', 590, 0, 0)
    local unit far = CreateUnit(Player(PLAYER_NEUTRAL_AGGRESSIVE), 'wwlf', -2000, 0, 0)
    call SetUnitAcquireRange(near, 300)
    call SetFloatGameState(GAME_STATE_TIME_OF_DAY, 0)
    call TestWait(4)
    call TestAssert(UnitIsSleeping(near), "asleep before")
    call Begin(Worker(-150, 0), 'kfrm', 0, 0)
    call TestWait(1)
    call TestAssert(GetUnitX(near) < 500, "it comes")
    call TestAssert(UnitIsSleeping(far), "out of earshot")
endfunction

function test_a_site_provokes_creeps_that_cannot_see_it takes nothing returns nothing
    local unit creep = CreateUnit(Player(PLAYER_NEUTRAL_AGGRESSIVE), 'wwlf', 590, 0, 0)
    local integer i = -2
    call SetUnitAcquireRange(creep, 300)
    loop
        exitwhen i > 2
        call CreateDestructable('Dtre', 384, i * 128, 0, 1, 0)
        set i = i + 1
    endloop
    call TestWait(1)
    call Begin(Worker(-150, 0), 'kfrm', 0, 0)
    call TestWait(3)
    call TestAssert(GetUnitX(creep) < 384, "it comes round the trees")
endfunction

function test_a_camp_creep_wakes_but_stays takes nothing returns nothing
    local unit creep = CreateUnit(Player(PLAYER_NEUTRAL_AGGRESSIVE), 'wwlf', 500, 0, 0)
    call SetUnitAcquireRange(creep, 200)
    call SetFloatGameState(GAME_STATE_TIME_OF_DAY, 0)
    call TestWait(4)
    call Begin(Worker(-150, 0), 'kfrm', 0, 0)
    call TestWait(1)
    call TestAssert(not UnitIsSleeping(creep) and GetUnitX(creep) == 500, "awake at its post")
endfunction
