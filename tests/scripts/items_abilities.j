// What items do for the unit that carries, uses or finds them.
// run: --map tests/maps/trinkets
globals
    integer uses = 0
endglobals

function Make takes integer kind, real x returns unit
    return CreateUnit(Player(0), kind, x, 0, 0)
endfunction

function Mana takes unit which returns real
    return GetUnitState(which, UNIT_STATE_MANA)
endfunction

function On takes unit which, unitevent what, code action returns nothing
    local trigger listener = CreateTrigger()
    call TriggerRegisterUnitEvent(listener, which, what)
    call TriggerAddAction(listener, action)
endfunction

function CountUse takes nothing returns nothing
    if UnitHasItem(GetManipulatingUnit(), GetManipulatedItem()) then
        set uses = uses + 1
    endif
endfunction

function RemoveIt takes nothing returns nothing
    call RemoveItem(GetManipulatedItem())
endfunction

function test_bonuses_stack_and_leave_with_the_item takes nothing returns nothing
    local unit hero = Make('Kcpt', 0)
    local real armor = BlzGetUnitArmor(hero)
    local item ring = UnitAddItemById(hero, 'irng')
    call UnitAddItemById(hero, 'irng')
    call TestAssert(UnitAddAbility(hero, 'Iwrd'), "the same ability as its own")
    call TestReload()
    call TestAssertReal(BlzGetUnitArmor(hero), armor + 6, 0.01, "three times")
    call RemoveItem(ring)
    call UnitRemoveAbility(hero, 'Iwrd')
    call TestAssertReal(BlzGetUnitArmor(hero), armor + 2, 0.01, "one left")
    call TestAssertInt(GetUnitAbilityLevel(hero, 'Iwrd'), 1, "scripts see the ring's ability")
endfunction

function test_attributes_life_mana_and_speed takes nothing returns nothing
    local unit hero = Make('Kcpt', 0)
    local real speed = GetUnitMoveSpeed(hero)
    call UnitAddItemById(hero, 'tspd')
    call UnitAddItemById(hero, 'tspd')
    call TestAssertReal(GetUnitMoveSpeed(hero), speed + 50, 0.01, "boots do not stack")
    call UnitAddItemById(hero, 'tatt')
    call UnitAddItemById(hero, 'tlif')
    call UnitAddItemById(hero, 'tman')
    call TestAssert(GetHeroStr(hero, true) == 24 and GetHeroAgi(hero, true) == 15 and GetHeroInt(hero, true) == 18, "all")
    call TestAssertReal(GetUnitState(hero, UNIT_STATE_MAX_LIFE), 100 + 24 * 25 + 150, 0.01, "life")
    call TestAssertReal(GetUnitState(hero, UNIT_STATE_MAX_MANA), 18 * 15 + 100, 0.01, "mana")
endfunction

function test_regeneration takes nothing returns nothing
    local unit hero = Make('Kcpt', 0)
    local unit plain = Make('Kcpt', 300)
    call UnitAddItemById(hero, 'treg')
    call UnitAddItemById(hero, 'tmrg')
    call SetWidgetLife(hero, 100)
    call SetWidgetLife(plain, 100)
    call SetUnitState(hero, UNIT_STATE_MANA, 0)
    call SetUnitState(plain, UNIT_STATE_MANA, 0)
    call TestWait(10)
    call TestAssertReal(GetWidgetLife(hero) - GetWidgetLife(plain), 50, 0.1, "life")
    call TestAssert(Mana(plain) > 0, "some mana")
    call TestAssertReal(Mana(hero), 2 * Mana(plain), 0.1, "twice the mana")
endfunction

function DamageInTenSeconds takes integer kind, real x returns real
    local unit hero = Make('Kcpt', x)
    local unit victim = CreateUnit(Player(1), 'kswd', x + 100, 0, 0)
    call BlzSetUnitMaxHP(victim, 100000)
    call SetWidgetLife(victim, 100000)
    call PauseUnit(victim, true)
    call UnitAddItemById(hero, kind)
    call IssueTargetOrder(hero, "attack", victim)
    call TestWait(10)
    return 100000 - GetWidgetLife(victim)
endfunction

function test_damage_and_attack_speed takes nothing returns nothing
    local real plain = DamageInTenSeconds('irng', -2000)
    call TestAssert(plain > 0 and DamageInTenSeconds('tdmg', 0) > 10 * plain, "harder")
    call TestAssert(DamageInTenSeconds('thas', 2000) > 2 * plain, "faster")
endfunction

function test_a_carried_aura takes nothing returns nothing
    local unit hero = Make('Kcpt', 0)
    local unit soldier = Make('kswd', 200)
    local real armor = BlzGetUnitArmor(soldier)
    local item banner = UnitAddItemById(hero, 'taur')
    call TestWait(1)
    call TestAssertReal(BlzGetUnitArmor(soldier), armor + 3, 0.01, "under it")
    call UnitRemoveItem(hero, banner)
    call TestWait(3)
    call TestAssertReal(BlzGetUnitArmor(soldier), armor, 0.01, "put down")
endfunction

function test_potions_have_charges_and_share_a_cooldown takes nothing returns nothing
    local unit hero = Make('Kcpt', 0)
    local item potion = UnitAddItemById(hero, 'ipot')
    local item other = UnitAddItemById(hero, 'ipot')
    call On(hero, EVENT_UNIT_USE_ITEM, function CountUse)
    call SetItemCharges(potion, 2)
    call TestAssert(not UnitUseItem(hero, potion), "unhurt")
    call SetWidgetLife(hero, 100)
    call SetUnitState(hero, UNIT_STATE_MANA, 0)
    call TestAssert(UnitUseItem(hero, potion) and GetItemCharges(potion) == 1, "drunk")
    call TestAssertReal(GetWidgetLife(hero), 300, 0.01, "healed")
    call TestAssert(UnitUseItemPoint(hero, UnitAddItemById(hero, 'tpmn'), 0, 0) and Mana(hero) == 100, "another group")
    call TestWait(14)
    call TestReload()
    call TestAssert(not UnitUseItem(hero, other), "cooling down")
    call TestWait(1)
    call TestAssert(IssueImmediateOrderById(hero, 852008), "by order")
    call TestAssert(UnitItemInSlot(hero, 0) == null and uses == 3, "used up")
endfunction

function test_a_scroll_heals_friends_around takes nothing returns nothing
    local unit hero = Make('Kcpt', 0)
    local unit near = Make('kswd', 300)
    local unit far = Make('kswd', 900)
    local unit enemy = CreateUnit(Player(1), 'kswd', -200, 0, 0)
    local item scroll = UnitAddItemById(hero, 'tscr')
    call SetWidgetLife(far, 10)
    call SetWidgetLife(enemy, 10)
    call TestAssert(not UnitUseItem(hero, scroll), "nobody to heal")
    call SetWidgetLife(near, 10)
    call UnitUseItem(hero, scroll)
    call TestAssert(GetWidgetLife(near) == 60 and GetWidgetLife(far) == 10 and GetWidgetLife(enemy) == 10, "healed")
endfunction

function test_a_salve_is_carried_to_its_target_and_ends_on_damage takes nothing returns nothing
    local unit hero = Make('Kcpt', 0)
    local unit soldier = Make('kswd', 800)
    local item salve = UnitAddItemById(hero, 'tslv')
    local real life
    call SetWidgetLife(soldier, 10)
    call TestAssert(not UnitUseItem(hero, salve) and UnitUseItemTarget(hero, salve, soldier), "it needs a target")
    call TestWait(1)
    call TestReload()
    call TestAssert(UnitHasItem(hero, salve), "on the way")
    call TestWait(2)
    set life = GetWidgetLife(soldier)
    call TestWait(3)
    call TestAssertReal(GetWidgetLife(soldier), life + 30, 2, "ten a second")
    call UnitDamageTarget(hero, soldier, 1, true, false, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_UNIVERSAL, null)
    call TestWait(3)
    call TestAssertReal(GetWidgetLife(soldier), life + 30, 4, "ended")
endfunction

function test_a_timed_potion_wears_off takes nothing returns nothing
    local unit hero = Make('Kcpt', 0)
    call UnitUseItem(hero, UnitAddItemById(hero, 'tinv'))
    call TestReload()
    call TestAssert(BlzIsUnitInvulnerable(hero), "in force")
    call TestWait(3.1)
    call TestAssert(not BlzIsUnitInvulnerable(hero), "worn off")
endfunction

function test_power_ups_need_no_slot takes nothing returns nothing
    local unit hero = Make('Kcpt', 0)
    local item coins = CreateItem('tgld', 400, 0)
    loop
        exitwhen UnitAddItemById(hero, 'irng') == null
    endloop
    call UnitAddItemById(hero, 'tstr')
    call UnitAddItemById(hero, 'thea')
    call TestAssertInt(GetHeroStr(hero, false), 23, "strength")
    call TestAssertReal(GetWidgetLife(hero), 100 + 23 * 25 + 50, 0.01, "life")
    call SetUnitState(hero, UNIT_STATE_MANA, 0)
    call UnitAddItemById(hero, 'trun')
    call TestAssertReal(Mana(hero), 60, 0.01, "mana")
    call UnitAddItemById(hero, 'texp')
    call TestAssertInt(GetHeroXP(hero), 250, "experience")
    call UnitAddItemById(hero, 'tlvl')
    call TestAssertInt(GetHeroLevel(hero), 3, "level")
    call IssueTargetOrder(hero, "getitem", coins)
    call TestWait(4)
    call TestAssert(GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD) == 75 and GetItemTypeId(coins) == 0, "gold")
    call On(hero, EVENT_UNIT_PICKUP_ITEM, function RemoveIt)
    call UnitAddItemById(hero, 'tlum')
    call TestAssertInt(GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER), 40, "though a script removes it")
endfunction

function test_what_is_not_built_is_not_used_up takes nothing returns nothing
    local unit hero = Make('Kcpt', 0)
    local item wand = UnitAddItemById(hero, 'twnd')
    local item rune = UnitAddItemById(hero, 'todd')
    call TestAssert(not UnitUseItem(hero, wand) and GetItemCharges(wand) == 1, "the wand")
    call TestWait(3)
    call TestAssert(IsItemVisible(rune) and GetWidgetLife(rune) > 0, "the rune")
endfunction
