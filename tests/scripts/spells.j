// run: --map tests/maps/spellcraft
// Each mechanism of damage, healing and travel, with a reload in mid-effect. The mage's cast point is 0.5 s.

function reload_between takes real before, real after returns nothing
    call TestWait(before)
    call TestReload()
    call TestWait(after)
endfunction

function test_a_missile_follows_its_target takes nothing returns nothing
    local unit u = foe(500, 0)
    call start('Tbol')
    call cast_on("thunderbolt", u)
    call TestWait(0.6)
    call SetUnitX(u, 2000)
    call reload_between(0.5, 1.5)
    call first_hit(u, 2.5, "all the way")
    call TestAssert(is_stunned(u), "stunned")
endfunction

function test_an_area_spares_friends takes nothing returns nothing
    local unit u = foe(220, 0)
    local unit own = friend(0, 100)
    call start('Tstp')
    call cast("stomp")
    call TestWait(0.6)
    call took(u, 30, "by its edge")
    call took(own, 0, "a friend")
endfunction

function test_waves_share_their_total takes nothing returns nothing
    local unit u = foe(400, 0)
    call foe(400, 80)
    call start('Thai')
    call cast_at("blizzard", 400, 0)
    call reload_between(2, 3)
    call took(u, 45, "half of 30, three times")
endfunction

function test_a_fire_outlives_its_caster takes nothing returns nothing
    local unit u = foe(400, 0)
    call start('Tfla')
    call cast_at("flamestrike", 400, 0)
    call TestWait(1.6)
    call RemoveUnit(caster)
    call reload_between(0.5, 5)
    call took(u, 34, "three in full, and two embers")
endfunction

function test_a_fire_that_is_broken_off_never_starts takes nothing returns nothing
    local unit u = foe(400, 0)
    call start('Tfla')
    call cast_at("flamestrike", 400, 0)
    call TestWait(1.4)
    call cast("stop")
    call TestWait(5)
    call took(u, 0, "nothing")
endfunction

function test_a_chain_jumps_on_from_the_dead takes nothing returns nothing
    local unit a = foe(300, 0)
    local unit b = foe(550, 0)
    local unit c = foe(800, 0)
    local unit d = foe(1050, 0)
    call SetWidgetLife(a, 10)
    call start('Tchn')
    call cast_on("chainlightning", a)
    call reload_between(0.8, 2)
    call took(b, 50, "second")
    call took(c, 25, "third")
    call took(d, 0, "and last")
endfunction

function test_a_wave_spends_its_total takes nothing returns nothing
    local unit a = foe(200, 0)
    local unit c = foe(600, 0)
    call foe(400, 0)
    call start('Twav')
    call cast_on("shockwave", c)
    call reload_between(0.6, 2)
    call took(a, 60, "once")
    call took(c, 30, "what is left of 150")
endfunction

function test_spikes_throw_and_then_hurt takes nothing returns nothing
    local unit u = foe(300, 0)
    call start('Timp')
    call cast_at("impale", 400, 0)
    call TestWait(1)
    call TestAssert(GetUnitFlyHeight(u) > 200, "in the air")
    call took(u, 0, "and unhurt")
    call reload_between(0.1, 0.7)
    call took(u, 40, "on landing")
    call TestAssertReal(GetUnitFlyHeight(u), 0, 0, "down")
endfunction

function test_salvos_land_one_by_one takes nothing returns nothing
    local unit u = foe(500, 0)
    call start('Troc')
    call cast_at("clusterrockets", 500, 0)
    call reload_between(1.2, 2)
    call took(u, 30, "three")
    call first_hit(u, 1, "after their flight")
endfunction

function test_a_drain_snaps_when_stretched takes nothing returns nothing
    local unit u = foe(400, 0)
    call start('Tdrn')
    call SetWidgetLife(caster, 100)
    call cast_on("drain", u)
    call reload_between(1, 1.6)
    call SetUnitX(u, 1000)
    call TestWait(1)
    call took(u, 40, "two seconds' worth")
    call TestAssertReal(GetWidgetLife(caster), 143, 4, "gained")
    call TestAssertInt(GetUnitCurrentOrder(caster), 0, "over")
endfunction

function test_a_drain_overfills_its_caster_and_gives_to_friends takes nothing returns nothing
    local unit enemy = dummy(1, 'kdum', 300, 0)
    local unit own = dummy(0, 'kdum', 400, 0)
    call start('Tsip')
    call SetUnitState(caster, UNIT_STATE_MANA, 2000)
    call cast_on("drain", enemy)
    call TestWait(3.75)
    call TestAssert(GetUnitState(caster, UNIT_STATE_MANA) > 2020, "over its maximum")
    call cast("stop")
    call TestWait(20)
    call TestAssertReal(GetUnitState(caster, UNIT_STATE_MAX_MANA), 2000, 0.01, "for a while")
    call SetUnitState(own, UNIT_STATE_MANA, 0)
    call cast_on("drain", own)
    call TestWait(2.75)
    call has_mana(own, 60, "30 a second to a friend")
endfunction

function test_a_bomb_goes_off_once_however_it_dies takes nothing returns nothing
    local unit u = foe(80, 0)
    local unit outer = foe(-200, 0)
    call BlzSetUnitArmor(u, 0)
    call BlzSetUnitArmor(outer, 0)
    call start('Tbom')
    call cast_on("selfdestruct", u)
    call TestWait(1)
    call took(u, 200, "by order")
    call took(outer, 50, "further out")
    call start('Tbom')
    call KillUnit(caster)
    call took(outer, 100, "and when killed")
endfunction

function test_a_teleport_takes_the_nearest takes nothing returns nothing
    local unit near = CreateUnit(Player(0), 'kswd', -100, 0, 0)
    local unit far = CreateUnit(Player(0), 'kswd', -300, 0, 0)
    call start('Ttel')
    call cast_on("massteleport", friend(2000, 0))
    call reload_between(1, 1.6)
    call TestAssert(is_near(caster, 2000, 0, 200) and is_near(near, 2000, 0, 200), "two go")
    call TestAssert(is_near(far, -300, 0, 10), "and no more")
endfunction

function test_an_eye_sees_the_invisible takes nothing returns nothing
    local unit u = foe(3000, 0)
    call UnitAddAbility(u, 'Apiv')
    call start('Teye')
    call cast_at("farsight", 2800, 0)
    call reload_between(1, 2)
    call TestAssert(IsUnitVisible(u, Player(0)), "seen")
    call TestWait(1)
    call TestAssert(IsFoggedToPlayer(3000, 0, Player(0)) and IsUnitInvisible(u, Player(0)), "for a while")
endfunction

function count_item takes nothing returns nothing
    if GetItemTypeId(GetEnumItem()) != 'trun' and GetItemLevel(GetEnumItem()) == 1 then
        set dummies = dummies + 1
    endif
endfunction

function test_an_item_is_exchanged_for_one_of_its_level takes nothing returns nothing
    local item old = CreateItem('trun', 200, 0)
    call start(0)
    call UnitUseItemTarget(caster, UnitAddItemById(caster, 'tdie'), old)
    call TestWait(0.1)
    call EnumItemsInRect(Rect(100, -100, 300, 100), null, function count_item)
    call TestAssert(GetItemTypeId(old) == 0 and dummies == 1, "exchanged")
endfunction
