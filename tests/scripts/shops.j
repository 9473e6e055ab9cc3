// run: --map tests/maps/bazaar
globals
    string heard = ""
    unit sold = null
endglobals

function Neutral takes integer id returns unit
    return CreateUnit(Player(PLAYER_NEUTRAL_PASSIVE), id, 0, 0, 270)
endfunction

function Gold takes nothing returns integer
    return GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD)
endfunction

function Fund takes integer gold, integer lumber returns nothing
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, gold)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER, lumber)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_FOOD_CAP, 50)
endfunction

function Customer takes real x returns unit
    call Fund(5000, 1000)
    return CreateUnit(Player(0), 'Kcpt', x, 0, 0)
endfunction

function Buy takes unit shop, integer id returns boolean
    return IssueNeutralImmediateOrderById(Player(0), shop, id)
endfunction

function NoteTrade takes nothing returns nothing
    set sold = GetSoldUnit()
    set heard = heard + GetUnitName(GetSellingUnit()) + ">" + GetUnitName(GetBuyingUnit()) + ":"
    if sold == null then
        set heard = heard + GetItemName(GetSoldItem())
    endif
endfunction

function Listen takes unit who, unitevent what returns nothing
    local trigger t = CreateTrigger()
    call TriggerRegisterUnitEvent(t, who, what)
    call TriggerAddAction(t, function NoteTrade)
endfunction

function test_an_item_goes_to_the_patron takes nothing returns nothing
    local unit shop = Neutral('shop')
    local unit hero = Customer(300)
    call Listen(shop, EVENT_UNIT_SELL_ITEM)
    call TestAssert(Buy(shop, 'ifin'), "what a shop only sells has no requirements")
    call TestAssertInt(GetItemTypeId(UnitItemInSlot(hero, 0)), 'ifin', "carried")
    call TestAssertInt(Gold(), 4860, "gold")
    call TestAssertInt(GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER), 980, "lumber")
    call TestAssertString(heard, "Merchant>Captain:Fine Ring", "event")
endfunction

function test_a_refusal_costs_nothing takes nothing returns nothing
    local unit shop = Neutral('shop')
    local unit hero = Customer(900)
    call CreateUnit(Player(0), 'kswd', 200, 0, 0)
    call TestAssert(not Buy(shop, 'irng'), "nobody near has a pack")
    call SetUnitPosition(hero, 300, 0)
    call TestAssert(not Buy(shop, 'ipot'), "not on offer")
    call TestAssert(not IssueNeutralImmediateOrder(Player(0), shop, "stop"), "a patron can only buy")
    call Fund(139, 0)
    call TestAssert(not Buy(shop, 'irng'), "too poor")
    call Fund(280, 0)
    loop
        exitwhen UnitItemInSlot(hero, 5) != null
        call UnitAddItemById(hero, 'ipot')
    endloop
    call TestAssert(not Buy(shop, 'irng'), "no room")
    call TestAssertInt(Gold(), 280, "gold")
    call RemoveItem(UnitItemInSlot(hero, 0))
    call RemoveItem(UnitItemInSlot(hero, 1))
    call TestAssert(Buy(shop, 'irng') and Buy(shop, 'irng'), "the stock is whole")
endfunction

function test_stock_starts_late_and_comes_back takes nothing returns nothing
    local unit shop = Neutral('shop')
    call Customer(300)
    call TestWait(29)
    call TestAssert(not Buy(shop, 'ilat'), "before its start")
    call TestWait(2)
    call TestAssert(Buy(shop, 'ilat') and not Buy(shop, 'ilat'), "one at its start")
    call TestReload()
    call TestWait(8)
    call TestAssert(not Buy(shop, 'ilat'), "at 39 s")
    call TestWait(2)
    call TestAssert(Buy(shop, 'ilat'), "at 41 s")
    call TestWait(100)
    call TestAssert(Buy(shop, 'ilat') and Buy(shop, 'ilat') and not Buy(shop, 'ilat'), "no more than its most")
    call TestWait(9.5)
    call TestAssert(not Buy(shop, 'ilat'), "a full shelf saves up no time")
endfunction

// Against a shelf that is counted second by second.
function test_stock_matches_a_plain_count takes nothing returns nothing
    local unit camp = Neutral('camp')
    local integer count = 2
    local integer waited = 0
    local integer second = 0
    call Customer(300)
    call Listen(camp, EVENT_UNIT_SELL)
    call SetRandomSeed(7)
    loop
        exitwhen second == 600
        if GetRandomInt(0, 14) == 0 then
            call Fund(500, 500)
            call TestAssert(Buy(camp, 'hire') == (count > 0), "at " + I2S(second))
            call RemoveUnit(sold)
            if count > 0 then
                set count = count - 1
            endif
        endif
        call TestWait(1)
        set second = second + 1
        if count < 2 then
            set waited = waited + 1
        endif
        if waited == 20 then
            set waited = 0
            set count = count + 1
        endif
    endloop
endfunction

function test_a_player_picks_the_patron takes nothing returns nothing
    local unit shop = Neutral('shop')
    local unit near = Customer(200)
    local unit far = Customer(-400)
    call TestAssert(not IssueNeutralTargetOrder(Player(1), shop, "neutralinteract", far), "not another's unit")
    call TestAssert(IssueNeutralTargetOrder(Player(0), shop, "neutralinteract", far), "picked")
    call TestReload()
    call Buy(shop, 'irng')
    call TestAssert(UnitItemInSlot(far, 0) != null and UnitItemInSlot(near, 0) == null, "the picked one")
    call SetUnitPosition(far, -2000, 0)
    call Buy(shop, 'irng')
    call TestAssert(UnitItemInSlot(near, 0) != null, "the nearest, once that has left")
endfunction

function test_a_players_shop_serves_allies_and_has_requirements takes nothing returns nothing
    local unit vault = CreateUnit(Player(0), 'vlt0', 0, 0, 270)
    local unit ally = CreateUnit(Player(1), 'Kcpt', -500, 0, 0)
    call PauseUnit(Customer(500), true)
    call PauseUnit(ally, true)
    call TestAssert(IssueImmediateOrderById(vault, 'ilat'), "what it makes has no start delay")
    call TestAssert(not IssueImmediateOrderById(vault, 'ifin'), "requirement")
    call CreateUnit(Player(0), 'kbar', 2000, 0, 270)
    call TestAssert(IssueImmediateOrderById(vault, 'ifin'), "requirement met")
    call SetPlayerState(Player(1), PLAYER_STATE_RESOURCE_GOLD, 200)
    call TestAssert(not IssueNeutralImmediateOrderById(Player(1), vault, 'ilat'), "an enemy")
    call SetPlayerAlliance(Player(0), Player(1), ALLIANCE_PASSIVE, true)
    call TestAssert(IssueNeutralImmediateOrderById(Player(1), vault, 'ilat'), "an ally")
    call TestAssertInt(GetPlayerState(Player(1), PLAYER_STATE_RESOURCE_GOLD), 60, "who pays")
endfunction

function test_mercenaries_need_food_and_keep_to_limits takes nothing returns nothing
    local unit camp = Neutral('camp')
    call Fund(1000, 100)
    call Listen(camp, EVENT_UNIT_SELL)
    call TestAssert(not Buy(camp, 'hire'), "no patron")
    call CreateUnit(Player(0), 'kwrk', 300, 0, 0)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_FOOD_CAP, 2)
    call TestAssert(not Buy(camp, 'hire'), "no food")
    call Fund(1000, 100)
    call SetPlayerTechMaxAllowed(Player(0), 'hire', 1)
    call TestAssert(Buy(camp, 'hire') and not Buy(camp, 'hire'), "one is allowed")
    call TestAssert(GetOwningPlayer(sold) == Player(0) and GetUnitX(sold) > 0 and IsUnitInRange(sold, camp, 200), "hired")
    call TestAssertString(heard, "Camp>Labourer:", "event")
    call TestAssertInt(Gold(), 870, "gold")
    call TestAssertInt(GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_FOOD_USED), 3, "food")
    call TestAssertInt(GetPlayerScore(Player(0), PLAYER_SCORE_MERCS_HIRED), 1, "score")
endfunction

function test_a_token_pays_for_one_hero takes nothing returns nothing
    local unit camp = Neutral('camp')
    call Customer(300)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_HERO_TOKENS, 1)
    call TestAssert(Buy(camp, 'Hire') and Gold() == 5000, "free")
    call TestAssert(Buy(camp, 'Hire') and Gold() == 4600, "paid")
endfunction

function test_a_tavern_wakes_a_hero_at_once takes nothing returns nothing
    local unit camp = Neutral('camp')
    local unit hero = CreateUnit(Player(0), 'Hire', 2000, 0, 0)
    call Customer(300)
    call TestAssert(not IssueNeutralTargetOrder(Player(0), camp, "awaken", hero), "alive")
    call KillUnit(hero)
    call TestWait(10)
    call TestReload()
    call TestAssert(not IssueNeutralTargetOrder(Player(1), camp, "awaken", hero), "another's")
    call TestAssert(IssueNeutralTargetOrder(Player(0), camp, "awaken", hero), "woken")
    call TestAssert(IsUnitInRange(hero, camp, 200), "at the tavern")
    call TestAssertReal(GetWidgetLife(hero), GetUnitState(hero, UNIT_STATE_MAX_LIFE) / 2, 1, "life")
    call TestAssertReal(GetUnitState(hero, UNIT_STATE_MANA), 0, 0.01, "mana")
    call TestAssertInt(Gold(), 5000 - 320, "gold")
endfunction

function test_scripts_stock_a_market takes nothing returns nothing
    local unit market = Neutral('mrkt')
    local unit shop = CreateUnit(Player(PLAYER_NEUTRAL_PASSIVE), 'shop', 600, 0, 270)
    call Customer(300)
    call SetAllItemTypeSlots(2)
    call AddItemToAllStock('ipot', 1, 1)
    call TestAssert(not Buy(shop, 'ipot'), "only where the ability is")
    call AddItemToStock(market, 'ijug', 2, 2)
    call AddItemToStock(market, 'ilat', 1, 1)
    call TestReload()
    call TestAssert(not Buy(market, 'ipot'), "the oldest gave up its slot")
    call TestAssert(Buy(market, 'ijug') and Buy(market, 'ilat') and not Buy(market, 'ilat'), "added")
    call RemoveItemFromStock(market, 'ijug')
    call RemoveItemFromAllStock('irng')
    call TestAssert(not Buy(market, 'ijug') and Buy(market, 'irng'), "only what was added is removed")
    call SetUnitTypeSlots(market, 0)
    call AddUnitToStock(market, 'hire', 1, 1)
    call TestAssert(not Buy(market, 'hire'), "no slot")
    call SetAllUnitTypeSlots(5)
    call AddUnitToAllStock('hire', 0, 3)
    call TestAssert(not Buy(market, 'hire'), "none yet")
    call TestWait(41)
    call TestAssert(Buy(market, 'hire'), "restocked")
    call RemoveUnitFromStock(market, 'hire')
    call TestAssert(not Buy(market, 'hire'), "removed")
endfunction

function test_pawning_pays_for_the_charges_left takes nothing returns nothing
    local unit shop = Neutral('shop')
    local unit hero = Customer(1500)
    local item jug = UnitAddItemById(hero, 'ijug')
    local item ring = UnitAddItemById(hero, 'irng')
    call Listen(hero, EVENT_UNIT_PAWN_ITEM)
    call SetItemCharges(jug, 2)
    call TestAssert(UnitDropItemTarget(hero, jug, shop), "ordered")
    call TestWait(1)
    call TestReload()
    call TestAssertInt(Gold(), 5000, "on the way")
    call TestWait(5)
    call TestAssertInt(Gold(), 5040, "half of two thirds")
    call TestAssertString(heard, "Captain>Merchant:Jug", "event")
    call TestAssert(UnitItemInSlot(hero, 0) == null and GetItemTypeId(jug) == 0, "gone")
    call SetItemPawnable(ring, false)
    call TestAssert(not UnitDropItemTarget(hero, ring, shop), "unpawnable")
endfunction

function test_trade_disturbs_creeps takes nothing returns nothing
    local unit shop = Neutral('shop')
    local unit camp = CreateUnit(Player(PLAYER_NEUTRAL_PASSIVE), 'camp', 0, 128, 270)
    local unit near = CreateUnit(Player(PLAYER_NEUTRAL_AGGRESSIVE), 'wwlf', -500, 0, 0)
    local unit far = CreateUnit(Player(PLAYER_NEUTRAL_AGGRESSIVE), 'wwlf', -2500, 0, 0)
    local unit hero = Customer(400)
    call SetFloatGameState(GAME_STATE_TIME_OF_DAY, 0)
    call TestWait(10)
    call TestAssert(UnitIsSleeping(near), "asleep")
    call Buy(shop, 'irng')
    call TestAssert(not UnitIsSleeping(near) and UnitIsSleeping(far), "use wakes those near")
    call TestWait(1)
    call TestAssertReal(GetUnitX(near), -500, 20, "an item sale provokes nobody")
    call SetUnitPosition(hero, 200, -100)
    call TestWait(0.1)
    call Buy(camp, 'hire')
    call TestWait(1)
    call TestAssert(GetUnitX(near) > -400, "a unit sale does")
endfunction

function Wreck takes nothing returns nothing
    call RemoveItem(GetSoldItem())
    call RemoveUnit(GetSoldUnit())
    call RemoveUnit(GetBuyingUnit())
    call RemoveUnit(GetSellingUnit())
endfunction

function test_a_trigger_may_remove_all_parties takes nothing returns nothing
    local unit shop = Neutral('shop')
    local unit camp = Neutral('camp')
    local trigger t = CreateTrigger()
    call TriggerRegisterUnitEvent(t, shop, EVENT_UNIT_SELL_ITEM)
    call TriggerRegisterUnitEvent(t, camp, EVENT_UNIT_SELL)
    call TriggerAddAction(t, function Wreck)
    call Customer(300)
    call TestAssert(Buy(shop, 'irng') and not Buy(shop, 'irng'), "item")
    call Customer(300)
    call TestAssert(Buy(camp, 'hire') and not Buy(camp, 'hire'), "unit")
    call TestWait(1)
    call TestAssertInt(GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_FOOD_USED), 0, "food")
endfunction

function test_a_building_buys_from_a_tavern takes nothing returns nothing
    local unit camp = Neutral('camp')
    call Fund(5000, 1000)
    call TestAssert(not Buy(camp, 'hire'), "with nobody near")
    call CreateUnit(Player(0), 'kfrm', 320, 0, 0)
    call TestAssert(Buy(camp, 'hire'), "with a farm near")
endfunction
