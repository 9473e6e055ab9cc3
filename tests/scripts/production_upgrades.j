// run: --map tests/maps/production
// What upgrades do.

function MaxLife takes unit which returns real
    return GetUnitState(which, UNIT_STATE_MAX_LIFE)
endfunction

function test_upgrades_reach_old_and_new_units_that_use_them takes nothing returns nothing
    local unit old = Make('prec', 0, 0)
    local unit other = Make('karc', 300, 0)
    local real otherLife = MaxLife(other)
    call SetPlayerTechResearched(Player(0), 'Parm', 2)
    call AddPlayerTechResearched(Player(0), 'Pfit', 1)
    call TestReload()
    call TestAssertReal(MaxLife(old), 700, 0.1, "half more, and a hundred")
    call TestAssertReal(BlzGetUnitArmor(old), 6, 0, "armour")
    call TestAssertReal(GetUnitMoveSpeed(old), 280, 0, "speed")
    call TestAssertReal(GetUnitState(old, UNIT_STATE_MAX_MANA), 150, 0, "mana")
    call TestAssertInt(GetUnitAbilityLevel(old, 'Pfoc'), 2, "an ability's level")
    call TestAssertReal(GetWidgetLife(Make('prec', 600, 0)), 700, 0.1, "a new one")
    call TestAssertInt(GetUnitAbilityLevel(Make('prec', 900, 0), 'Pfoc'), 2, "a new one's ability")
    call TestAssertReal(MaxLife(other), otherLife, 0, "another type")
    call TestAssertReal(MaxLife(CreateUnit(Player(1), 'prec', 3000, 0, 0)), 400, 0, "another player")
    call BlzDecPlayerTechResearched(Player(0), 'Pfit', 1)
    call TestAssertReal(MaxLife(old), 600, 0.1, "taken back")
    call TestAssertInt(GetUnitAbilityLevel(old, 'Pfoc'), 1, "its level taken back")
endfunction

function test_upgrades_change_how_a_unit_fights takes nothing returns nothing
    local unit fighter = Make('prec', 0, 0)
    local unit victim = CreateUnit(Player(1), 'prec', 480, 0, 0)
    call PauseUnit(victim, true)
    call SetWidgetLife(fighter, 100)
    call SetPlayerTechResearched(Player(0), 'Pkey', 1)
    call SetUnitFacing(fighter, 0)
    call IssueTargetOrder(fighter, "attack", victim)
    call TestWait(1.5)
    call TestAssertReal(GetUnitX(fighter), 0, 1, "it has the range")
    call TestAssertReal(GetWidgetLife(victim), 400 - 101, 5, "one blow")
    call TestAssertReal(GetWidgetLife(fighter), 115, 0.5, "regeneration")
endfunction

function test_only_some_upgrades_go_with_a_unit_to_a_new_owner takes nothing returns nothing
    local unit turncoat = Make('prec', 0, 0)
    call SetPlayerTechResearched(Player(0), 'Parm', 1)
    call SetPlayerTechResearched(Player(0), 'Pfit', 1)
    call SetUnitOwner(turncoat, Player(1), true)
    call TestReload()
    call TestAssertReal(MaxLife(turncoat), 500, 0.1, "life")
    call TestAssertReal(BlzGetUnitArmor(turncoat), 2, 0, "armour")
    call SetPlayerTechResearched(Player(1), 'Pfit', 2)
    call TestAssertReal(MaxLife(turncoat), 600, 0.1, "the higher level counts")
endfunction

function test_an_upgrade_swaps_one_type_for_another takes nothing returns nothing
    local unit hall = Make('phal', 0, 0)
    local unit old = Make('prec', 600, 0)
    call SetPlayerTechMaxAllowed(Player(0), 'pvet', 0)
    call TestAssert(not IssueImmediateOrderById(hall, 'pvet'), "not yet")
    call IssueImmediateOrderById(hall, 'Pchg')
    call IssueImmediateOrderById(hall, 'prec')
    call TestWait(15.1)
    call TestAssertInt(GetUnitTypeId(old), 'pvet', "one in the field")
    call TestAssertInt(GetUnitTypeId(recruit), 'pvet', "one that was queued")
    call TestAssert(not IssueImmediateOrderById(hall, 'prec'), "the old type is gone")
    call TestAssert(IssueImmediateOrderById(hall, 'pvet'), "the new one has come")
    set old = Make('prec', 900, 0)
    call TestWait(0.1)
    call TestAssertInt(GetUnitTypeId(old), 'pvet', "one that a script makes")
endfunction
