// run: --edition roc
// run: --edition tft
// Each race's way of building, on the retail tables.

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

function Make takes integer id, real x, real y returns unit
    return CreateUnit(Player(0), id, x, y, 270)
endfunction

function Mine takes real x, real y returns unit
    local unit mine = CreateUnit(Player(PLAYER_NEUTRAL_PASSIVE), 'ngol', x, y, 270)
    call SetResourceAmount(mine, 9000)
    return mine
endfunction

function test_peasants_build_together takes nothing returns nothing
    local unit helper = Make('hpea', 360, 0)
    local unit farm = Begin(Make('hpea', 0, 0), 'hhou', 256, 0)
    local integer gold = Gold()
    call TestAssert(IssueTargetOrder(helper, "smart", farm), "joins")
    call TestWait(23)
    call TestAssertString(TestAnimation(farm), "stand", "sooner than 35 seconds")
    call TestAssert(Gold() < gold, "at a price")
endfunction

function test_a_peon_builds_from_inside takes nothing returns nothing
    local unit peon = Make('opeo', 0, 0)
    local unit burrow = Begin(peon, 'otrb', 256, 0)
    call TestAssert(IsUnitHidden(peon) and not IssueTargetOrder(Make('opeo', 0, 0), "repair", burrow), "alone")
    call TestReload()
    call TestWait(61)
    call TestAssert(TestAnimation(burrow) == "stand" and not IsUnitHidden(peon), "out again")
endfunction

function test_an_acolyte_needs_blight_except_to_haunt takes nothing returns nothing
    local unit acolyte = Make('uaco', 0, 0)
    local unit mine = Mine(1024, 0)
    call Fund(1000)
    call TestAssert(not IssueBuildOrderById(acolyte, 'uzig', 0, 512), "no blight")
    call Make('unpl', 0, 1024)
    call TestWait(2)
    call Begin(acolyte, 'uzig', 0, 512)
    call Begin(acolyte, 'ugol', 1024, 0)
    call TestWait(121)
    call TestAssertInt(GetResourceAmount(Find('ugol')), 9000, "the mine's gold")
    call TestAssertString(TestAnimation(Find('uzig')), "stand", "it rose by itself")
endfunction

function test_a_wisp_becomes_a_tree_that_entangles takes nothing returns nothing
    local unit wisp = Make('ewsp', 0, 0)
    local unit mine = Mine(1024, 0)
    local unit tree = Begin(wisp, 'etol', 320, 0)
    call TestWait(200)
    call TestAssertInt(GetUnitTypeId(wisp), 0, "used up")
    call TestAssertString(TestAnimation(Find('egol')), "stand", "entangled")
    call TestAssert(not IssuePointOrder(tree, "move", 0, 0) and IssueImmediateOrder(tree, "unroot"), "rooted")
    call TestWait(3)
    call TestAssert(IssuePointOrder(tree, "move", 0, 0) and not IsUnitHidden(mine), "uprooted")
endfunction

function test_the_night_elf_melee_start_entangles_from_any_side takes nothing returns nothing
    local integer side = 0
    local location mine
    loop
        exitwhen side == 8
        set mine = GetUnitLoc(Mine(-5120 + 3072 * ModuloInteger(side, 4), -2048 + 4096 * (side / 4)))
        call MeleeStartingUnitsNightElf(Player(0), PolarProjectionBJ(mine, 800, 45 * side), false, false, false)
        set side = side + 1
        call TestAssertInt(CountLivingPlayerUnitsOfTypeId('egol', Player(0)), side, "entangled mines")
    endloop
endfunction
