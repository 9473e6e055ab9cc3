function test_an_effect_hangs_on_its_host_until_destroyed takes nothing returns nothing
    local unit host = CreateUnit(Player(0), 'kswd', 0, 0, 0)
    local effect halo = AddSpecialEffectTarget("art\\Halo.mdl", host, "overhead")
    call AddSpecialEffect("art\\Halo.mdl", 100, 100)
    call TestReload()
    call TestAssertInt(TestEffectCount(host, "halo"), 1, "on the host")
    call TestAssertInt(TestEffectCount(null, "halo"), 2, "anywhere")
    call DestroyEffect(halo)
    call DestroyEffect(halo)
    call TestAssertInt(TestEffectCount(host, "halo"), 0, "destroyed")
endfunction

function test_an_effect_goes_with_its_host takes nothing returns nothing
    local unit host = CreateUnit(Player(0), 'kswd', 0, 0, 0)
    call AddSpecialEffectTarget("art\\Halo.mdl", host, "origin")
    call RemoveUnit(host)
    call TestAssert(AddSpecialEffectTarget("art\\Halo.mdl", host, "origin") == null, "none on a removed unit")
    call TestWait(0.1)
    call TestAssertInt(TestEffectCount(null, "halo"), 0, "effects")
endfunction

function test_only_a_free_effect_moves takes nothing returns nothing
    local effect free = AddSpecialEffect("a.mdl", 1, 2)
    local effect hung = AddSpecialEffectTarget("a.mdl", CreateUnit(Player(0), 'kswd', 300, 0, 0), "origin")
    call BlzSetSpecialEffectX(free, 50)
    call BlzSetSpecialEffectHeight(free, 70)
    call BlzSetSpecialEffectX(hung, 50)
    call TestAssertReal(BlzGetLocalSpecialEffectX(free), 50, 0, "x")
    call TestAssertReal(BlzGetLocalSpecialEffectY(free), 2, 0, "y")
    call TestAssertReal(BlzGetLocalSpecialEffectZ(free), 70, 0, "z")
    call TestAssertReal(BlzGetLocalSpecialEffectX(hung), 0, 0, "attached")
endfunction

function test_spell_effects_need_an_ability_or_a_buff takes nothing returns nothing
    call TestAssert(AddSpellEffectById('Kmnd', EFFECT_TYPE_CASTER, 0, 0) != null, "ability")
    call TestAssert(AddSpellEffect("Bcmd", EFFECT_TYPE_TARGET, 0, 0) != null, "buff")
    call TestAssert(AddSpellEffectById('none', EFFECT_TYPE_TARGET, 0, 0) == null, "neither")
endfunction

function test_lightning_keeps_its_colour takes nothing returns nothing
    local lightning bolt = AddLightning("CLPB", false, 0, 0, 100, 100)
    call TestAssertReal(GetLightningColorA(bolt), 1, 0, "opaque at first")
    call SetLightningColor(bolt, 0.25, 0.5, 2, 1)
    call TestReload()
    call TestAssertReal(GetLightningColorG(bolt), 0.5, 0, "green")
    call TestAssertReal(GetLightningColorB(bolt), 1, 0, "at most 1")
    call TestAssert(DestroyLightning(bolt) and not DestroyLightning(bolt), "destroyed once")
endfunction
