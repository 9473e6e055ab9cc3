// Something for each of the library's tables, with a building and a tree that change under the first player's fog.
globals
    unit scout
    destructable tree
endglobals

function Withdraw takes nothing returns nothing
    call RemoveUnit(scout)
endfunction

function Fell takes nothing returns nothing
    call KillDestructable(tree)
    call KillUnit(CreateUnit(Player(0), 'kswd', -1400, -1300, 0))
    call DisplayTextToPlayer(Player(0), 0, 0, "Timber")
endfunction

function main takes nothing returns nothing
    local unit hero = CreateUnit(Player(0), 'Kcpt', -1500, -1500, 0)
    local unit enemy = CreateUnit(Player(1), 'wogr', -1350, -1500, 180)
    local unit mine = CreateUnit(Player(PLAYER_NEUTRAL_PASSIVE), 'wmin', -1500, -500, 270)
    local dialog question = DialogCreate()
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 2000)
    call SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER, 2000)
    call IssueImmediateOrderById(CreateUnit(Player(0), 'khal', -700, -1500, 270), 'kwrk')
    call IssueTargetOrder(CreateUnit(Player(0), 'kwrk', -1200, -700, 0), "harvest", mine)
    call CreateUnit(Player(PLAYER_NEUTRAL_PASSIVE), 'wshp', -1800, -1800, 270)
    call CreateUnit(Player(1), 'kfrm', 1500, 1500, 270)
    call SetPlayerTechResearched(Player(0), 'Rstl', 1)
    call UnitAddItemById(hero, 'ipot')
    call CreateItem('ipot', -1500, -1400)
    call SelectHeroSkill(hero, 'Kham')
    call IssueTargetOrder(hero, "thunderbolt", enemy)
    call DialogAddButton(question, "Yes", 0)
    call DialogDisplay(Player(1), question, true)
    set scout = CreateUnit(Player(0), 'kwrk', 1200, 1500, 0)
    set tree = CreateDestructable('Dtre', 1200, 1200, 0, 1, 0)
    call TimerStart(CreateTimer(), 0.5, false, function Withdraw)
    call TimerStart(CreateTimer(), 1.2, false, function Fell)
endfunction

function config takes nothing returns nothing
    call SetPlayerController(Player(0), MAP_CONTROL_USER)
    call SetPlayerController(Player(1), MAP_CONTROL_COMPUTER)
endfunction
