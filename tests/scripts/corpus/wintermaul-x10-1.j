// Waves walk from the top of the map to a ship at the bottom, and each creep that boards it costs a life.
globals
    constant integer CRYSTAL_CASTLE = 'hbla'
    constant integer CRYSTAL_MOLDER = 'uC98'
    constant integer CRYSTAL_BLASTER = 'hctw'
    constant integer SCOUT = 'ushd'
    player me = Player(0)
    player waves = Player(11)
    unit builder = null
    integer slain = 0
endglobals

function Gold takes nothing returns integer
    return GetPlayerState(me, PLAYER_STATE_RESOURCE_GOLD)
endfunction

// Goes along a row of the red lane until a site is accepted.
function BuildInRow takes integer kind, real x, real y returns nothing
    loop
        call TestOrderPoint(me, builder, kind, x, y)
        call TestWait(0.1)
        exitwhen TestRefusal(me) == ""
        call TestAssert(x < -3000, TestRefusal(me))
        set x = x + 64
    endloop
    call TestWait(4)
endfunction

function test_opening takes nothing returns nothing
    call TestWait(1)
    call TestClickDialog(me, 0)
    call TestWait(1)
    call TestAssertInt(udg_Lives, 40, "lives on Easy")
    set builder = FirstOfGroup(GetUnitsOfPlayerAndTypeId(me, 'eC00'))
    call BuildInRow(CRYSTAL_CASTLE, -4200, 2816)
    call TestWait(10)
    call TestOrder(me, FirstOfGroup(GetUnitsOfPlayerAndTypeId(me, CRYSTAL_CASTLE)), CRYSTAL_MOLDER)
    call TestWait(10)
    set builder = FirstOfGroup(GetUnitsOfPlayerAndTypeId(me, CRYSTAL_MOLDER))
    call TestAssert(builder != null, "the element's builder")
endfunction

function CountSlain takes nothing returns nothing
    set slain = slain + 1
endfunction

// The map has a few towers of its own before the ship.
function test_the_wave_walks_the_maze_and_each_leak_costs_a_life takes nothing returns nothing
    local integer before = 0
    local trigger deaths = CreateTrigger()
    call test_opening()
    call TriggerRegisterPlayerUnitEvent(deaths, waves, EVENT_PLAYER_UNIT_DEATH, null)
    call TriggerAddAction(deaths, function CountSlain)
    loop
        set before = CountLivingPlayerUnitsOfTypeId(SCOUT, waves)
        exitwhen before > 0
        call TestWait(0.5)
    endloop
    call TestAssertInt(udg_Lives, 40, "lives as it sets out")
    loop
        exitwhen udg_Lives <= 30
        call TestWait(0.5)
    endloop
    call TestAssertInt(CountLivingPlayerUnitsOfTypeId(SCOUT, waves), before - slain - (40 - udg_Lives), "creeps left")
    call TestWait(90)
    call TestAssertString(TestOutcome(me), "defeat", "with nothing built")
endfunction

function test_a_tower_kills_and_pays takes nothing returns nothing
    call test_opening()
    call BuildInRow(CRYSTAL_BLASTER, -3840, 2300)
    call TestWait(5)
    call TestAssertInt(Gold(), 10, "gold after the tower")
    call TestWait(80)
    call TestAssert(GetPlayerScore(me, PLAYER_SCORE_UNITS_KILLED) >= 3, "kills")
    call TestAssert(Gold() >= 10 + GetPlayerScore(me, PLAYER_SCORE_UNITS_KILLED), "a bounty for each")
endfunction
