// run: --map tests/maps/armoury
// The basic orders, the queue and the order events.
globals
    string trail = ""
endglobals

function IsAt takes unit u, real x, real y returns boolean
    return IsUnitInRangeXY(u, x, y, 0)
endfunction

function Swordsman takes real x, real y returns unit
    return CreateUnit(Player(0), 'kswd', x, y, 0)
endfunction

function test_ids_and_names takes nothing returns nothing
    call TestAssertInt(OrderId("smart"), 851971, "smart")
    call TestAssertInt(OrderId("HoldPosition"), 851993, "any case")
    call TestAssertString(OrderId2String(852095), "thunderbolt", "a spell")
    call TestAssertInt(OrderId("bogus") + OrderId("-") + OrderId(""), 0, "unknown")
    call TestAssertString(OrderId2String(851973), null, "nameless")
endfunction

function test_the_current_order_as_in_spec_19 takes nothing returns nothing
    local unit u = Swordsman(0, 0)
    call IssuePointOrder(u, "patrol", 600, 0)
    call TestAssertInt(GetUnitCurrentOrder(u), 851991, "patrol")
    call IssuePointOrder(u, "attack", 600, 0)
    call TestAssertInt(GetUnitCurrentOrder(u), 851983, "attack")
    call IssueImmediateOrder(u, "holdposition")
    call TestAssertInt(GetUnitCurrentOrder(u), 0, "hold")
endfunction

function test_a_refused_order_changes_nothing takes nothing returns nothing
    local unit u = Swordsman(0, 0)
    local unit dead = CreateUnit(Player(1), 'dumy', 300, 300, 0)
    call KillUnit(dead)
    call IssuePointOrder(u, "move", 1000, 0)
    call TestAssert(not IssuePointOrder(u, "bogus", 0, 0), "unknown")
    call TestAssert(not IssueImmediateOrder(u, "move"), "no place")
    call TestAssert(not IssueTargetOrder(u, "attack", dead) and not IssueTargetOrder(u, "move", dead), "a dead target")
    call TestAssert(not IssueTargetOrder(u, "attack", u), "itself")
    call TestAssert(not IssuePointOrder(dead, "move", 0, 0), "a dead unit")
    call TestAssert(not IssuePointOrder(CreateUnit(Player(0), 'kfrm', 0, -900, 270), "move", 0, 0), "a building")
    call TestWait(5)
    call TestAssert(IsAt(u, 1000, 0), "the first order stood")
endfunction

function test_queued_orders_run_in_turn_until_a_plain_one takes nothing returns nothing
    local unit u = Swordsman(0, 0)
    call IssuePointOrder(u, "move", 500, 0)
    call BlzQueuePointOrderById(u, OrderId("move"), 500, 500)
    call BlzQueuePointOrderById(u, OrderId("attack"), 0, 500)
    call TestAssertInt(BlzGetUnitOrderCount(u), 3, "orders")
    call TestWait(3)
    call TestReload()
    call TestAssertReal(GetUnitX(u), 500, 20, "on the second leg")
    call TestWait(4)
    call TestAssert(IsAt(u, 0, 500), "at the end")
    call IssuePointOrder(u, "move", 500, 0)
    call BlzQueuePointOrderById(u, OrderId("move"), 500, 500)
    call IssueImmediateOrder(u, "stop")
    call TestWait(5)
    call TestAssert(IsAt(u, 0, 500), "stop empties the queue")
endfunction

function test_a_patrol_fights_and_goes_on takes nothing returns nothing
    local unit u = CreateUnit(Player(0), 'melo', 0, 0, 0)
    local unit enemy = CreateUnit(Player(1), 'kwrk', 900, 300, 0)
    local integer turns = 0
    local boolean isEast = false
    call PauseUnit(enemy, true)
    call IssuePointOrder(u, "patrol", 1000, 0)
    loop
        exitwhen turns == 4
        call TestWait(0.05)
        if (isEast and IsAt(u, 0, 0)) or (not isEast and IsAt(u, 1000, 0)) then
            set isEast = not isEast
            set turns = turns + 1
        endif
    endloop
    call TestAssert(not UnitAlive(enemy), "it fought")
endfunction

function test_move_ignores_enemies_and_hold_stays_put takes nothing returns nothing
    local unit walker = Swordsman(-600, 0)
    local unit holder = Swordsman(0, -400)
    local unit enemy = CreateUnit(Player(1), 'dumy', 0, 100, 0)
    call IssuePointOrder(walker, "move", 1500, 0)
    call IssueImmediateOrder(holder, "holdposition")
    call TestWait(9)
    call TestAssert(IsAt(walker, 1500, 0) and IsAt(holder, 0, -400) and GetWidgetLife(enemy) == 10000, "no fight")
    call SetUnitY(enemy, -290)
    call TestWait(3)
    call TestAssert(IsAt(holder, 0, -400) and GetWidgetLife(enemy) < 10000, "it strikes what comes to it")
endfunction

function test_a_right_click_follows_a_friend_and_attacks_a_foe takes nothing returns nothing
    local unit u = Swordsman(0, 0)
    local unit leader = Swordsman(300, 0)
    local unit enemy
    call IssueTargetOrder(u, "smart", leader)
    call IssuePointOrder(leader, "smart", 2000, 0)
    call TestWait(10)
    call TestAssert(IsUnitInRange(u, leader, 300) and GetUnitCurrentOrder(u) == 851971, "following")
    call KillUnit(leader)
    call TestAssertInt(GetUnitCurrentOrder(u), 0, "the order ends with its target")
    set enemy = CreateUnit(Player(1), 'dumy', 1000, 0, 0)
    call IssueTargetOrder(u, "smart", enemy)
    call TestWait(6)
    call TestAssert(GetWidgetLife(enemy) < 10000, "attacking")
endfunction

function test_a_pause_keeps_the_order takes nothing returns nothing
    local unit enemy = CreateUnit(Player(1), 'dumy', 900, 0, 0)
    local unit u = Swordsman(0, 0)
    call IssueTargetOrder(u, "attack", enemy)
    call TestWait(0.1)
    call PauseUnit(u, true)
    call TestWait(5)
    call TestAssert(GetUnitX(u) < 40, "paused")
    call PauseUnit(u, false)
    call TestWait(5)
    call TestAssert(GetWidgetLife(enemy) < 10000, "resumed")
endfunction

function test_a_group_keeps_the_pace_of_its_slowest takes nothing returns nothing
    local group g = CreateGroup()
    local unit slow = CreateUnit(Player(0), 'kwrk', 0, 100, 0)
    local unit fast = CreateUnit(Player(0), 'krid', 0, -100, 0)
    call GroupAddUnit(g, slow)
    call GroupAddUnit(g, fast)
    call TestAssert(GroupPointOrder(g, "move", 2500, 0), "taken")
    call TestWait(8)
    call TestAssertReal(GetUnitX(fast), GetUnitX(slow), 100, "together")
    call TestWait(7)
    call TestAssert(IsUnitInRangeXY(slow, 2500, 0, 200) and IsUnitInRangeXY(fast, 2500, 0, 200), "arrived")
endfunction

function NoteOrder takes nothing returns nothing
    set trail = trail + OrderId2String(GetIssuedOrderId()) + ":" + I2S(R2I(GetOrderPointX())) + GetUnitName(GetOrderTargetUnit()) + " "
    if GetOrderPointX() == 666 then
        call IssueImmediateOrder(GetOrderedUnit(), "stop")
    endif
endfunction

function test_order_events_and_an_answer_from_one takes nothing returns nothing
    local unit u = Swordsman(0, 0)
    local trigger t = CreateTrigger()
    call TriggerRegisterUnitEvent(t, u, EVENT_UNIT_ISSUED_ORDER)
    call TriggerRegisterUnitEvent(t, u, EVENT_UNIT_ISSUED_POINT_ORDER)
    call TriggerRegisterUnitEvent(t, u, EVENT_UNIT_ISSUED_TARGET_ORDER)
    call TriggerAddAction(t, function NoteOrder)
    call IssueTargetOrder(u, "move", Swordsman(500, 0))
    call IssuePointOrder(u, "smart", 666, 0)
    call TestWait(2)
    call TestAssertString(trail, "move:0Swordsman smart:666 stop:0 ", "events")
    call TestAssert(IsAt(u, 0, 0), "the trigger's order won")
endfunction

function test_turning_takes_time takes nothing returns nothing
    local unit u = Swordsman(0, 0)
    call SetUnitFacing(u, 170)
    call TestWait(0.05)
    call TestAssertReal(GetUnitFacing(u), 57.3, 1, "0.6 radians in 30 ms")
    call TestWait(1)
    call TestAssertReal(GetUnitFacing(u), 170, 0.01, "done")
endfunction
