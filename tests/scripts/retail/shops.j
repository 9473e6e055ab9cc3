// run: --edition roc
// run: --edition tft
function Fund takes nothing returns nothing
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 5000)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER, 2000)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_FOOD_CAP, 50)
endfunction

function Gold takes nothing returns integer
    return GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD)
endfunction

function Neutral takes integer id returns unit
    call Fund()
    return CreateUnit(Player(PLAYER_NEUTRAL_PASSIVE), id, 0, 0, 270)
endfunction

function Buy takes unit shop, integer id returns boolean
    return IssueNeutralImmediateOrderById(Player(0), shop, id)
endfunction

function test_a_merchant_sells_and_buys_back takes nothing returns nothing
    local unit shop = Neutral('ngme')
    local unit hero = CreateUnit(Player(0), 'Hpal', 350, 0, 0)
    local integer price
    call TestWait(445)
    call TestAssert(Buy(shop, 'stwp'), "a scroll")
    set price = 5000 - Gold()
    call TestAssert(price > 0 and UnitHasItemOfTypeBJ(hero, 'stwp'), "bought")
    call TestReload()
    call TestWait(125)
    call TestAssert(Buy(shop, 'stwp'), "Blizzard.j takes nothing off a merchant's own list")
    call Fund()
    call UnitDropItemTarget(hero, UnitItemInSlot(hero, 0), shop)
    call TestWait(3)
    call TestAssertInt(Gold(), 5000 + price / 2, "pawned")
endfunction

function test_a_camp_and_a_laboratory_hire_out takes nothing returns nothing
    local unit camp = Neutral('nmer')
    local unit lab = CreateUnit(Player(PLAYER_NEUTRAL_PASSIVE), 'ngad', 700, 0, 270)
    call CreateUnit(Player(0), 'Hpal', 350, 0, 0)
    call TestWait(445)
    call TestAssert(Buy(camp, 'nftb') and Buy(lab, 'nzep'), "hired")
    call TestAssertInt(CountLivingPlayerUnitsOfTypeId('nftb', Player(0)), 1, "troll")
    call TestAssertInt(CountLivingPlayerUnitsOfTypeId('nzep', Player(0)), 1, "zeppelin")
endfunction

function test_a_tavern_sells_and_wakes_heroes takes nothing returns nothing
    local unit tavern
    local unit hero
    if not VersionCompatible(VERSION_FROZEN_THRONE) then
        return
    endif
    set tavern = Neutral('ntav')
    set hero = CreateUnit(Player(0), 'Hpal', 3000, 0, 0)
    call CreateUnit(Player(0), 'hpea', 350, 0, 0)
    call TestWait(140)
    call TestAssert(not Buy(tavern, 'Nbrn'), "no altar")
    call KillUnit(hero)
    call TestWait(10)
    call TestAssert(IssueNeutralTargetOrder(Player(0), tavern, "awaken", hero), "woken")
    call TestAssert(IsUnitAliveBJ(hero) and Gold() < 5000, "alive, at a price")
    call CreateUnit(Player(0), 'halt', 2000, 2000, 270)
    call CreateUnit(Player(0), 'hkee', -2000, 2000, 270)
    call TestAssert(Buy(tavern, 'Nbrn'), "a second hero")
endfunction

function test_each_race_has_a_shop takes nothing returns nothing
    local unit hero
    if not VersionCompatible(VERSION_FROZEN_THRONE) then
        return
    endif
    set hero = CreateUnit(Player(0), 'Hpal', 0, 0, 0)
    call Fund()
    call TestAssert(IssueImmediateOrderById(CreateUnit(Player(0), 'hvlt', 400, 0, 270), 'sreg'), "human")
    call TestAssert(IssueImmediateOrderById(CreateUnit(Player(0), 'ovln', -400, 0, 270), 'hslv'), "orc")
    call TestAssert(IssueImmediateOrderById(CreateUnit(Player(0), 'utom', 0, 400, 270), 'rnec'), "undead")
    call TestAssert(IssueImmediateOrderById(CreateUnit(Player(0), 'eden', 0, -400, 270), 'moon'), "night elf")
    call TestAssertInt(UnitInventoryCount(hero), 4, "carried")
endfunction

function test_a_marketplace_sells_each_item_once takes nothing returns nothing
    local unit market
    if not VersionCompatible(VERSION_FROZEN_THRONE) then
        return
    endif
    set market = Neutral('nmrk')
    call CreateUnit(Player(0), 'Hpal', 350, 0, 0)
    call AddItemToStockBJ('rde1', market, 1, 1)
    call TestAssert(Buy(market, 'rde1'), "sold")
    call TestWait(300)
    call TestAssert(not Buy(market, 'rde1'), "Blizzard.j took it off the list")
endfunction
