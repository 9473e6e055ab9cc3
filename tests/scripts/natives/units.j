// run: --map tests/maps/natives
// Units, their abilities, and other widgets.

function test_the_ways_to_make_a_unit takes nothing returns nothing
    set one = CreateUnitByName(Player(1), "swordsman", 100, 200, 90)
    call TestAssert(GetUnitTypeId(one) == 'kswd' and IsAt(GetUnitLoc(one), 100, 200), "by name")
    set one = CreateUnitAtLoc(Player(1), 'karc', Location(500, 600), 90)
    call TestAssert(GetUnitTypeId(one) == 'karc' and IsAt(GetUnitLoc(one), 500, 600), "at a location")
    set one = CreateUnitAtLocByName(Player(1), "bowman", Location(900, 0), 90)
    call TestAssert(GetUnitTypeId(one) == 'karc' and IsAt(GetUnitLoc(one), 900, 0), "both")
    call TestAssert(CreateUnitByName(Player(1), "nobody", 0, 0, 0) == null and UnitId2String('karc') == "bowman", "names")
    call SetUnitPositionLoc(one, Location(-700, 100))
    call TestAssert(IsUnitInRangeLoc(one, Location(-700, 200), 70) and not IsUnitInRangeLoc(one, Location(-700, 200), 60), "moved")
endfunction

function test_skins_and_names takes nothing returns nothing
    local item gem = BlzCreateItemWithSkin('gem0', 0, 500, 'irng')
    set one = BlzCreateUnitWithSkin(Player(0), 'Kcpt', 0, 0, 0, 'karc')
    call TestAssert(BlzGetUnitSkin(one) == 'karc' and BlzGetItemSkin(gem) == 'irng' and GetUnitTypeId(one) == 'Kcpt', "made")
    call BlzSetUnitSkin(one, 'kswd')
    call BlzSetItemSkin(gem, 'ipot')
    call TestAssert(BlzGetUnitSkin(one) == 'kswd' and BlzGetItemSkin(gem) == 'ipot', "changed")
    call BlzSetUnitName(one, "Marshal")
    call BlzSetHeroProperName(one, "Wynn")
    call TestAssertString(GetHeroProperName(one) + GetUnitName(one), "WynnMarshal", "names")
endfunction

function test_a_unit_gives_its_types_numbers takes nothing returns nothing
    set one = Make(0, 'khwk', 0, 0)
    call SetUnitMoveSpeed(one, 200)
    call SetUnitTurnSpeed(one, 0.25)
    call SetUnitPropWindow(one, 2)
    call SetUnitAcquireRange(one, 300)
    call SetUnitFlyHeight(one, 10, 0)
    call TestAssert(GetUnitTurnSpeed(one) == 0.25 and GetUnitPropWindow(one) == 2 and GetUnitAcquireRange(one) == 300, "its own")
    call TestAssert(GetUnitDefaultMoveSpeed(one) == 360 and GetUnitDefaultTurnSpeed(one) == 0.6, "speeds")
    call TestAssert(GetUnitDefaultPropWindow(one) == 60 and GetUnitDefaultAcquireRange(one) == 650, "the window is in degrees")
    call TestAssert(GetUnitDefaultFlyHeight(one) == 260 and GetUnitFlyHeight(one) == 10, "heights")
    call TestAssert(GetUnitPointValue(one) == 60 and GetUnitPointValueByType('kswd') == 40, "points")
    call TestAssert(BlzGetUnitCollisionSize(one) == 8 and GetUnitFoodMade(Make(0, 'kfrm', 1000, 0)) == 8, "size and food")
    call TestAssert(BlzGetUnitMaxHP(one) == 480 and BlzGetUnitMaxMana(Make(0, 'mage', 0, 0)) == 200, "maximums")
    call TestAssert(BlzGetUnitBaseDamage(one, 0) == 17 and BlzGetUnitDiceNumber(one, 0) == 1 and BlzGetUnitDiceSides(one, 0) == 5, "dice")
    call BlzSetUnitAttackCooldown(one, BlzGetUnitAttackCooldown(one, 0) + 1, 0)
    call Near(BlzGetUnitAttackCooldown(one, 0), 2.7, "cooldown")
    call TestAssert(GetUnitLevel(one) == 3 and GetUnitFoodUsed(one) == 3 and GetFoodUsed('kswd') == 2, "level and food")
    call TestAssert(GetUnitRace(one) == RACE_HUMAN and IsUnitRace(one, RACE_HUMAN) and not IsUnitRace(one, RACE_ORC), "race")
    call TestAssert(IsUnitIdType('khwk', UNIT_TYPE_FLYING) and not IsUnitIdType('kswd', UNIT_TYPE_FLYING), "by type")
    call TestAssert(IsHeroUnitId('Kcpt') and not IsHeroUnitId('kswd'), "heroes")
endfunction

function test_a_unit_answers_what_it_is takes nothing returns nothing
    set one = Make(2, 'kwrk', 0, 0)
    set other = Make(24, 'wwlf', 3000, 0)
    call TestAssert(IsUnit(one, one) and not IsUnit(one, other), "itself")
    call TestAssert(IsUnitOwnedByPlayer(one, Player(2)) and not IsUnitOwnedByPlayer(one, Player(0)), "owner")
    call TestAssert(IsUnitAlly(one, Player(0)) and not IsUnitAlly(other, Player(0)), "ally")
    call TestAssert(IsUnitEnemy(other, Player(0)) and not IsUnitEnemy(one, Player(0)), "enemy")
    call TestAssert(UnitRemoveType(one, UNIT_TYPE_PEON) and not IsUnitType(one, UNIT_TYPE_PEON), "class")
    call TestAssert(UnitCanSleep(other) and not UnitCanSleep(one) and not UnitCanSleepPerm(other), "sleep")
    call UnitAddAbility(other, 'Asla')
    call UnitAddSleepPerm(other, true)
    call TestAssert(UnitCanSleepPerm(other) and not UnitIgnoreAlarmToggled(one), "always")
    call UnitIgnoreAlarm(one, true)
    call TestAssert(UnitIgnoreAlarmToggled(one) and BlzIsUnitSelectable(one), "alarms")
    call UnitAddAbility(one, 'Aloc')
    call TestAssert(not BlzIsUnitSelectable(one), "a locust")
endfunction

function test_food_pathing_and_ends takes nothing returns nothing
    set one = Make(0, 'kswd', 0, 0)
    set other = Make(0, 'kswd', 500, 0)
    call SetUnitUseFood(one, false)
    call TestAssertInt(GetPlayerState(Player(0), PLAYER_STATE_RESOURCE_FOOD_USED), 2, "one eats")
    call SetUnitPathing(other, false)
    call SetUnitPosition(other, 0, 0)
    call TestAssert(IsAt(GetUnitLoc(other), 0, 0), "in the other's place")
    call BlzUnitCancelTimedLife(one)
    call TestAssert(UnitAlive(one), "it has no timed life")
    call UnitApplyTimedLife(one, 'BTLF', 60)
    call BlzUnitCancelTimedLife(one)
    call SetUnitExploded(other, true)
    call KillUnit(other)
    call TestWait(6)
    call TestAssert(not UnitAlive(one) and GetUnitTypeId(one) == 'kswd' and GetUnitTypeId(other) == 0, "only one leaves a corpse")
endfunction

function test_a_hidden_pause_holds_a_unit_all_the_same takes nothing returns nothing
    set one = Make(0, 'kswd', 0, 0)
    call IssuePointOrder(one, "move", 1000, 0)
    call BlzPauseUnitEx(one, true)
    call TestWait(1)
    call TestAssert(GetUnitX(one) == 0 and not IsUnitPaused(one), "held")
    call PauseUnit(one, true)
    call TestAssert(IsUnitPaused(one), "openly")
    call BlzPauseUnitEx(one, false)
    call TestWait(1)
    call TestAssert(GetUnitX(one) > 200, "freed")
endfunction

function test_turning_slowly_and_at_once takes nothing returns nothing
    set one = Make(0, 'kswd', 0, 0)
    set other = Make(0, 'kswd', 500, 0)
    call SetUnitFacingTimed(one, 170, 10)
    call SetUnitFacingTimed(other, 170, 0.5)
    call TestWait(0.5)
    call TestReload()
    call Near(GetUnitFacing(other), 170, "under one is the usual rate")
    call TestAssertReal(GetUnitFacing(one), 57, 2, "a tenth of 0.6 radians in 30 ms")
    call TestWait(2)
    call Near(GetUnitFacing(one), 170, "it arrives")
    call BlzSetUnitFacingEx(one, -90)
    call Near(GetUnitFacing(one), 270, "at once")
endfunction

function test_a_flyer_climbs_at_its_rate takes nothing returns nothing
    set one = Make(0, 'khwk', 0, 0)
    call PauseUnit(one, true)
    call SetUnitFlyHeight(one, 60, 100)
    call TestWait(1)
    call TestReload()
    call Near(GetUnitFlyHeight(one), 160, "half way")
    call TestWait(2)
    call Near(GetUnitFlyHeight(one), 60, "it stops")
endfunction

function test_an_interrupted_swing_lands_later takes nothing returns nothing
    set one = Make(0, 'kswd', 0, 0)
    set other = Make(1, 'mage', 100, 0)
    call PauseUnit(other, true)
    call IssueTargetOrder(one, "attack", other)
    loop
        exitwhen TestAnimation(one) == "attack"
        call TestWait(0)
    endloop
    call TestWait(0.3)
    call BlzUnitInterruptAttack(one)
    call TestWait(0.3)
    call Near(GetWidgetLife(other), 400, "past the damage point")
    call TestWait(3)
    call TestAssert(GetWidgetLife(other) < 400, "the attack goes on")
endfunction

function test_levels_costs_and_cooldowns takes nothing returns nothing
    set one = Make(0, 'mage', 0, 0)
    set other = Make(1, 'mage', 300, 0)
    call TestAssert(IncUnitAbilityLevel(one, 'Nbol') == 2 and DecUnitAbilityLevel(one, 'Nbol') == 1, "levels")
    call TestAssert(UnitMakeAbilityPermanent(one, true, 'Nbol') and not UnitMakeAbilityPermanent(one, true, 'Kmnd'), "only its own")
    call BlzSetUnitAbilityManaCost(one, 'Nbol', 0, 20)
    call BlzSetUnitAbilityCooldown(one, 'Nbol', 0, 30)
    call TestAssert(BlzGetAbilityManaCost('Nbol', 1) == 60 and BlzGetAbilityCooldown('Nbol', 0) == 6, "the table's")
    call TestAssert(BlzGetUnitAbilityManaCost(one, 'Nbol', 0) == 20 and BlzGetUnitAbilityCooldown(one, 'Nbol', 0) == 30, "its own")
    call IssueTargetOrder(one, "thunderbolt", other)
    call TestWait(1)
    call TestAssert(GetUnitState(one, UNIT_STATE_MANA) == 180 and BlzGetUnitAbilityCooldownRemaining(one, 'Nbol') > 28, "paid")
    call BlzEndUnitAbilityCooldown(one, 'Nbol')
    call Near(BlzGetUnitAbilityCooldownRemaining(one, 'Nbol'), 0, "ended")
    call BlzStartUnitAbilityCooldown(one, 'Nbol', 4)
    call Near(BlzGetUnitAbilityCooldownRemaining(one, 'Nbol'), 4, "started")
    call UnitResetCooldown(one)
    call BlzUnitDisableAbility(one, 'Nbol', true, false)
    call TestAssert(not IssueTargetOrder(one, "thunderbolt", other), "disabled")
    call BlzUnitDisableAbility(one, 'Nbol', false, false)
    call SetPlayerAbilityAvailable(Player(0), 'Nbol', false)
    call TestAssert(not IssueTargetOrder(one, "thunderbolt", other), "unavailable")
    call SetPlayerAbilityAvailable(Player(0), 'Nbol', true)
    call TestAssert(IssueTargetOrder(one, "thunderbolt", other), "ready again")
endfunction

function test_an_abilitys_art takes nothing returns nothing
    call TestAssertString(GetAbilityEffectById('Nbol', EFFECT_TYPE_TARGET, 5), "bruise.mdl", "past the end is the last")
    call TestAssertString(GetAbilityEffect("Nbol", EFFECT_TYPE_CASTER, 0), "throw.mdl", "by its code")
    call TestAssertString(GetAbilitySoundById('Nbol', SOUND_TYPE_EFFECT) + GetAbilitySound("Nbol", SOUND_TYPE_EFFECT_LOOPED), "ClangHum", "sounds")
endfunction

function test_destructables takes nothing returns nothing
    local destructable rock = CreateDestructableZ('Drok', 512, 1024, 0, 0, 1, 0)
    call TestAssert(GetDestructableTypeId(rock) == 'Drok' and GetDestructableName(rock) == "Boulder", "type")
    call TestAssert(GetDestructableX(rock) == 512 and GetDestructableY(rock) == 1024, "place")
    call TestAssert(GetWidgetX(rock) == 512 and GetWidgetY(rock) == 1024, "as a widget")
    call SetDestructableMaxLife(rock, 100)
    call SetDestructableOccluderHeight(rock, 70)
    call TestAssert(GetDestructableMaxLife(rock) == 100 and GetDestructableLife(rock) == 100, "life")
    call Near(GetDestructableOccluderHeight(rock), 70, "height")
    call SetDestructableInvulnerable(rock, true)
    call TestAssert(not UnitDamageTarget(Make(0, 'mage', 0, 0), rock, 5, false, false, null, null, null), "unhurt")
    call TestAssert(IsDestructableInvulnerable(rock), "and says so")
    call KillDestructable(rock)
    call Near(GetDestructableLife(rock), 0, "killed")
endfunction

function test_a_bridge_raises_the_ground takes nothing returns nothing
    local destructable bridge = CreateDestructableZ('Dbrg', 0, 0, 90, 0, 1, 0)
    set one = Make(0, 'khwk', 0, 0)
    call TestAssert(GetLocationZ(Location(0, 0)) == 90 and GetLocationZ(Location(1500, 0)) == 0, "over it and beside it")
    call TestAssert(BlzGetUnitZ(one) == 90 and BlzGetLocalUnitZ(one) == 90, "under a unit")
    call KillDestructable(bridge)
    call Near(GetLocationZ(Location(0, 0)), 0, "once it has fallen")
endfunction

function IsGem takes nothing returns boolean
    return GetItemTypeId(GetFilterItem()) == 'gem0'
endfunction

function NoteItem takes nothing returns nothing
    call Hear(I2S(R2I(GetItemY(GetEnumItem()))))
endfunction

function IsRock takes nothing returns boolean
    return GetDestructableTypeId(GetFilterDestructable()) == 'Drok'
endfunction

function NoteDestructable takes nothing returns nothing
    call Hear(GetDestructableName(GetEnumDestructable()))
endfunction

function test_items_and_destructables_are_filtered takes nothing returns nothing
    call CreateItem('gem0', 0, 300)
    call CreateItem('irng', 0, 600)
    call CreateDestructable('Drok', 512, 1024, 0, 1, 0)
    call EnumItemsInRect(GetWorldBounds(), Filter(function IsGem), function NoteItem)
    call EnumDestructablesInRect(GetWorldBounds(), Filter(function IsRock), function NoteDestructable)
    call Heard("300 Boulder ")
    call TestAssert(IsItemIdPawnable('irng') and IsItemIdSellable('irng'), "a ring is traded")
    call TestAssert(not IsItemIdPawnable('gem0') and not IsItemIdSellable('gem0'), "a gem is not")
endfunction

function test_mines_and_markets takes nothing returns nothing
    local unit market = Make(27, 'mrkt', 0, 0)
    set one = Make(27, 'wmin', 2000, 0)
    call SetResourceAmount(one, 100)
    call AddResourceAmount(one, -30)
    call TestAssertInt(GetResourceAmount(one), 70, "gold")
    call Make(0, 'Kcpt', 200, 0)
    call Make(0, 'khal', -2000, 0)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 1000)
    call SetItemTypeSlots(market, 0)
    call AddItemToStock(market, 'ipot', 1, 1)
    call TestAssert(not IssueNeutralImmediateOrderById(Player(0), market, 'ipot'), "no slot")
    call SetItemTypeSlots(market, 1)
    call AddItemToStock(market, 'ipot', 1, 1)
    call TestAssert(IssueNeutralImmediateOrderById(Player(0), market, 'ipot'), "a slot")
    call SetUnitTypeSlots(market, 5)
    call AddUnitToStock(market, 'kswd', 2, 2)
    call TestAssert(IssueNeutralImmediateOrderById(Player(0), market, 'kswd'), "in stock")
    call RemoveUnitFromAllStock('kswd')
    call TestAssert(not IssueNeutralImmediateOrderById(Player(0), market, 'kswd'), "removed")
    call TestAssert(IssueNeutralTargetOrderById(Player(0), market, OrderId("neutralinteract"), Make(0, 'Kcpt', -250, 0)), "a patron")
    call TestAssert(IssueNeutralPointOrder(Player(0), market, "neutraldetectaoe", 3000, 3000), "a look")
    call TestWait(1)
    call TestAssert(IssueNeutralPointOrderById(Player(0), market, OrderId("neutraldetectaoe"), 3000, -3000), "another")
    call TestWait(1)
    call TestAssert(IsVisibleToPlayer(3000, 3000, Player(0)) and IsVisibleToPlayer(3000, -3000, Player(0)), "both are seen")
endfunction

function test_pools_and_random_types takes nothing returns nothing
    local unitpool pool = CreateUnitPool()
    local itempool loot = CreateItemPool()
    call UnitPoolAddUnitType(pool, 'kswd', 1000)
    call UnitPoolAddUnitType(pool, 'karc', 1)
    call UnitPoolRemoveUnitType(pool, 'kswd')
    call TestAssertInt(GetUnitTypeId(PlaceRandomUnit(pool, Player(0), 0, 0, 0)), 'karc', "what is left")
    call ItemPoolAddItemType(loot, 'gem0', 1)
    call DestroyUnitPool(pool)
    call DestroyItemPool(loot)
    call TestAssert(PlaceRandomUnit(pool, Player(0), 0, 0, 0) == null and PlaceRandomItem(loot, 0, 0) == null, "destroyed")
    call TestAssert(ChooseRandomCreep(5) == 'wogr' and ChooseRandomNPBuilding() == 'mrkt', "the only ones that fit")
endfunction

function test_fields_by_their_codes takes nothing returns nothing
    local item gem = CreateItem('gem0', 0, 500)
    set one = Make(0, 'Kcpt', 0, 0)
    call BlzSetUnitIntegerField(one, UNIT_IF_STRENGTH, 30)
    call BlzSetUnitRealField(one, UNIT_RF_DEFENSE, 9)
    call BlzSetUnitWeaponIntegerField(one, UNIT_WEAPON_IF_ATTACK_DAMAGE_BASE, 0, 50)
    call BlzSetUnitWeaponRealField(one, UNIT_WEAPON_RF_ATTACK_RANGE, 0, 400)
    call BlzSetItemIntegerField(gem, ITEM_IF_NUMBER_OF_CHARGES, 4)
    call BlzSetItemBooleanField(gem, ITEM_BF_CAN_BE_SOLD_TO_MERCHANTS, true)
    call TestAssert(GetHeroStr(one, false) == 30 and BlzGetUnitArmor(one) == 9 and BlzGetUnitBaseDamage(one, 0) == 50, "set")
    call TestAssert(GetItemCharges(gem) == 4 and IsItemPawnable(gem) and BlzGetItemIntegerField(gem, ITEM_IF_LEVEL) == 2, "item")
    call TestAssert(ConvertDefenseType(BlzGetUnitIntegerField(one, UNIT_IF_DEFENSE_TYPE)) == DEFENSE_TYPE_HERO, "defence")
    call Near(BlzGetUnitRealField(one, UNIT_RF_CAST_POINT), 0.4, "cast point")
    call Near(BlzGetUnitWeaponRealField(one, UNIT_WEAPON_RF_ATTACK_RANGE, 0), 400, "range")
    call TestAssert(not BlzSetUnitRealField(one, UNIT_RF_CAST_POINT, 0), "one that is not built says so")
endfunction
