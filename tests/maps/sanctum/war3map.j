function config takes nothing returns nothing
    call SetPlayers(3)
    call SetPlayerController(Player(0), MAP_CONTROL_USER)
    call SetPlayerController(Player(1), MAP_CONTROL_USER)
    call SetPlayerController(Player(2), MAP_CONTROL_COMPUTER)
endfunction

function main takes nothing returns nothing
    call FogEnable(false)
    call FogMaskEnable(false)
endfunction
