// The race for the villagers rests on a hidden caster, and on a computer's hero who casts unasked.
// run: --map Maps\Campaign\Human06.w3m

function test_villagers_turn_and_are_claimed takes nothing returns nothing
    local unit villager = null
    local real x = 0
    local real y = 0
    call TestWait(5)
    call TestSkipCinematic(udg_ThePlayer)
    call TestWait(10)
    set x = GetUnitX(udg_ArthasVariable)
    set y = GetUnitY(udg_ArthasVariable) + 1500
    set villager = CreateUnit(Player(5), 'nvil', x, y, 0)
    set udg_VillagerToBeConverted = villager
    call TriggerExecute(gg_trg_Convert_Villager)
    call TestWait(10)
    call TestAssertInt(CountLivingPlayerUnitsOfTypeId('nzom', Player(2)), 1, "a zombie")
    call TestWait(400)
    call TestAssert(udg_MalganisConversions > 0, "the dreadlord claims some")
endfunction
