// Waves walk round the map, and the game is lost when too many are alive. The script is minified: `o` is the load
// of living creeps, and `Q` the most that the players can bear.
globals
    constant integer POISON_TOWER = 'h008'
    constant integer POISON_TOWER_COST = 25
    player builderOwner = Player(0)
    unit firstCreep = null
endglobals

function GoldInHand takes nothing returns integer
    return GetPlayerState(builderOwner, PLAYER_STATE_RESOURCE_GOLD)
endfunction

function test_opening takes nothing returns nothing
    local integer voter = 0
    call TestWait(1)
    loop
        exitwhen voter == 8
        call TestClickDialog(Player(voter), 0)
        set voter = voter + 1
    endloop
    call TestWait(20)
    call TestAssertInt(TestMessageCount("Mode set to Easy"), 1, "the vote")
    call TestAssertInt(CountLivingPlayerUnitsOfTypeId('uaco', builderOwner), 1, "builders")
endfunction

// From the south-east corner.
function AwaitCreep takes nothing returns nothing
    loop
        set firstCreep = FirstOfGroup(GetUnitsInRectOfPlayer(Rect(4000, -7000, 7000, -4000), Player(10)))
        exitwhen firstCreep != null
        call TestWait(1)
    endloop
endfunction

function AwaitCorner takes real cornerX, real cornerY returns nothing
    local integer seconds = 0
    loop
        exitwhen IsUnitInRangeXY(firstCreep, cornerX, cornerY, 400)
        call TestAssert(seconds < 130, "it has passed " + R2S(cornerX) + ", " + R2S(cornerY))
        call TestWait(1)
        set seconds = seconds + 1
    endloop
endfunction

function test_a_creep_walks_the_circle_slowed_by_the_easy_mode takes nothing returns nothing
    call test_opening()
    call AwaitCreep()
    call TestWait(3)
    call TestAssertReal(GetUnitMoveSpeed(firstCreep), 0.6 * GetUnitDefaultMoveSpeed(firstCreep), 2, "its speed")
    call AwaitCorner(3840, 3840)
    call AwaitCorner(-3840, 3840)
endfunction

function test_towers_kill_and_pay takes nothing returns nothing
    local unit builder = null
    local integer site = 0
    local integer purse = 0
    call test_opening()
    set builder = FirstOfGroup(GetUnitsOfPlayerAndTypeId(builderOwner, 'uaco'))
    set purse = GoldInHand()
    loop
        exitwhen CountUnitsInGroup(GetUnitsOfPlayerAndTypeId(builderOwner, POISON_TOWER)) == 6
        call TestAssert(site < 49, "there is room for the towers")
        call TestOrderPoint(builderOwner, builder, POISON_TOWER, -3840 + 128 * ModuloInteger(site, 7), 3776 - 128 * (site / 7))
        call TestWait(0.1)
        if TestRefusal(builderOwner) == "" then
            call TestWait(2)
        endif
        set site = site + 1
    endloop
    call TestAssert(GoldInHand() < purse - 5 * POISON_TOWER_COST, "they are paid for")
    set purse = GoldInHand()
    call TestWait(50)
    call TestAssert(GetPlayerScore(builderOwner, PLAYER_SCORE_UNITS_KILLED) >= 5, "kills")
    call TestAssert(GoldInHand() > purse, "bounty")
endfunction

function test_creeps_left_alive_lose_the_game takes nothing returns nothing
    local integer seconds = 0
    call test_opening()
    loop
        exitwhen TestOutcome(builderOwner) != "" or seconds == 240
        call TestWait(1)
        set seconds = seconds + 1
    endloop
    call TestAssertString(TestOutcome(builderOwner), "defeat", "outcome")
    call TestAssert(o >= Q, "the load has passed its limit")
endfunction
