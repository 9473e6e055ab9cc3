// Plays Green Circle TD 3.4 for 20 minutes. Eight players vote, and each gets a tower by the track every half minute, of
// a kind that keeps up with the waves.
globals
    constant integer DEFENDERS = 8
    constant integer DEFENCE_ROUNDS = 40
    integer array defenceTower
endglobals

function PlaceDefence takes integer defender, integer round returns nothing
    local real angle = (defender / 2) * bj_PI / 2
    local real along = (ModuloInteger(defender, 2) * 2 - 1) * (3400 - (round / 2) * 160)
    local real across = 3500 - ModuloInteger(round, 2) * 160
    local real x = across * Cos(angle) - along * Sin(angle)
    local real y = across * Sin(angle) + along * Cos(angle)
    call CreateUnit(Player(defender), defenceTower[IMinBJ(round / 2, 9)], x, y, 270)
endfunction

function test_twenty_minutes_of_waves takes nothing returns nothing
    local integer round = 0
    local integer defender = 0
    set defenceTower[0] = 'h00A'
    set defenceTower[1] = 'h007'
    set defenceTower[2] = 'h00E'
    set defenceTower[3] = 'h00L'
    set defenceTower[4] = 'h00N'
    set defenceTower[5] = 'h00W'
    set defenceTower[6] = 'h00U'
    set defenceTower[7] = 'h013'
    set defenceTower[8] = 'h014'
    set defenceTower[9] = 'h015'
    call TestWait(1)
    loop
        exitwhen defender == DEFENDERS
        call TestClickDialog(Player(defender), 0)
        set defender = defender + 1
    endloop
    loop
        exitwhen round == DEFENCE_ROUNDS
        set defender = 0
        loop
            exitwhen defender == DEFENDERS
            call PlaceDefence(defender, round)
            set defender = defender + 1
        endloop
        call TestWait(30)
        call TestAssertString(TestOutcome(Player(0)), "", "the game goes on")
        set round = round + 1
    endloop
endfunction
