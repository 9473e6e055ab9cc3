// run: --edition roc
// run: --edition tft

function Slay takes unit killer, integer slot, integer kind returns nothing
    local unit victim = CreateUnit(Player(slot), kind, 0, 200, 0)
    call UnitDamageTarget(killer, victim, 100000, true, false, ATTACK_TYPE_CHAOS, DAMAGE_TYPE_UNIVERSAL, null)
endfunction

function ByEdition takes integer roc, integer tft returns integer
    if VersionGet() == VERSION_REIGN_OF_CHAOS then
        return roc
    endif
    return tft
endfunction

function test_experience_follows_the_edition takes nothing returns nothing
    local unit hero = CreateUnit(Player(0), 'Hpal', 0, 0, 0)
    call Slay(hero, 1, 'hfoo')
    call TestAssertInt(GetHeroXP(hero), 40, "a footman")
    call Slay(hero, PLAYER_NEUTRAL_AGGRESSIVE, 'nkob')
    call TestAssertInt(GetHeroXP(hero), ByEdition(65, 60), "a kobold")
endfunction

function test_only_the_expansion_has_global_experience takes nothing returns nothing
    local unit hero = CreateUnit(Player(0), 'Hpal', 3000, 0, 0)
    call Slay(CreateUnit(Player(0), 'hfoo', 0, 0, 0), 1, 'hfoo')
    call TestAssertInt(GetHeroXP(hero), ByEdition(0, 40), "from afar")
endfunction

function test_only_the_first_edition_rewards_towers takes nothing returns nothing
    local unit hero = CreateUnit(Player(0), 'Hpal', 0, 0, 0)
    call Slay(CreateUnit(Player(0), 'hgtw', 500, 0, 0), 1, 'hfoo')
    call TestAssertInt(GetHeroXP(hero), ByEdition(40, 0), "a tower's kill")
endfunction

function test_the_ultimate_needs_level_six takes nothing returns nothing
    local unit hero = CreateUnit(Player(0), 'Hpal', 0, 0, 0)
    call SetHeroLevel(hero, 5, false)
    call TestAssert(not IssueImmediateOrderById(hero, 'AHre'), "level 5")
    call SetHeroLevel(hero, 6, false)
    call TestAssert(IssueImmediateOrderById(hero, 'AHre') and GetUnitAbilityLevel(hero, 'AHre') == 1, "level 6")
endfunction
