// Inventories and the orders that move items.
// run: --map tests/maps/trinkets
globals
    string story = ""
    integer counted = 0
endglobals

function Tell takes nothing returns nothing
    if GetTriggerEventId() == EVENT_PLAYER_UNIT_PICKUP_ITEM then
        set story = story + "+" + GetUnitName(GetManipulatingUnit())
    else
        set story = story + "-" + GetUnitName(GetManipulatingUnit())
    endif
endfunction

function Listen takes nothing returns nothing
    local trigger listener = CreateTrigger()
    call TriggerRegisterPlayerUnitEvent(listener, Player(0), EVENT_PLAYER_UNIT_PICKUP_ITEM, null)
    call TriggerRegisterPlayerUnitEvent(listener, Player(0), EVENT_PLAYER_UNIT_DROP_ITEM, null)
    call TriggerAddAction(listener, function Tell)
endfunction

function Make takes integer kind, real x returns unit
    return CreateUnit(Player(0), kind, x, 0, 0)
endfunction

function Count takes nothing returns nothing
    set counted = counted + 1
endfunction

function ItemsAround takes real x returns integer
    set counted = 0
    call EnumItemsInRect(Rect(x - 100, -100, x + 100, 100), null, function Count)
    return counted
endfunction

function test_an_item_keeps_what_scripts_set takes nothing returns nothing
    local item ring = CreateItem('irng', 400, 0)
    call SetItemCharges(ring, 4)
    call SetItemUserData(ring, 7)
    call SetItemPlayer(ring, Player(1), true)
    call SetItemPawnable(ring, false)
    call SetItemInvulnerable(ring, true)
    call SetItemVisible(ring, false)
    call SetItemDropID(ring, 'wwlf')
    call TestReload()
    call TestAssert(GetItemCharges(ring) == 4 and GetItemUserData(ring) == 7 and GetItemPlayer(ring) == Player(1), "kept")
    call TestAssert(IsItemInvulnerable(ring) and not IsItemPawnable(ring) and not IsItemVisible(ring), "switches")
    call TestAssert(GetItemLevel(ring) == 2 and GetItemType(ring) == ITEM_TYPE_PERMANENT, "from its type")
    call TestAssert(IsItemSellable(ring) and IsItemIdPowerup('tstr') and not IsItemPowerup(ring), "classes")
    call SetItemPosition(ring, -400, 0)
    call TestAssert(ItemsAround(-400) == 1 and ItemsAround(400) == 0, "moved")
    call RemoveItem(ring)
    call TestAssertInt(ItemsAround(-400), 0, "removed")
endfunction

function test_a_hero_walks_to_pick_up_and_drop takes nothing returns nothing
    local unit hero = Make('Kcpt', 0)
    local item ring = CreateItem('irng', 900, 0)
    call Listen()
    call TestAssert(IssueTargetOrder(hero, "smart", ring), "ordered")
    call TestWait(1)
    call TestReload()
    call TestAssert(not IsItemOwned(ring), "on the way")
    call TestWait(2)
    call TestAssert(UnitHasItem(hero, ring) and GetUnitCurrentOrder(hero) == 0, "picked up")
    call TestAssert(UnitDropItemPoint(hero, ring, 0, 0), "ordered to drop")
    call TestWait(1)
    call TestReload()
    call TestAssert(UnitHasItem(hero, ring), "on the way back")
    call TestWait(2)
    call TestAssertReal(GetItemX(ring), 0, 32, "dropped")
    call TestAssert(IssueTargetOrder(hero, "getitem", ring), "again")
    call TestWait(1)
    call TestAssertString(story, "+Captain-Captain+Captain", "events")
    call TestAssertInt(GetPlayerScore(Player(0), PLAYER_SCORE_ITEMS_GAINED), 1, "counted once")
endfunction

function test_the_slower_of_two_gets_nothing takes nothing returns nothing
    local unit near = Make('Kcpt', 400)
    local unit far = Make('Kcpt', -1500)
    local item ring = CreateItem('irng', 0, 0)
    call IssueTargetOrder(far, "smart", ring)
    call IssueTargetOrder(near, "smart", ring)
    call TestWait(2)
    call TestAssert(UnitHasItem(near, ring) and GetUnitCurrentOrder(far) == 0, "gave up")
    call TestAssert(not IssueTargetOrder(far, "getitem", ring), "carried")
endfunction

function test_giving takes nothing returns nothing
    local unit hero = Make('Kcpt', 0)
    local unit porter = Make('kmul', 600)
    local item ring = UnitAddItemById(hero, 'irng')
    call Listen()
    call TestAssert(UnitDropItemTarget(hero, ring, porter), "ordered")
    call TestWait(3)
    call TestAssertString(story, "-Captain+Porter", "events")
    call UnitDropItemTarget(porter, ring, Make('kswd', 1200))
    call TestWait(3)
    call TestAssertInt(ItemsAround(1200), 1, "at the feet of one who cannot carry")
    call TestAssert(not UnitDropItemPoint(hero, ring, 0, 0), "not its item")
    call UnitAddItem(hero, ring)
    call SetItemDroppable(ring, false)
    call TestAssert(not UnitDropItemPoint(hero, ring, 0, 0) and not UnitDropItemTarget(hero, ring, porter), "cursed")
endfunction

function test_slots takes nothing returns nothing
    local unit hero = Make('Kcpt', 0)
    local item ring = UnitAddItemById(hero, 'irng')
    call TestAssert(UnitAddItemToSlotById(hero, 'ipot', 4) and not UnitAddItemToSlotById(hero, 'ipot', 4), "by slot")
    call TestAssert(UnitDropItemSlot(hero, ring, 4) and not UnitDropItemSlot(hero, ring, 6), "moved")
    call TestAssert(UnitItemInSlot(hero, 4) == ring and GetItemTypeId(UnitItemInSlot(hero, 0)) == 'ipot', "swapped")
    call TestAssert(UnitAddItem(hero, ring) and UnitItemInSlot(hero, 4) == ring, "already there")
    call TestAssert(UnitRemoveItemFromSlot(hero, 4) == ring and not IsItemOwned(ring), "taken out")
endfunction

function test_a_backpack_carries_without_benefit takes nothing returns nothing
    local unit porter = Make('kmul', 0)
    local real armor = BlzGetUnitArmor(porter)
    local item potion = UnitAddItemById(porter, 'ipot')
    local item spare = CreateItem('irng', 300, 0)
    call TestAssert(not IssueTargetOrder(porter, "getitem", CreateItem('tgld', -500, 0)), "no power-ups")
    call UnitAddItemById(porter, 'irng')
    call SetWidgetLife(porter, 50)
    call TestAssertInt(UnitInventorySize(porter), 2, "size")
    call TestAssert(BlzGetUnitArmor(porter) == armor and not UnitUseItem(porter, potion), "no benefit")
    call TestAssert(not UnitAddItem(porter, spare) and not IssueTargetOrder(porter, "getitem", spare), "full")
    call TestAssert(not IssueTargetOrder(Make('kswd', 800), "getitem", spare), "no inventory")
    call KillUnit(porter)
    call TestAssertInt(ItemsAround(0), 2, "dropped on death")
endfunction

function test_a_hero_keeps_items_through_death takes nothing returns nothing
    local unit hero = Make('Kcpt', 0)
    local item kept = UnitAddItemById(hero, 'tatt')
    local item lost = UnitAddItemById(hero, 'tatt')
    call SetItemDropOnDeath(lost, true)
    call KillUnit(hero)
    call TestWait(10)
    call ReviveHero(hero, 500, 0, false)
    call TestAssert(UnitHasItem(hero, kept) and not IsItemOwned(lost), "one of two")
    call TestAssertInt(GetHeroStr(hero, true), 24, "its bonus")
    call UnitRemoveAbility(hero, 'AInv')
    call TestWait(0)
    call TestAssert(not IsItemOwned(kept) and GetHeroStr(hero, true) == 21, "lost with the inventory")
endfunction

function RemoveCarrier takes nothing returns nothing
    call RemoveUnit(GetManipulatingUnit())
endfunction

function test_a_script_may_remove_the_giver takes nothing returns nothing
    local unit hero = Make('Kcpt', 0)
    local unit other = Make('Kcpt', 200)
    local trigger listener = CreateTrigger()
    call TriggerRegisterUnitEvent(listener, hero, EVENT_UNIT_DROP_ITEM)
    call TriggerAddAction(listener, function RemoveCarrier)
    call UnitDropItemTarget(hero, UnitAddItemById(hero, 'tatt'), other)
    call TestWait(1)
    call TestAssert(GetUnitTypeId(hero) == 0 and UnitItemInSlot(other, 0) == null, "gone with its item")
endfunction

function test_random_items takes nothing returns nothing
    local itempool pool = CreateItemPool()
    local integer first
    call SetRandomSeed(5)
    set first = GetRandomInt(0, 1000000)
    call SetRandomSeed(5)
    call TestAssertInt(ChooseRandomItemEx(ITEM_TYPE_CHARGED, 1), 'ipot', "by class and level")
    call TestAssertInt(ChooseRandomItem(2), 'irng', "by level")
    call TestAssertInt(ChooseRandomItemEx(ITEM_TYPE_POWERUP, -1), 0, "none may be picked")
    call TestAssertInt(GetRandomInt(0, 1000000), first, "the script's numbers do not shift")
    call ItemPoolAddItemType(pool, 'ipot', 1)
    call ItemPoolAddItemType(pool, 'irng', 9)
    call ItemPoolRemoveItemType(pool, 'irng')
    call TestAssertInt(GetItemTypeId(PlaceRandomItem(pool, 0, 0)), 'ipot', "from a pool")
endfunction

// Whatever is done in whatever order, a hero's bonus is that of the items in its slots, and no item is lost.
function test_random_orders_keep_bonuses_in_step takes nothing returns nothing
    local unit array heroes
    local item array charms
    local unit hero
    local item charm
    local integer i = 0
    local integer action
    local integer slot
    local integer held
    set heroes[0] = Make('Kcpt', 0)
    set heroes[1] = Make('Kcpt', 200)
    loop
        exitwhen i == 9
        set charms[i] = CreateItem('tatt', 40 * i, 150)
        set i = i + 1
    endloop
    loop
        exitwhen i == 400
        set hero = heroes[GetRandomInt(0, 1)]
        set charm = charms[GetRandomInt(0, 8)]
        set action = GetRandomInt(0, 6)
        if action <= 1 then
            call UnitAddItem(hero, charm)
        elseif action == 2 then
            call IssueTargetOrder(hero, "smart", charm)
        elseif action == 3 then
            call UnitDropItemPoint(hero, charm, GetRandomReal(-200, 200), 0)
        elseif action == 4 then
            call UnitDropItemTarget(hero, charm, heroes[GetRandomInt(0, 1)])
        elseif action == 5 then
            call UnitDropItemSlot(hero, charm, GetRandomInt(-1, 6))
        else
            call UnitRemoveItem(hero, charm)
        endif
        call TestWait(0.1)
        set held = 0
        set slot = 0
        loop
            exitwhen slot == 6
            if UnitItemInSlot(hero, slot) != null then
                set held = held + 1
            endif
            set slot = slot + 1
        endloop
        call TestAssertInt(GetHeroStr(hero, true), 21 + 3 * held, "strength")
        call TestAssert(IsItemVisible(charm) != (UnitHasItem(heroes[0], charm) or UnitHasItem(heroes[1], charm)), "place")
        set i = i + 1
    endloop
endfunction
