// run: --edition roc
// run: --edition tft

function Paladin takes nothing returns unit
    return CreateUnit(Player(0), 'Hpal', 0, 0, 0)
endfunction

function test_stat_items takes nothing returns nothing
    local unit hero = Paladin()
    local real armor = BlzGetUnitArmor(hero)
    local real speed = GetUnitMoveSpeed(hero)
    call UnitAddItemById(hero, 'rde1')
    call UnitAddItemById(hero, 'bspd')
    call TestAssertReal(BlzGetUnitArmor(hero), armor + 2, 0.01, "ring of protection")
    call TestAssertReal(GetUnitMoveSpeed(hero), speed + 60, 0.01, "boots of speed")
    call UnitAddItemById(hero, 'rst1')
    call TestAssert(GetHeroStr(hero, true) > GetHeroStr(hero, false), "gauntlets give strength")
    call TestAssertInt(GetHeroAgi(hero, true), GetHeroAgi(hero, false), "and no agility")
endfunction

function test_tomes takes nothing returns nothing
    local unit hero = Paladin()
    local integer intelligence = GetHeroInt(hero, false)
    local real life = GetWidgetLife(hero)
    call UnitAddItemById(hero, 'tint')
    call UnitAddItemById(hero, 'manh')
    call UnitAddItemById(hero, 'texp')
    call TestAssertInt(GetHeroInt(hero, false), intelligence + 1, "intelligence")
    call TestAssertReal(GetWidgetLife(hero), life + 50, 0.01, "life")
    call TestAssert(GetHeroXP(hero) > 0 and UnitItemInSlot(hero, 0) == null, "experience")
endfunction

function test_potions takes nothing returns nothing
    local unit hero = Paladin()
    call SetWidgetLife(hero, 100)
    call TestAssert(UnitUseItem(hero, UnitAddItemById(hero, 'phea')), "potion of healing")
    call TestAssert(UnitUseItem(hero, UnitAddItemById(hero, 'shea')), "scroll of healing")
    call TestAssertReal(GetWidgetLife(hero), 500, 0.01, "life")
    call SetUnitState(hero, UNIT_STATE_MANA, 0)
    call UnitUseItem(hero, UnitAddItemById(hero, 'pclr'))
    call TestReload()
    call TestAssertInt(GetUnitAbilityLevel(hero, 'BIrm'), 1, "clarity")
    call TestWait(10)
    call TestAssert(GetUnitState(hero, UNIT_STATE_MANA) > 30, "mana comes back")
endfunction

function test_the_backpack_needs_its_research takes nothing returns nothing
    local unit footman = CreateUnit(Player(0), 'hfoo', 0, 0, 0)
    call TestAssertInt(UnitInventorySize(footman), 0, "before")
    call SetPlayerTechResearched(Player(0), 'Rhpm', 1)
    if VersionGet() == VERSION_REIGN_OF_CHAOS then
        call TestAssertInt(UnitInventorySize(footman), 0, "the edition has no backpacks")
    else
        call TestAssertInt(UnitInventorySize(footman), 2, "after")
    endif
endfunction

function test_a_creep_drops_a_random_item takes nothing returns nothing
    local item loot = UnitDropItem(Paladin(), ChooseRandomItemEx(ITEM_TYPE_PERMANENT, 2))
    call TestAssert(GetItemType(loot) == ITEM_TYPE_PERMANENT and GetItemLevel(loot) == 2, "class and level")
endfunction

function test_every_random_item_can_be_taken_and_tried takes nothing returns nothing
    local unit hero = Paladin()
    local item loot
    local integer tries = 0
    call SetHeroLevel(hero, 10, false)
    loop
        exitwhen tries == 300
        set loot = CreateItem(ChooseRandomItem(-1), 0, 0)
        call SetWidgetLife(hero, 100)
        call TestAssert(UnitAddItem(hero, loot), GetItemName(loot))
        call UnitUseItemTarget(hero, loot, hero)
        call TestWait(0.5)
        call RemoveItem(loot)
        call TestAssertInt(GetHeroStr(hero, true), GetHeroStr(hero, false), "no bonus stays")
        set tries = tries + 1
    endloop
endfunction
