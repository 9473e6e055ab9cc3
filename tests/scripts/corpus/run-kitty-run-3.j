// Kitties run a spiral of lanes in which wolves roam. A wolf's touch kills, and a friend's revives.
globals
    constant integer WOLF = 'nwwg'
    player me = Player(0)
    player friend = Player(1)
endglobals

function Kitty takes player owner returns unit
    return FirstOfGroup(GetUnitsOfPlayerAndTypeId(owner, 'EC00'))
endfunction

function test_opening takes nothing returns nothing
    local unit wolf = null
    local location start = null
    call TestWait(2)
    call TestAssert(RectContainsUnit(gg_rct_Region_000, Kitty(me)), "the kitty is at the start")
    set wolf = FirstOfGroup(GetUnitsInRectOfPlayer(gg_rct_Region_001, Player(PLAYER_NEUTRAL_AGGRESSIVE)))
    set start = GetUnitLoc(wolf)
    call TestWait(20)
    call TestAssertInt(GetUnitTypeId(wolf), WOLF, "a wolf in the first lane")
    call TestAssert(DistanceBetweenPoints(start, GetUnitLoc(wolf)) > 10, "it roams")
endfunction

// Into the westernmost wolf, so that the way there is clear.
function RunIntoWolf takes unit kitty returns nothing
    local integer tries = 0
    local real reach = 0
    local unit wolf = null
    loop
        exitwhen IsUnitDeadBJ(kitty)
        call TestAssert(tries < 100, "it is caught")
        set reach = 0
        loop
            set reach = reach + 100
            set wolf = FirstOfGroup(GetUnitsInRectOfPlayer(Rect(-2432, 2368, -2432 + reach, 3072), Player(PLAYER_NEUTRAL_AGGRESSIVE)))
            exitwhen wolf != null
        endloop
        call TestOrderPoint(me, kitty, OrderId("move"), GetUnitX(wolf), GetUnitY(wolf))
        call TestWait(0.25)
        set tries = tries + 1
    endloop
endfunction

function test_a_wolf_kills_and_a_friend_revives takes nothing returns nothing
    local unit kitty = Kitty(me)
    local unit beacon = gg_unit_nC01_0168
    local integer steps = 0
    call TestWait(2)
    call RunIntoWolf(kitty)
    call TestAssert(IsUnitInRange(beacon, kitty, 100), "the beacon marks the place")
    call TestWait(5)
    call TestOrderPoint(friend, Kitty(friend), OrderId("move"), GetUnitX(beacon), GetUnitY(beacon))
    loop
        exitwhen udg_Score[2] > 0
        call TestAssert(steps < 200, "the friend has scored")
        call TestWait(0.05)
        set steps = steps + 1
    endloop
    call TestAssert(GetHeroXP(Kitty(friend)) >= 100, "its reward")
endfunction
