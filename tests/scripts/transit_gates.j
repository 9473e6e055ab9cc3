// run: --map tests/maps/straits
// Deep water runs from x = -384 to 1408. A wall at y = 960 is open only at x = -640, and one at y = 1088 cuts the east.
globals
    integer rescues = 0
    unit last_rescuer = null
endglobals

function Gate takes real x, real y, real to_x, real to_y returns unit
    local unit gate = CreateUnit(Player(PLAYER_NEUTRAL_PASSIVE), 'gate', x, y, 270)
    call WaygateSetDestination(gate, to_x, to_y)
    call WaygateActivate(gate, true)
    return gate
endfunction

function Walker takes real x, real y returns unit
    return CreateUnit(Player(0), 'kswd', x, y, 0)
endfunction

function test_only_a_gate_keeps_a_destination takes nothing returns nothing
    local unit gate = Gate(-2000, 0, 64, -1)
    local unit other = Walker(-1000, 0)
    call WaygateSetDestination(other, 500, 500)
    call WaygateActivate(other, true)
    call TestAssert(not WaygateIsActive(other) and WaygateGetDestinationX(other) == 0, "no gate")
    call TestReload()
    call TestAssert(WaygateIsActive(gate), "active")
    call TestAssert(WaygateGetDestinationX(gate) == 96 and WaygateGetDestinationY(gate) == -32, "on the grid")
    call UnitRemoveAbility(gate, 'Awrp')
    call UnitAddAbility(gate, 'Awrp')
    call TestAssert(not WaygateIsActive(gate) and WaygateGetDestinationX(gate) == 96, "the ability came back")
endfunction

function test_units_sent_onto_a_gate_come_out takes nothing returns nothing
    local unit gate = Gate(-2000, 0, 2200, 0)
    local unit clicked = Walker(-1000, 0)
    local unit moved = Walker(-1000, -300)
    local unit passing = Walker(-2800, 100)
    call Gate(2200, 0, -2000, 0)
    call IssueTargetOrder(clicked, "smart", gate)
    call IssuePointOrder(moved, "move", -2000, 0)
    call IssuePointOrder(passing, "move", -1000, 100)
    call TestWait(1)
    call TestReload()
    call TestWait(9)
    call TestAssert(IsUnitInRangeXY(clicked, 2200, 0, 150) and IsUnitInRangeXY(moved, 2200, 0, 150), "through, and not back")
    call TestAssert(IsUnitInRangeXY(passing, -1000, 100, 50), "one who only passes by")
    call IssueTargetOrder(passing, "smart", gate)
    call TestWait(1)
    call WaygateActivate(gate, false)
    call TestWait(5)
    call TestAssert(GetUnitX(passing) < 0, "closed on the way")
endfunction

function test_a_walled_off_goal_is_reached_through_a_chain takes nothing returns nothing
    local unit walker = Walker(-1000, 0)
    call Gate(-1500, -500, 2200, -800)
    call Gate(2200, -800, -1500, -500)
    call Gate(2500, 500, 2000, 1600)
    call IssuePointOrder(walker, "attack", 2800, 1600)
    call TestWait(4)
    call TestReload()
    call TestWait(12)
    call TestAssert(IsUnitInRangeXY(walker, 2800, 1600, 50), "arrived")
    call IssuePointOrder(walker, "move", -1000, 0)
    call TestWait(12)
    call TestAssert(GetUnitX(walker) > 1400 and GetUnitCurrentOrder(walker) == 0, "there is no way back")
endfunction

function test_a_gate_is_taken_only_when_it_saves_much takes nothing returns nothing
    local unit far = Walker(-2800, 600)
    local unit near = Walker(-700, 600)
    call Gate(-2400, 300, -2400, 1500)
    call IssuePointOrder(far, "move", -2800, 1400)
    call IssuePointOrder(near, "move", -1000, 1400)
    call TestWait(5)
    call TestAssert(IsUnitInRangeXY(far, -2800, 1400, 50), "through the gate")
    call TestAssert(IsUnitInRangeXY(near, -1000, 1400, 50), "on foot")
endfunction

function Rescue takes nothing returns nothing
    set rescues = rescues + 1
    set last_rescuer = GetRescuer()
    call SetUnitOwner(GetTriggerUnit(), GetOwningPlayer(GetRescuer()), true)
endfunction

function Captive takes real x, real y returns unit
    local unit captive = CreateUnit(Player(2), 'kwrk', x, y, 0)
    local trigger t = CreateTrigger()
    call TriggerRegisterUnitEvent(t, captive, EVENT_UNIT_RESCUED)
    call TriggerAddAction(t, function Rescue)
    return captive
endfunction

function test_an_alliance_makes_units_rescuable takes nothing returns nothing
    local unit captive = Captive(-2000, 0)
    local unit withheld = Captive(-2000, -100)
    local unit hero = CreateUnit(Player(0), 'kwrk', -1400, 0, 0)
    call SetPlayerAlliance(Player(2), Player(0), ALLIANCE_RESCUABLE, true)
    call SetUnitRescuable(withheld, Player(0), false)
    call CreateUnit(Player(1), 'kwrk', -2200, 0, 0)
    call TestWait(2)
    call TestAssertInt(rescues, 0, "too far, and a stranger does not count")
    call IssuePointOrder(hero, "move", -1800, 0)
    call TestReload()
    call TestWait(4)
    call TestAssert(rescues == 1 and last_rescuer == hero and GetOwningPlayer(captive) == Player(0), "rescued")
endfunction

function test_one_unit_is_rescued_once_within_its_range takes nothing returns nothing
    local unit captive = Captive(-2000, 0)
    call CreateUnit(Player(0), 'kwrk', -1200, 0, 0)
    call CreateUnit(Player(1), 'kwrk', -2900, 0, 0)
    call SetUnitRescuable(captive, Player(0), true)
    call SetUnitRescuable(captive, Player(1), true)
    call TestWait(2)
    call TestAssertInt(rescues, 0, "out of range")
    call SetUnitRescueRange(captive, 1000)
    call TestReload()
    call TestWait(5)
    call TestAssert(rescues == 1 and GetOwningPlayer(captive) == Player(0), "by the nearer, for good")
endfunction

function test_a_gate_in_use_wakes_creeps takes nothing returns nothing
    local unit gate = Gate(-2000, 0, 2200, 0)
    local unit creep = CreateUnit(Player(PLAYER_NEUTRAL_AGGRESSIVE), 'wwlf', -2000, 800, 0)
    local unit walker = Walker(-1700, 0)
    call SetFloatGameState(GAME_STATE_TIME_OF_DAY, 0)
    call TestWait(4)
    call TestAssert(UnitIsSleeping(creep), "before")
    call IssueTargetOrder(walker, "smart", gate)
    call TestWait(1.5)
    call TestAssert(GetUnitX(walker) > 0 and not UnitIsSleeping(creep), "after")
endfunction
