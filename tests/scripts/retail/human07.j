// run: --map Maps/Campaign/Human07.w3m --difficulty easy
// run: --map Maps/Campaign/Human07.w3m --difficulty hard
// A real mission, decided by its own script.

function KillEnum takes nothing returns nothing
    call KillUnit(GetEnumUnit())
endfunction

function test_razing_the_green_base_wins_across_reloads takes nothing returns nothing
    local integer waited = 0
    call TestWait(1)
    call TestReload()
    call TestSkipCinematic(Player(1))
    call TestWait(5)
    call ForGroup(GetUnitsOfPlayerAll(Player(6)), function KillEnum)
    loop
        exitwhen TestOutcome(Player(1)) != "" or waited > 24
        call TestWait(10)
        call TestReload()
        set waited = waited + 1
    endloop
    call TestAssertString(TestOutcome(Player(1)), "victory", "outcome")
endfunction
