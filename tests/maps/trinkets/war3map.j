function config takes nothing returns nothing
    call SetPlayers(3)
    call SetPlayerController(Player(0), MAP_CONTROL_USER)
endfunction

function main takes nothing returns nothing
endfunction
