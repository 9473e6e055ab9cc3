// Whatever reaches the script changes the world, so a machine that misses any of it has another hash.
globals
    constant integer PLAYERS = 8
    constant integer MOST_FOOD = 12
    dialog question
    gamecache cache
    timer ownTimer = CreateTimer()
endglobals

function CampX takes integer slot returns real
    return 2000 * Sin(slot * 0.7854)
endfunction

function CampY takes integer slot returns real
    return 2000 * Cos(slot * 0.7854)
endfunction

function Plays takes integer slot returns boolean
    return GetPlayerSlotState(Player(slot)) == PLAYER_SLOT_STATE_PLAYING
endfunction

function Pay takes player who, integer amount returns nothing
    call SetPlayerState(who, PLAYER_STATE_RESOURCE_LUMBER, GetPlayerState(who, PLAYER_STATE_RESOURCE_LUMBER) + amount)
endfunction

function Reinforce takes nothing returns nothing
    local integer slot = 0
    loop
        exitwhen slot == PLAYERS
        if Plays(slot) and GetPlayerState(Player(slot), PLAYER_STATE_RESOURCE_FOOD_USED) < MOST_FOOD then
            call CreateUnit(Player(slot), 'kswd', CampX(slot), CampY(slot), 0)
            call CreateUnit(Player(slot), 'karc', CampX(slot), CampY(slot), 0)
        endif
        set slot = slot + 1
    endloop
endfunction

function Selected takes nothing returns nothing
    call Pay(GetTriggerPlayer(), 1)
endfunction

function Escaped takes nothing returns nothing
    call Pay(GetTriggerPlayer(), 10)
    call DialogDisplay(GetTriggerPlayer(), question, true)
endfunction

function Answered takes nothing returns nothing
    call Pay(GetTriggerPlayer(), 100)
endfunction

// Only the speaker's machine knows the amount, until it has told the others. Its timer and its effect are its own.
function Chatted takes nothing returns nothing
    if GetLocalPlayer() == GetTriggerPlayer() then
        call BlzSendSyncData("pay", "1000")
        call TimerStart(ownTimer, 2, false, null)
        call DestroyEffect(AddSpecialEffect("spark.mdx", 0, 0))
        call DisplayTextToPlayer(GetLocalPlayer(), 0, 0, "I am " + GetPlayerName(GetLocalPlayer()))
    endif
endfunction

function Told takes nothing returns nothing
    call Pay(GetTriggerPlayer(), S2I(BlzGetTriggerSyncData()))
endfunction

function AskedForSecret takes nothing returns nothing
    local player who = GetTriggerPlayer()
    if GetLocalPlayer() == who then
        call StoreInteger(cache, "secret", "amount", 10000)
        call SyncStoredInteger(cache, "secret", "amount")
    endif
    call TriggerSyncReady()
    call Pay(who, GetStoredInteger(cache, "secret", "amount"))
endfunction

// The classic mistake of a map maker.
function Strayed takes nothing returns nothing
    if GetLocalPlayer() == GetTriggerPlayer() then
        call Pay(GetTriggerPlayer(), 7)
    endif
endfunction

function Left takes nothing returns nothing
    call RemovePlayer(GetTriggerPlayer(), PLAYER_GAME_RESULT_DEFEAT)
endfunction

function On takes code action returns trigger
    local trigger made = CreateTrigger()
    call TriggerAddAction(made, action)
    return made
endfunction

function main takes nothing returns nothing
    local integer slot = 0
    set cache = InitGameCache("octagon")
    set question = DialogCreate()
    call DialogAddButton(question, "Yes", 0)
    call TriggerRegisterDialogEvent(On(function Answered), question)
    loop
        exitwhen slot == PLAYERS
        call TriggerRegisterPlayerUnitEvent(On(function Selected), Player(slot), EVENT_PLAYER_UNIT_SELECTED, null)
        call TriggerRegisterPlayerEvent(On(function Escaped), Player(slot), EVENT_PLAYER_END_CINEMATIC)
        call TriggerRegisterPlayerEvent(On(function Left), Player(slot), EVENT_PLAYER_LEAVE)
        call TriggerRegisterPlayerChatEvent(On(function Chatted), Player(slot), "onward", true)
        call TriggerRegisterPlayerChatEvent(On(function AskedForSecret), Player(slot), "secret", true)
        call TriggerRegisterPlayerChatEvent(On(function Strayed), Player(slot), "stray", true)
        call BlzTriggerRegisterPlayerSyncEvent(On(function Told), Player(slot), "pay", false)
        set slot = slot + 1
    endloop
    call Reinforce()
    call TimerStart(CreateTimer(), 15, true, function Reinforce)
endfunction

function config takes nothing returns nothing
    local integer slot = 0
    call SetPlayers(PLAYERS)
    call SetTeams(PLAYERS)
    loop
        exitwhen slot == PLAYERS
        call DefineStartLocation(slot, CampX(slot), CampY(slot))
        call SetPlayerStartLocation(Player(slot), slot)
        call SetPlayerController(Player(slot), MAP_CONTROL_USER)
        call SetPlayerRacePreference(Player(slot), RACE_PREF_HUMAN)
        set slot = slot + 1
    endloop
endfunction
