// run: --map tests/maps/idioms --edition roc

function test_a_hero_has_an_inventory_that_its_list_lacks takes nothing returns nothing
    call TestAssertInt(UnitInventorySize(CreateUnit(Player(0), 'Ihro', 0, 0, 0)), 6, "a hero's slots")
    call TestAssertInt(UnitInventorySize(CreateUnit(Player(0), 'idum', 0, 0, 0)), 0, "another unit's")
endfunction
