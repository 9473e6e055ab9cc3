function test_a_unit_lifts_the_mask_and_leaves_fog takes nothing returns nothing
    local unit scout = CreateUnit(Player(0), 'kwrk', 0, 0, 0)
    local unit enemy = CreateUnit(Player(1), 'kfrm', 512, 0, 0)
    call TestAssert(IsVisibleToPlayer(500, 0, Player(0)) and IsUnitVisible(enemy, Player(0)), "seen at once")
    call TestAssert(IsLocationMaskedToPlayer(Location(3000, 0), Player(0)), "far away")
    call TestAssert(IsUnitMasked(enemy, Player(2)), "to a third player")
    call SetUnitPosition(scout, 3000, 0)
    call TestReload()
    call TestAssert(IsFoggedToPlayer(500, 0, Player(0)) and IsUnitFogged(enemy, Player(0)), "left behind")
    call TestAssert(IsLocationVisibleToPlayer(Location(3000, 0), Player(0)), "arrived")
endfunction

function test_fog_and_mask_switch_off_and_on_again takes nothing returns nothing
    call SetFogStateRadius(Player(0), FOG_OF_WAR_FOGGED, 0, 0, 500, false)
    call FogEnable(false)
    call TestAssert(IsFogMaskEnabled() and not IsFogEnabled(), "switches")
    call TestAssert(IsVisibleToPlayer(0, 0, Player(0)) and IsMaskedToPlayer(3000, 0, Player(0)), "no fog")
    call FogMaskEnable(false)
    call TestAssert(IsVisibleToPlayer(3000, 0, Player(0)), "neither")
    call FogEnable(true)
    call TestAssert(IsFoggedToPlayer(3000, 0, Player(0)), "no mask")
    call FogMaskEnable(true)
    call TestAssert(IsFoggedToPlayer(0, 0, Player(0)) and IsMaskedToPlayer(3000, 0, Player(0)), "both")
endfunction

function test_a_state_is_set_once takes nothing returns nothing
    call SetFogStateRect(Player(0), FOG_OF_WAR_VISIBLE, Rect(0, 0, 512, 512), false)
    call TestAssert(IsVisibleToPlayer(511, 511, Player(0)) and IsMaskedToPlayer(512, 0, Player(0)), "the rect")
    call TestWait(0.5)
    call TestAssert(IsLocationFoggedToPlayer(Location(0, 0), Player(0)), "a moment later")
    call SetFogStateRadiusLoc(Player(0), FOG_OF_WAR_MASKED, Location(0, 0), 1000, false)
    call TestAssert(IsMaskedToPlayer(0, 0, Player(0)), "masked again")
endfunction

function test_a_modifier_works_while_it_runs takes nothing returns nothing
    local fogmodifier lamp = CreateFogModifierRadiusLoc(Player(0), FOG_OF_WAR_VISIBLE, Location(0, 0), 500, true, false)
    call TestAssert(IsMaskedToPlayer(0, 0, Player(0)), "not started")
    call SetPlayerAlliance(Player(0), Player(1), ALLIANCE_SHARED_VISION, true)
    call FogModifierStart(lamp)
    call TestReload()
    call TestAssert(IsVisibleToPlayer(0, 0, Player(0)) and IsVisibleToPlayer(0, 0, Player(1)), "running")
    call FogModifierStop(lamp)
    call TestAssert(IsFoggedToPlayer(0, 0, Player(0)), "stopped")
    call DestroyFogModifier(lamp)
    call FogModifierStart(lamp)
    call TestAssert(IsFoggedToPlayer(0, 0, Player(0)), "destroyed")
    call CreateUnit(Player(0), 'kwrk', 0, 0, 0)
    call FogModifierStart(CreateFogModifierRect(Player(0), FOG_OF_WAR_MASKED, GetWorldBounds(), false, true))
    call TestAssert(IsMaskedToPlayer(0, 0, Player(0)), "after units")
endfunction

function test_invisibility_detection_and_shared_eyes takes nothing returns nothing
    local unit watcher = CreateUnit(Player(0), 'kwrk', 0, 0, 0)
    local unit spy = CreateUnit(Player(1), 'kwrk', 500, 0, 0)
    call UnitAddAbility(spy, 'Apiv')
    call TestAssert(IsUnitInvisible(spy, Player(0)) and not IsUnitVisible(spy, Player(0)), "invisible")
    call TestAssert(not IsUnitInvisible(spy, Player(1)), "to its owner")
    call UnitAddAbility(watcher, 'Atru')
    call TestAssert(IsUnitDetected(spy, Player(0)) and IsUnitVisible(spy, Player(0)), "detected")
    call UnitShareVision(watcher, Player(2), true)
    call TestAssert(IsUnitVisible(spy, Player(2)), "through a shared detector")
    call UnitShareVision(watcher, Player(2), false)
    call TestAssert(IsUnitFogged(watcher, Player(2)), "no longer shared")
endfunction

function test_a_crippled_player_shows_buildings takes nothing returns nothing
    local unit farm = CreateUnit(Player(1), 'kfrm', 0, 0, 0)
    local force enemies = CreateForce()
    call ForceAddPlayer(enemies, Player(0))
    call CripplePlayer(Player(1), enemies, true)
    call TestAssert(IsUnitVisible(farm, Player(0)) and not IsUnitVisible(farm, Player(2)), "exposed")
    call CripplePlayer(Player(1), CreateForce(), false)
    call TestAssert(IsUnitFogged(farm, Player(0)), "no longer")
endfunction

function test_occluder_height_counts_at_once takes nothing returns nothing
    local destructable tree = CreateDestructable('Dtre', 320, 64, 0, 1, 0)
    call CreateUnit(Player(0), 'kwrk', 64, 64, 0)
    call TestAssert(IsMaskedToPlayer(576, 64, Player(0)), "behind the tree")
    call SetDestructableOccluderHeight(tree, 0)
    call TestAssert(IsVisibleToPlayer(576, 64, Player(0)), "over the tree")
endfunction
