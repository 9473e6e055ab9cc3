// run: --map tests/maps/production
// Queues of training and research.

function test_training_is_paid_when_queued_and_fed_when_started takes nothing returns nothing
    local unit hall = Make('phal', 0, 0)
    call TestAssert(IssueImmediateOrderById(hall, 'prec') and IssueImmediateOrderById(hall, 'prec'), "both orders")
    call TestAssertInt(Gold(), 4800, "gold")
    call TestAssertInt(Food(), 2, "food of the first")
    call TestWait(5)
    call TestReload()
    call TestWait(4.9)
    call TestAssertInt(Owned('prec'), 0, "just before")
    call TestWait(0.2)
    call TestAssertInt(Food(), 4, "food of one made and one begun")
    call TestAssertReal(GetUnitX(recruit), -240, 0.1, "x at the south-west corner")
    call TestAssertReal(GetUnitY(recruit), -272, 0.1, "y")
    call TestWait(10)
    call TestAssertReal(GetUnitX(recruit), -176, 0.1, "the next beside it")
    call TestAssertString(heard, "32 34 32 34 ", "events")
    call TestAssertInt(GetPlayerScore(Player(0), ConvertPlayerScore(0)), 2, "score")
endfunction

function test_a_refused_order_costs_nothing takes nothing returns nothing
    local unit hall = Make('phal', 0, 0)
    local integer taken = 0
    call TestAssert(not IssueImmediateOrderById(hall, 'karc'), "not made here")
    call TestAssert(not Cancel(hall), "nothing to cancel")
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_FOOD_CAP, 1)
    call TestAssert(not IssueImmediateOrderById(hall, 'prec'), "no food")
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_FOOD_CAP, 12)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 99)
    call TestAssert(not IssueImmediateOrderById(hall, 'prec'), "no gold")
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 1000)
    loop
        exitwhen not IssueImmediateOrderById(hall, 'prec')
        set taken = taken + 1
    endloop
    call TestAssertInt(taken, 7, "a full queue")
    call TestAssertInt(Gold(), 300, "gold")
endfunction

function test_a_queue_waits_for_food takes nothing returns nothing
    local unit hall = Make('phal', 0, 0)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_FOOD_CAP, 2)
    call IssueImmediateOrderById(hall, 'prec')
    call IssueImmediateOrderById(hall, 'prec')
    call TestWait(30)
    call TestReload()
    call TestAssertString(heard, "32 34 ", "the second has not begun")
    call KillUnit(recruit)
    call TestAssertString(heard, "32 34 32 ", "it begins inside the kill")
    call TestAssertInt(Food(), 2, "food")
endfunction

function test_a_waiting_queue_does_not_take_the_food_of_another takes nothing returns nothing
    local unit first = Make('phal', 0, 0)
    local unit second = Make('phal', 1024, 0)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_FOOD_CAP, 4)
    call IssueImmediateOrderById(first, 'prec')
    call IssueImmediateOrderById(first, 'prec')
    call TestWait(5)
    call IssueImmediateOrderById(second, 'prec')
    call TestWait(30)
    call TestAssertInt(Owned('prec'), 2, "units")
    call TestAssertInt(Food(), 4, "food")
endfunction

function test_cancelling_refunds_the_last takes nothing returns nothing
    local unit hall = Make('phal', 0, 0)
    call IssueImmediateOrderById(hall, 'prec')
    call IssueImmediateOrderById(hall, 'Parm')
    call TestAssert(Cancel(hall), "the research")
    call TestAssertInt(Food(), 2, "the first goes on")
    call TestAssert(Cancel(hall), "the unit")
    call TestAssertInt(Gold(), 5000, "gold")
    call TestAssertInt(Food(), 0, "food")
    call TestWait(11)
    call TestAssertString(heard, "32 36 33 ", "events")
endfunction

function test_losing_a_building_refunds_its_queue takes nothing returns nothing
    local unit killed = Make('phal', -1024, 0)
    local unit removed = Make('phal', 0, 0)
    local unit given = Make('phal', 1024, 0)
    call IssueImmediateOrderById(killed, 'prec')
    call IssueImmediateOrderById(killed, 'Parm')
    call IssueImmediateOrderById(removed, 'prec')
    call IssueImmediateOrderById(given, 'prec')
    call KillUnit(killed)
    call RemoveUnit(removed)
    call SetUnitOwner(given, Player(1), true)
    call TestWait(11)
    call TestAssertInt(Gold(), 5000, "gold")
    call TestAssertInt(Food(), 0, "food")
    call TestAssertInt(GetPlayerState(Player(1), PLAYER_STATE_RESOURCE_FOOD_USED), 0, "the new owner's food")
    call TestAssert(IssueImmediateOrderById(Make('phal', 0, 0), 'Parm'), "the research is free again")
endfunction

function test_a_paused_building_waits takes nothing returns nothing
    local unit hall = Make('phal', 0, 0)
    call IssueImmediateOrderById(hall, 'prec')
    call TestWait(4)
    call PauseUnit(hall, true)
    call TestWait(20)
    call TestReload()
    call PauseUnit(hall, false)
    call TestWait(5.9)
    call TestAssertInt(Owned('prec'), 0, "just before")
    call TestWait(0.2)
    call TestAssertInt(Owned('prec'), 1, "just after")
endfunction

function CancelTrigger takes nothing returns nothing
    call Cancel(GetTriggerUnit())
endfunction

function RemoveTriggerUnit takes nothing returns nothing
    call RemoveUnit(GetTriggerUnit())
    call RemoveUnit(GetTrainedUnit())
endfunction

function test_triggers_may_undo_what_they_hear_of takes nothing returns nothing
    local unit menu = Make('phal', 0, 0)
    local unit doomed = Make('phal', 1024, 0)
    local trigger onStart = CreateTrigger()
    local trigger onFinish = CreateTrigger()
    call TriggerRegisterUnitEvent(onStart, menu, ConvertUnitEvent(69))
    call TriggerAddAction(onStart, function CancelTrigger)
    call TriggerRegisterUnitEvent(onFinish, doomed, ConvertUnitEvent(71))
    call TriggerAddAction(onFinish, function RemoveTriggerUnit)
    call IssueImmediateOrderById(menu, 'prec')
    call IssuePointOrder(doomed, "setrally", 0, 900)
    call IssueImmediateOrderById(doomed, 'prec')
    call IssueImmediateOrderById(doomed, 'prec')
    call TestWait(25)
    call TestAssertInt(Gold(), 4900, "one was made")
    call TestAssertInt(Food(), 0, "food")
endfunction

function test_limits_count_what_is_queued takes nothing returns nothing
    local unit hall = Make('phal', 0, 0)
    local unit first = Make('prec', 600, 0)
    call SetPlayerTechMaxAllowed(Player(0), 'prec', 2)
    call TestAssert(IssueImmediateOrderById(hall, 'prec'), "the second")
    call TestAssert(not IssueImmediateOrderById(hall, 'prec'), "a third")
    call KillUnit(first)
    call TestAssert(IssueImmediateOrderById(hall, 'prec'), "after a death")
    call SetPlayerTechMaxAllowed(Player(0), 'Parm', 0)
    call TestAssert(not IssueImmediateOrderById(hall, 'Parm'), "a forbidden research")
endfunction

function test_research_goes_one_level_at_a_time takes nothing returns nothing
    local unit hall = Make('phal', 0, 0)
    call TestAssert(IssueImmediateOrderById(hall, 'Parm'), "level 1")
    call TestAssert(not IssueImmediateOrderById(Make('phal', 1024, 0), 'Parm'), "elsewhere meanwhile")
    call TestReload()
    call TestWait(10.1)
    call TestAssertInt(Owned('Parm'), 1, "level")
    call TestAssert(not IssueImmediateOrderById(hall, 'Parm'), "level 2 needs a keep")
    call Make('pcas', -1024, 0)
    call TestAssert(IssueImmediateOrderById(hall, 'Parm'), "a castle counts as one")
    call TestWait(10.1)
    call TestAssert(not IssueImmediateOrderById(hall, 'Parm'), "there is no level 3")
    call TestAssertInt(Gold(), 4750, "gold")
    call TestAssertString(heard, "35 37 35 37 ", "events")
    call TestAssertInt(GetUpgradeGoldCost('Parm') + GetUpgradeWoodCost('Parm'), 130, "listed costs")
endfunction

function test_a_building_is_upgraded_for_the_difference takes nothing returns nothing
    local unit hall = Make('phal', 0, 0)
    call SetWidgetLife(hall, 500)
    call IssueImmediateOrderById(hall, 'prec')
    call TestAssert(not IssueImmediateOrderById(hall, 'pkep'), "while it trains")
    call Cancel(hall)
    set heard = ""
    call TestAssert(IssueImmediateOrderById(hall, 'pkep'), "the order")
    call TestAssertInt(Gold(), 4700, "gold")
    call TestAssertString(TestAnimation(hall), "birth", "animation")
    call TestAssert(not IssueImmediateOrderById(hall, 'prec'), "training meanwhile")
    call Cancel(hall)
    call TestAssertInt(Gold(), 4925, "three quarters come back")
    call IssueImmediateOrderById(hall, 'pkep')
    call UnitSetUpgradeProgress(hall, 75)
    call TestReload()
    call TestWait(4.9)
    call TestAssertInt(GetUnitTypeId(hall), 'phal', "just before")
    call TestWait(0.2)
    call TestAssertInt(GetUnitTypeId(hall), 'pkep', "just after")
    call TestAssertReal(GetWidgetLife(hall), 1000, 1, "its share of life")
    call TestAssertString(TestAnimation(hall), "stand", "animation")
    call TestAssertString(heard, "29 30 29 31 ", "events")
    call TestAssertInt(GetPlayerTechCount(Player(0), 'phal', false) - Owned('phal'), 1, "it counts as a hall")
    call TestAssert(not IssueImmediateOrderById(hall, 'pcas'), "a castle needs a croft")
endfunction

function IsRecruit takes nothing returns boolean
    return GetUnitTypeId(GetFilterUnit()) == 'prec'
endfunction

function test_a_training_filter_is_asked_about_the_new_unit takes nothing returns nothing
    local trigger filtered = CreateTrigger()
    call TriggerRegisterPlayerUnitEvent(filtered, Player(0), EVENT_PLAYER_UNIT_TRAIN_FINISH, Filter(function IsRecruit))
    call IssueImmediateOrderById(Make('phal', 0, 0), 'prec')
    call TestWait(11)
    call TestAssertInt(GetTriggerExecCount(filtered), 1, "runs")
endfunction
