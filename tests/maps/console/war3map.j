function config takes nothing returns nothing
    call SetPlayerController(Player(0), MAP_CONTROL_USER)
    call SetPlayerController(Player(1), MAP_CONTROL_COMPUTER)
endfunction

function main takes nothing returns nothing
    call SetFloatGameState(GAME_STATE_TIME_OF_DAY, 12)
endfunction
