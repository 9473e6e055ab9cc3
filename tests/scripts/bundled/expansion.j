// run: --map golem-hill --strict --player 0=normal:human:0 --player 1=insane:undead:0
// As allies, the two have no war to distract them.
function test_the_computers_clear_a_mine_and_settle_there takes nothing returns nothing
    local integer minutes = 0
    loop
        exitwhen GetPlayerTechCount(Player(0), 'khal', true) == 2 and GetPlayerTechCount(Player(1), 'ghal', true) == 2
        call TestAssert(minutes < 15, "both have a second hall within 15 minutes")
        call TestWait(60)
        set minutes = minutes + 1
    endloop
endfunction
